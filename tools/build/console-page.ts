import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../setup/paths.ts';
import { ToolError } from '../setup/report.ts';

const FOLDER = 'packages/console/src/page';

/** The files of the console's page by name, and the sources that went into its script. */
export async function buildPage(): Promise<{ files: Record<string, string>; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`${FOLDER}/page.ts`],
    bundle: true,
    minify: true,
    target: 'es2022',
    legalComments: 'none',
    write: false,
    metafile: true,
  }).catch(() => {
    throw new ToolError('The console could not be bundled: see the errors above.');
  });
  const copied = ['index.html', 'page.css', 'icon.svg'].map((name) => [
    name,
    readFileSync(join(root, FOLDER, name), 'utf8'),
  ]);
  return {
    files: { ...Object.fromEntries(copied), 'page.js': outputFiles[0]?.text },
    inputs: Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)),
  };
}
