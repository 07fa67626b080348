import { closeSync, mkdirSync, openSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { ensureWindowsNode } from '../../tools/setup/wine.ts';

/** Wine shows the host's root as drive Z. */
export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

/** Node cannot use the host's pipes under Wine, so this runs the command with Windows' own and writes to a file. */
const LAUNCHER = `
const { line, input, path } = JSON.parse(process.env.COMMAND);
process.env.PATH = path + ';' + process.env.PATH;
const { status, stdout, stderr } = require('child_process').spawnSync(line, { shell: true, input, encoding: 'utf8' });
console.log(JSON.stringify({ exitCode: status, stdout: stdout.trimEnd(), stderr }));
`;

/** A new Windows in this folder, with Node and npm. */
export async function startWindows(folder: string, variables: Record<string, string>) {
  const { wine, node } = await ensureWindowsNode();
  const prefix = join(folder, 'windows');
  mkdirSync(prefix);
  // Left alone, Wine offers to download .NET and a browser, and adds entries to the desktop's menu.
  const WINEDLLOVERRIDES = 'mscoree,mshtml,winemenubuilder.exe=';
  const env = { PATH: process.env.PATH, HOME: folder, LANG: 'C.UTF-8', WINEPREFIX: prefix, WINEDLLOVERRIDES };
  const quietly = { env: { ...env, WINEDEBUG: '-all' }, extendEnv: false, stdio: 'ignore' } as const;
  await execa(wine, ['winecfg', '-v', 'win10'], quietly);
  const programs = 'C:\\Program Files\\npm';
  let count = 0;

  /** Runs a line as cmd.exe would. */
  async function run(line: string, input = '') {
    const log = join(folder, `output-${count++}`);
    const output = openSync(log, 'w');
    const COMMAND = JSON.stringify({ line, input, path: windowsPath(dirname(node)) });
    await execa(wine, [node, '-e', LAUNCHER], {
      ...quietly,
      env: { ...quietly.env, ...variables, COMMAND },
      cwd: folder,
      stdio: ['ignore', output as 1, 'ignore'],
    }).finally(() => closeSync(output));
    return JSON.parse(readFileSync(log, 'utf8'));
  }

  const npm = windowsPath(realpathSync(await which('npm')));
  return {
    run,
    /** Where `install` puts packages. Wine's cmd.exe cannot run the batch files that npm writes for their commands. */
    packages: `${programs}\\node_modules`,
    install: (file: string) =>
      run(`node "${npm}" install --global --offline --no-audit --prefix "${programs}" "${windowsPath(file)}"`),
    /** The host's path of the user's profile. */
    profile: async () =>
      join(prefix, 'drive_c', (await run('echo %USERPROFILE%')).stdout.slice(3).replaceAll('\\', '/')),
    /** Ends every program of this Windows, and of no other. */
    stop: () => execa('wineserver', ['--kill'], { ...quietly, reject: false }),
  };
}
