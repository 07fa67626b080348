import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { root } from '../setup/paths.ts';
import { ToolError } from '../setup/report.ts';
import { buildPage } from './console-page.ts';

const GATEWAY_ENTRY = 'packages/gateway/src/index.ts';

/** Returns the files that went into the bundle, relative to the checkout. */
export async function bundle(
  entry: string,
  outfile: string,
  buildId: string,
  extra: BuildOptions = {},
): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    // Names stay, for stack traces. Without comments and with only ASCII, V8 holds the source in a third of the memory.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    legalComments: 'none',
    logLevel: 'warning',
    ...extra,
    define: {
      ...extra.define,
      OFFSTAGE_VERSION: JSON.stringify(manifest.version),
      OFFSTAGE_BUILD: JSON.stringify(buildId),
      'import.meta.dirname': '__dirname',
      'import.meta.filename': '__filename',
    },
    metafile: true,
  }).catch(() => {
    throw new ToolError(`${entry} could not be bundled: see the errors above.`);
  });
  return Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
}

/** Writes vd.cjs, gateway.cjs and ocr.cjs, and inputs.json, the list of the files in them. */
export async function bundleInto(folder: string, buildId: string): Promise<void> {
  const vd = join(folder, 'vd.cjs');
  const page = await buildPage();
  const [relay, gateway, ocr] = await Promise.all([
    bundle('packages/vd-cli/src/main.ts', vd, buildId, {
      banner: { js: '#!/usr/bin/env node' },
      external: ['*/gateway.cjs'],
    }),
    bundle(GATEWAY_ENTRY, join(folder, 'gateway.cjs'), buildId, {
      define: { OFFSTAGE_PAGE: JSON.stringify(page.files) },
    }),
    bundle('packages/gateway/src/ocr/engine/main.ts', join(folder, 'ocr.cjs'), buildId),
  ]);
  const heavy = relay.find((file) => file === GATEWAY_ENTRY || file.includes('node_modules/'));
  if (heavy) throw new ToolError(`vd.cjs must start at once, but it imports ${heavy}. Load that from gateway.cjs.`);
  chmodSync(vd, 0o755);
  writeFileSync(join(folder, 'inputs.json'), JSON.stringify([...relay, ...gateway, ...ocr, ...page.inputs]));
}
