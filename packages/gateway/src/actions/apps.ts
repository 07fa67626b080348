import { z } from 'zod';
import { OffstageError } from '../errors.ts';
import type { Daemon } from '../phone/daemon.ts';
import type { Activity, App } from '../phone/link/protocol.ts';
import { fold, tidy } from '../screen/text.ts';
import { defineAction } from './core/define.ts';

const CANDIDATES = 8;

const matches = (app: App, query: string): boolean =>
  [app.label, app.package].some((name) => fold(name).includes(query));

export const shortActivity = ({ package: name, activity }: Activity): string =>
  activity.startsWith(`${name}.`) ? activity.slice(name.length) : activity;

/** An app names itself, so its label must not be able to add a line or a column. */
const labelOf = (app: App): string => tidy(app.label).replace(/[\n|]/g, ' ');

const app = z.object({ label: z.string(), package: z.string(), activity: z.string(), user: z.int() });
const query = z.string().max(200).optional();

export const apps = defineAction({
  name: 'apps',
  summary: 'List the apps that can be launched, in every profile.',
  effect: 'read',
  input: z.object({
    query: query.describe('Part of a label or package name, in any letter case'),
    q: query.describe('The same as `query`'),
  }),
  output: z.object({ apps: z.array(app) }),
  command: { aliases: ['list_apps'], args: [[], ['query']] },
  tool: { summary: 'List installed apps.', fields: ['query'] },
  async run(call, input) {
    const daemon = await (await call.phone()).daemon();
    const { currentUser, users, apps } = await daemon.link.call('apps', {}, { timeoutMs: 30_000 });
    const query = input.query || input.q || '';
    const denied = call.gateway.switches.deniedApps;
    const found = apps
      .filter((app) => matches(app, fold(query)) && !denied.includes(app.package))
      .sort((a, b) => a.user - b.user || (a.package < b.package ? -1 : Number(a.package > b.package)));
    const line = (app: App): string => {
      // Clients of the REST contract split these lines, so only `vd` has the extra column.
      const name = call.caller.kind === 'owner' ? `${app.package} | ${shortActivity(app)}` : app.package;
      return app.user === currentUser
        ? `${labelOf(app)} | ${name}`
        : `${labelOf(app)} (分身) | ${name} | user=${app.user}`;
    };
    const head = `total=${found.length} users=[${users.join(', ')}]${query ? ` query=${JSON.stringify(query)}` : ''}`;
    return { data: [head, ...found.map(line)].join('\n'), apps: found };
  },
});

/** The one launcher entry that a package name or a label means. Part of a label is not enough to open an app. */
export async function findApp(daemon: Daemon, name: string, user?: number): Promise<App> {
  const list = async (only?: string): Promise<App[]> => {
    const { apps, currentUser } = await daemon.link.call('apps', { package: only }, { timeoutMs: 30_000 });
    return apps
      .filter((app) => app.user === (user ?? currentUser) || user === undefined)
      .sort((a, b) => Number(b.user === currentUser) - Number(a.user === currentUser));
  };
  // Asking for one package spares the phone from loading every label.
  const [byPackage] = /^\w+(\.\w+)+$/.test(name) ? await list(name) : [];
  if (byPackage) return byPackage;
  const all = await list();
  const wanted = fold(name);
  const named = all.filter((app) => fold(app.label) === wanted || fold(app.package) === wanted);
  const [first] = named;
  const rivals = named.filter((app) => app.user === first?.user && app.package !== first.package);
  if (first && rivals.length === 0) return first;
  const names = (some: App[]): string =>
    [...new Set(some.map((app) => `${labelOf(app)} (${app.package})`))].slice(0, CANDIDATES).join(', ');
  if (first) {
    throw new OffstageError(
      'app_ambiguous',
      `Several apps are called ${JSON.stringify(name)}: ${names(named)}.`,
      'Give the package name.',
    );
  }
  const near = all.filter((app) => matches(app, wanted));
  throw new OffstageError(
    'unknown_app',
    `No app is called ${JSON.stringify(name)}${user === undefined ? '' : ` in profile ${user}`}.`,
    near.length > 0 ? `Did you mean ${names(near)}?` : '`apps` lists what is installed.',
  );
}
