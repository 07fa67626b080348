import { z } from 'zod';
import { addCompanion } from './companion.ts';
import type { Context } from './dsh.ts';
import { addRoutes } from './routes.ts';
import { SKILL } from './skill.ts';
import { TOOLS } from './tools/table.ts';
import { Usage } from './usage.ts';

export const name = 'offstage';
export const inject = ['tools'];

const settings = z.strictObject({ companion: z.boolean().default(true), consoleUrl: z.url().optional() });

/** Touches no phone and starts no process: the first call of a tool does that. */
export function apply(context: Context, config?: unknown): void {
  const { data, error } = settings.safeParse(config ?? {});
  if (!data) throw new Error(`The offstage plugin's config is wrong: ${z.prettifyError(error)}`);
  const usage = new Usage();
  for (const tool of TOOLS) context.effect(() => context.tools.register(tool(context, usage)));
  context.inject(['skills'], (inner) => inner.effect(() => inner.skills.register(SKILL)));
  context.inject(['webServer'], (web) => addRoutes(web, usage));
  if (data.companion) addCompanion(context, usage, data.consoleUrl);
}
