import { moduleFolder } from '@offstage/gateway/home';

/**
 * Reading a large screen allocates about as much as V8's young generation holds at first, so every read would wait
 * for a collection. V8 takes another size only from Node's command line.
 */
export const YOUNG_HEAP = ['--min-semi-space-size=4', '--max-semi-space-size=4'];

/** Starts this process over with that size, under the same pid. Windows and Nodes before 22.15 cannot. */
export function restartWithYoungHeap(): void {
  const { execPath, execArgv, argv, env, platform } = process;
  const isSized = execArgv.some((flag) => flag.includes('semi-space-size'));
  // A parent's IPC channel would be cut, and the root module's executable takes no flags of Node's.
  if (isSized || process.send || moduleFolder || !['linux', 'darwin'].includes(platform)) return;
  // Early versions pass on no environment unless it is given.
  process.execve?.(execPath, [execPath, ...YOUNG_HEAP, ...execArgv, ...argv.slice(1)], env);
}
