import { z } from 'zod';
import { OffstageError } from '../../errors.ts';
import { memoryFacts, parseMeminfo } from '../../phone/apps/meminfo.ts';
import { packageFacts, readPackages } from '../../phone/apps/packages.ts';
import { processFacts, processOf, readProcesses } from '../../phone/apps/processes.ts';
import { defineAction } from '../core/define.ts';
import { allowedProcesses, factLines, packageName, shellFor } from './access.ts';

const part = z.string().max(200).default('');
const holds = (name: string, wanted: string): boolean => name.toLowerCase().includes(wanted.toLowerCase());

export const processes = defineAction({
  name: 'processes',
  summary: "List the phone's processes.",
  effect: 'read',
  input: z.object({ filter: part.describe('Part of a name, in any letter case') }),
  output: z.object({ processes: z.array(processFacts) }),
  command: { aliases: ['ps'], args: [[], ['filter']] },
  async run(call, { filter }) {
    const found = (await allowedProcesses(call, await shellFor(call))).filter(({ name }) => holds(name, filter));
    const rows = found.map((each) => Object.values(each).join('\t'));
    return { data: [Object.keys(processFacts.shape).join('\t'), ...rows].join('\n'), processes: found };
  },
});

export const meminfo = defineAction({
  name: 'meminfo',
  summary: "Show a running app's memory, in kilobytes.",
  effect: 'read',
  input: z.object({ package: packageName }),
  output: memoryFacts.extend({ package: z.string(), pid: z.int() }),
  command: { args: [['package']] },
  async run(call, { package: app }) {
    const shell = await shellFor(call, app);
    const pid = processOf(await readProcesses(shell), app)?.pid;
    // --local keeps the app out of it: otherwise it collects its garbage first, and one that hangs never answers.
    const memory = pid && parseMeminfo(await shell.text('dumpsys', 'meminfo', '--local', pid));
    if (!memory) throw new OffstageError('app_not_running', `${app} is not running.`, 'Launch it first.');
    const facts = { package: app, pid, ...memory };
    const categories = memory.categories.map(({ name, pss_kb }) => `  ${name}: ${pss_kb}`);
    return { ...facts, data: [...factLines(facts), 'categories:', ...categories].join('\n') };
  },
});

export const appInfo = defineAction({
  name: 'app_info',
  summary: "Show an app's version, folders and runtime permissions, and whether it runs.",
  effect: 'read',
  input: z.object({ package: packageName }),
  output: packageFacts.partial().extend({
    installed: z.boolean(),
    running: z.boolean().optional(),
    pid: z.int().optional(),
  }),
  command: { name: 'app-info', aliases: ['app_info'], args: [['package']] },
  async run(call, { package: app }) {
    const shell = await shellFor(call, app);
    const [dumped, all] = await Promise.all([readPackages(shell, app), readProcesses(shell)]);
    const found = dumped.find((each) => each.package === app);
    if (!found) return { package: app, installed: false, data: `${app} is not installed.` };
    const pid = processOf(all, app)?.pid;
    const facts = { ...found, installed: true, running: pid !== undefined, pid };
    const grants = found.permissions.map(({ name, granted }) => `${name}: ${granted ? 'granted' : 'not granted'}`);
    return { ...facts, data: [...factLines(facts), ...grants].join('\n') };
  },
});

const listed = packageFacts.pick({ package: true, version: true, version_code: true, system: true, code_path: true });

export const packages = defineAction({
  name: 'packages',
  summary: 'List the installed packages with their versions, whether or not they can be launched.',
  effect: 'read',
  input: z.object({
    query: part.describe('Part of a package name, in any letter case'),
    include_system: z.boolean().default(false).describe("List the system's too, after the others"),
  }),
  output: z.object({ packages: z.array(listed) }),
  command: { args: [[], ['query']] },
  async run(call, { query, include_system }) {
    const found = (await readPackages(await shellFor(call)))
      .filter((each) => holds(each.package, query) && (include_system || !each.system))
      .filter((each) => !call.gateway.switches.deniedApps.includes(each.package))
      .sort((a, b) => Number(a.system) - Number(b.system) || (a.package < b.package ? -1 : 1));
    const rows = found.map((each) => `${each.package}\t${each.version ?? ''}${each.system ? '\tsystem' : ''}`);
    return { data: rows.join('\n') || 'No package matches.', packages: found.map((each) => listed.parse(each)) };
  },
});
