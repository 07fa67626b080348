import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Action } from '../../packages/gateway/src/actions/core/define.ts';
import { ACTIONS, REMOTE_ACTIONS } from '../../packages/gateway/src/actions/table.ts';
import { commandName } from '../../packages/gateway/src/surfaces/cli/parse.ts';
import { actionsIn, toolName } from '../../packages/gateway/src/surfaces/mcp/tools.ts';
import { type Json, VD } from '../../tests/support/gateway.ts';
import type { Rig } from './rig.ts';

export type Fields = Record<string, unknown>;

export interface Interface {
  offers(action: string): boolean;
  /** Calls an action by its route's name. It must succeed. */
  call(action: string, fields?: Fields): Promise<{ android?: number }>;
}

export type Interfaces = Record<'REST' | 'MCP' | 'vd', Interface>;

const named = (name: string): Action => ACTIONS.find((action) => action.name === name) as Action;

/** Not through execa, whose own few milliseconds would flatter every ratio. */
export const runNode = (rig: Rig, args: string[]): Promise<{ stdout: string; stderr: string }> =>
  promisify(execFile)(process.execPath, args, {
    env: { ...process.env, ...rig.gateway.env },
    cwd: rig.gateway.folder,
    maxBuffer: 1 << 26,
  });

export async function interfacesOf(rig: Rig): Promise<Interfaces> {
  const { client } = await rig.gateway.mcp('stdio', '--tools', 'all', '--display', 'default');
  return {
    REST: { offers: (action) => REMOTE_ACTIONS.includes(named(action)), call: rig.rest },
    MCP: {
      offers: (action) => actionsIn('all').includes(named(action)),
      async call(action, fields = {}) {
        // MCP observes by default, and the others do not.
        const input = 'observe' in named(action).input.shape ? { observe: false, ...fields } : fields;
        const { isError, content, _meta }: Json = await client.callTool({
          name: toolName(named(action)),
          arguments: input,
        });
        if (isError) throw new Error(`${action} failed: ${content[0].text}`);
        return { android: _meta.androidMs };
      },
    },
    vd: {
      offers: (action) => named(action).command !== undefined,
      async call(action, fields = {}) {
        const options = Object.entries(fields).flatMap(([field, value]) => {
          const flag = `--${field.replaceAll('_', '-')}`;
          return value === true ? [flag] : [flag, typeof value === 'string' ? value : JSON.stringify(value)];
        });
        const { stderr } = await runNode(rig, [VD, commandName(named(action)), '--timing', ...options]);
        return { android: Number(/([\d.]+) in Android$/m.exec(stderr)?.[1]) };
      },
    },
  };
}
