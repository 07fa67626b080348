import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Json, VD } from '../../tests/support/gateway.ts';
import type { Rig } from './rig.ts';

export type Fields = Record<string, unknown>;
/** Calls an action by its route's name. It must succeed. */
export type Interface = (action: string, fields?: Fields) => Promise<{ android?: number }>;

const COMMANDS: Record<string, string> = { click: 'tap', dump_ui: 'tree', wait_for: 'wait' };
const TOOLS: Record<string, string> = { click: 'tap', dump_ui: 'screen' };

/** Not through execa, whose own few milliseconds would flatter every ratio. */
export const runNode = (rig: Rig, args: string[]): Promise<{ stdout: string }> =>
  promisify(execFile)(process.execPath, args, {
    env: { ...process.env, ...rig.gateway.env },
    cwd: rig.gateway.folder,
    maxBuffer: 1 << 26,
  });

export async function interfacesOf(rig: Rig): Promise<Record<'REST' | 'vd' | 'MCP', Interface>> {
  const { client } = await rig.gateway.mcp('stdio', '--tools', 'all', '--display', 'default');
  const { tools } = await client.listTools();
  const observes = new Set(tools.filter(({ inputSchema }) => inputSchema.properties?.observe).map(({ name }) => name));
  return {
    REST: rig.rest,
    async vd(action, fields = {}) {
      const options = Object.entries(fields).flatMap(([field, value]) => {
        const flag = `--${field.replaceAll('_', '-')}`;
        return value === true ? [flag] : [flag, typeof value === 'string' ? value : JSON.stringify(value)];
      });
      await runNode(rig, [VD, COMMANDS[action] ?? action.replaceAll('_', '-'), ...options]);
      return {};
    },
    async MCP(action, fields = {}) {
      const name = TOOLS[action] ?? action;
      // MCP observes by default, and the others do not.
      const input = observes.has(name) ? { observe: false, ...fields } : fields;
      const { isError, content, _meta }: Json = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(`${name} failed: ${content[0].text}`);
      return { android: _meta?.androidMs };
    },
  };
}
