import { z } from 'zod';
import { badInput } from '../errors.ts';
import type { Gateway } from '../gateway.ts';
import { SWITCH_NAMES } from '../switches.ts';
import { findApp } from './apps.ts';
import type { Call } from './core/call.ts';
import { type Action, defineAction } from './core/define.ts';

const limits = z.object({ switches: z.record(z.string(), z.boolean()), denied_apps: z.array(z.string()) });

function limitsOf({ switches }: Gateway): z.infer<typeof limits> & { data: string } {
  const entries = SWITCH_NAMES.map((name) => [name, switches.allows(name)] as const);
  const lines = [
    ...entries.map(([name, allowed]) => `${name}: ${allowed ? 'allowed' : 'denied'}`),
    ...switches.deniedApps.map((name) => `app ${name}: denied`),
  ];
  return { data: lines.join('\n'), switches: Object.fromEntries(entries), denied_apps: [...switches.deniedApps] };
}

/** A label stored as it was typed would deny nothing, so it is looked up on the phone. */
async function packageNamed(call: Call, name: string): Promise<string> {
  if (/^[a-z]\w*(\.\w+)+$/i.test(name)) return name;
  return (await findApp(await (await call.phone()).daemon(), name)).package;
}

function setter(name: 'allow' | 'deny'): Action {
  return defineAction({
    name,
    summary: `${name === 'allow' ? 'Allow' : 'Deny'} one of: ${SWITCH_NAMES.join(', ')}, app PACKAGE. With none, list them.`,
    effect: 'owner',
    input: z.object({
      what: z.enum([...SWITCH_NAMES, 'app']).optional(),
      package: z.string().trim().min(1).optional(),
    }),
    output: limits,
    command: { args: [[], ['what'], ['what', 'package']], offline: true },
    async run(call, { what, package: app }) {
      const { switches, phones } = call.gateway;
      if ((what === 'app') !== (app !== undefined)) throw badInput(`Use \`vd ${name} app PACKAGE\` for an app.`);
      if (app) switches.setApp(await packageNamed(call, app), name === 'allow');
      else if (what && what !== 'app') switches.set(what, name === 'allow');
      for (const seat of switches.allows('main') ? [] : phones.known.flatMap((phone) => [...phone.seats.values()])) {
        seat.endForeground('The owner took the main screen back.');
      }
      return limitsOf(call.gateway);
    },
  });
}

export const allow = setter('allow');
export const deny = setter('deny');

export const url = defineAction({
  name: 'url',
  summary: 'Print the base URL, with the token in it.',
  effect: 'owner',
  input: z.object({}),
  command: {},
  run: async ({ gateway }) => ({ data: `${gateway.serving?.origin}/t/${gateway.token.value}` }),
});

export const token = defineAction({
  name: 'token',
  summary: 'Print the token. `vd token rotate` replaces it and cuts off whoever used the old one.',
  effect: 'owner',
  input: z.object({ operation: z.enum(['rotate']).optional() }),
  command: { args: [[], ['operation']], offline: true },
  async run({ gateway: { token } }, { operation }) {
    if (!operation) return { data: token.value };
    token.rotate();
    return { message: 'The token is replaced. `vd url` prints the new one.' };
  },
});

export const quit = defineAction({
  name: 'quit',
  summary: 'End the gateway, once its hidden displays are cleaned up.',
  effect: 'owner',
  input: z.object({}),
  command: { offline: true },
  async run({ gateway: { serving } }) {
    await serving?.quit();
    return { message: serving ? 'The gateway has ended.' : 'No gateway runs.' };
  },
});
