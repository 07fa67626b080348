import { GRANT_KINDS, type Place } from '@offstage/console/protocol';
import { z } from 'zod';
import { CAPABILITY_SECONDS } from '../capabilities.ts';
import type { Gateway } from '../gateway.ts';
import { moduleFolder } from '../home.ts';
import { logFailure } from '../log.ts';
import { runCommand } from '../phone/run-command.ts';
import { addressing, defineAction } from './core/define.ts';

const queryOf = (fields: Record<string, string | undefined>): URLSearchParams =>
  new URLSearchParams(Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined));

/** A link that signs one browser tab in. The code is in the fragment, which a browser sends to nobody. */
export function signInUrl({ serving, capabilities }: Gateway, { device, display }: Place = {}): string {
  return `${serving?.origin}/#${queryOf({ code: capabilities.newCode(), device, display })}`;
}

async function openBrowser({ phones }: Gateway, url: string): Promise<unknown> {
  if (!moduleFolder) return (await import('open')).default(url);
  // The query's encoding leaves no quote in the URL.
  return runCommand((await phones.choose()).transport, `am start -a android.intent.action.VIEW -d '${url}'`);
}

export const openConsole = defineAction({
  name: 'console',
  summary: 'Open the live console in a browser, signed in, and print a link that signs in once.',
  effect: 'owner',
  input: z.object({ ...addressing, print: z.boolean().default(false).describe('Only print the link') }),
  command: { args: [[], ['display']] },
  async run({ gateway }, { print, ...place }) {
    if (!print) await openBrowser(gateway, signInUrl(gateway, place)).catch(logFailure('Opening a browser'));
    return { data: signInUrl(gateway, place) };
  },
});

export const grant = defineAction({
  name: 'grant',
  summary: 'Get a signed URL that needs no token and expires: by default a live MJPEG stream of the display.',
  effect: 'manage',
  input: z.object({
    kind: z
      .enum(GRANT_KINDS)
      .default('mjpeg')
      .describe("`image` is one PNG. `stream` and `control` are the console's WebSockets, and take input"),
    seconds: z.int().min(1).max(CAPABILITY_SECONDS).default(CAPABILITY_SECONDS).describe('How long it can be opened'),
  }),
  output: z.object({ url: z.string(), path: z.string().describe('The same, relative to the gateway') }),
  command: { args: [[], ['kind']] },
  async run({ gateway, address, seatName }, { kind, seconds }) {
    const place = kind === 'control' ? {} : { device: address.device, display: seatName };
    const path = `console/${kind}?${queryOf({ ...place, cap: gateway.capabilities.sign({ kind, ...place }, seconds) })}`;
    const url = `${gateway.serving?.origin}/${path}`;
    return { data: url, url, path };
  },
});
