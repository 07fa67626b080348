// Usage: node bootstrap.js SCRIPT.ts [ARGS]. Runs on the user's Node 20 with nothing installed:
// installs the workspace when the lockfile changed, then runs SCRIPT on the workspace's own Node.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const node = join(root, 'node_modules/node/bin', process.platform === 'win32' ? 'node.exe' : 'node');
const stamp = join(root, 'node_modules/.installed-lockfile');
const lock = join(root, '.cache/install.pid');
const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const wanted = createHash('sha256')
  .update(read(join(root, 'pnpm-lock.yaml')))
  .digest('hex');
const installed = () => existsSync(node) && read(stamp) === wanted;

/** Takes the install lock, or clears it for the next try if its holder has died. */
function tryLock() {
  mkdirSync(join(root, '.cache'), { recursive: true });
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  try {
    process.kill(Number(read(lock)), 0);
  } catch {
    rmSync(lock, { force: true });
  }
  return false;
}

function install() {
  console.error('offstage: installing JavaScript packages');
  const { packageManager } = JSON.parse(read(join(root, 'package.json')));
  // A shell, because npx is a batch file on Windows.
  const options = { cwd: root, shell: true, stdio: ['ignore', 2, 2] };
  const { status } = spawnSync(`npx -y ${packageManager} install --frozen-lockfile`, options);
  if (status === 0) writeFileSync(stamp, wanted);
  rmSync(lock, { force: true });
  if (status !== 0) process.exit(status ?? 1);
}

while (!installed()) {
  if (!tryLock()) await sleep(200);
  else if (installed()) rmSync(lock);
  else {
    install();
    break;
  }
}

const [script, ...args] = process.argv.slice(2);
process.env.PATH = [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
const child = spawn(node, [join(root, script), ...args], { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));

// npm signals only the shell that it started, and Debian's sh dies without passing that on.
const parent = process.ppid;
setInterval(() => process.ppid === parent || child.killed || child.kill('SIGTERM'), 200);
