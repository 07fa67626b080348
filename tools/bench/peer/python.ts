import { join } from 'node:path';
import { cached, hashFiles } from '../../build/cache.ts';
import { ensure, onPath } from '../../setup/install.ts';
import { run } from '../../setup/run.ts';

const REQUIREMENTS = join(import.meta.dirname, 'requirements.txt');

const pythonOf = (venv: string) => join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');

/** The Python of a cached virtual environment that has uiautomator2 from PyPI. */
export async function peerPython(): Promise<string> {
  const step = { name: 'uiautomator2', inputs: [hashFiles(REQUIREMENTS)], doing: 'installing uiautomator2' };
  const venv = await cached(step, async (folder) => {
    const python = await ensure({
      what: 'Python 3',
      find: async () => (await onPath('python3')) ?? onPath('python'),
      packages: { 'apt-get': 'python3-venv', dnf: 'python3', pacman: 'python', brew: 'python', scoop: 'python' },
      byHand: 'Install Python 3 with its venv module, and put it on PATH.',
    });
    await run(python, ['-m', 'venv', folder]);
    await run(pythonOf(folder), ['-m', 'pip', 'install', '--quiet', '--requirement', REQUIREMENTS]);
  });
  return pythonOf(venv);
}
