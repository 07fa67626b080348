import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { distDir, root } from '../setup/paths.ts';
import { run } from '../setup/run.ts';
import { bundle } from './bundle.ts';
import { cached, hashFiles, publish } from './cache.ts';
import { noticesFor } from './notices.ts';

const SOURCE = 'packages/dsh-plugin';
const NAME = 'offstage-dsh-plugin';

const PACKAGE = {
  name: NAME,
  version: manifest.version,
  description: 'Android tools and a live panel for DeepSeek Harness',
  license: manifest.license,
  type: 'module',
  main: 'plugin.cjs',
  bin: { vd: 'vd.cjs' },
  exports: { '.': './plugin.cjs', './client': './client.js', './package.json': './package.json' },
  dsh: { bundle: { patch: './cordis.patch.yml' }, client: { platform: 'web' } },
};

/** Returns the files that went into the two bundles. */
async function bundleBoth(folder: string): Promise<string[]> {
  const inputs = await Promise.all([
    bundle(`${SOURCE}/src/index.ts`, join(folder, 'plugin.cjs'), ''),
    // DSH's page loads a plugin as a factory, and hands it the page's own React.
    bundle(`${SOURCE}/src/browser/client.ts`, join(folder, 'client.js'), '', {
      platform: 'browser',
      target: 'es2022',
      jsx: 'automatic',
      external: ['react', 'react/jsx-runtime'],
      banner: { js: `window.__ModuleLoader__.load({id:"${NAME}",factory(require){var module={};` },
      footer: { js: 'return module.exports}});' },
    }),
  ]);
  return inputs.flat();
}

/** Packs the plugin with the product that is in dist/, so that it needs nothing else. Returns the tarball's path. */
export async function buildPlugin(): Promise<string> {
  const product = manifest.files.filter((file) => file.startsWith('dist/'));
  const tarball = `${NAME}-${manifest.version}.tgz`;
  // The gateway holds a hash of every package's source and of the lockfile.
  const inputs = [hashFiles(...manifest.files, `${SOURCE}/files`, 'LICENSE')];
  const built = await cached({ name: 'dsh-plugin', inputs, doing: `building ${tarball}` }, async (folder) => {
    const staged = join(folder, 'package');
    const copy = (from: string, to: string) => cpSync(join(root, from), join(staged, to), { recursive: true });
    copy(`${SOURCE}/files`, '.');
    copy('LICENSE', 'LICENSE');
    for (const file of product) copy(file, relative('dist', file));
    const notices = `\n## In plugin.cjs and client.js\n${noticesFor(await bundleBoth(staged))}`;
    writeFileSync(join(staged, 'THIRD-PARTY.md'), readFileSync(join(root, 'THIRD-PARTY.md'), 'utf8') + notices);
    writeFileSync(join(staged, 'package.json'), JSON.stringify(PACKAGE, null, 2));
    await run('npm', ['pack', '--pack-destination', folder], { cwd: staged });
    rmSync(staged, { recursive: true });
  });
  return publish(join(built, tarball), distDir);
}
