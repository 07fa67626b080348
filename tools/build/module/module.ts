import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { type Zippable, zipSync } from 'fflate';
import manifest from '../../../package.json' with { type: 'json' };
import { ARM64_LIBRARIES, ensureArm64Tools } from '../../setup/arm64.ts';
import { distDir, root } from '../../setup/paths.ts';
import { ToolError } from '../../setup/report.ts';
import { cached, filesUnder, hashFiles, hashOf, publish } from '../cache.ts';
import { VERSION } from '../version.ts';
import { arm64Node, BUNDLES, buildExecutable } from './executable.ts';
import { licences } from './licences.ts';

const SCRIPTS = join(root, 'packages/ksu-module/files');
const MAX_BYTES = 45_000_000;
const UNIX = 3;

const PROPERTIES = `id=offstage
name=Offstage
version=${VERSION.name}
versionCode=${VERSION.code}
author=Offstage
description=${manifest.description}. Run vd as root, or call port 3070 with the token.
`;

/** By path in the zip. */
async function contents(): Promise<Record<string, Buffer>> {
  await ensureArm64Tools();
  const node = await arm64Node();
  // What the npm package holds beside its bundles, the gateway expects to find here too.
  const beside = manifest.files.filter((file) => file.startsWith('dist/') && !BUNDLES.includes(basename(file)));
  const files = [
    ['bin/offstage', await buildExecutable(join(node, 'node'), 'arm64')],
    ...filesUnder(SCRIPTS).map((file) => [relative(SCRIPTS, file), file]),
    // A copy, since a KernelSU metamodule may move system/ away, or mount nothing.
    ['system/bin/vd', join(SCRIPTS, 'bin/vd')],
    ...ARM64_LIBRARIES.map((file) => [`lib/${basename(file)}`, file]),
    ...beside.flatMap(filesUnder).map((file) => [relative(distDir, file), file]),
  ] as [string, string][];
  return Object.fromEntries([
    ['module.prop', Buffer.from(PROPERTIES)],
    ...files.map(([name, file]) => [name, readFileSync(file)]),
    ...Object.entries(await licences(node)).map(([name, text]) => [`licences/${name}`, text]),
  ]);
}

function zip(files: Record<string, Buffer>): Uint8Array {
  const entries = Object.entries(files).map(([name, bytes]) => {
    // KernelSU first unpacks with these modes, and a person who unzips by hand gets them too.
    const mode = /(^|\/)bin\/|^lib\/ld-/.test(name) ? 0o100755 : 0o100644;
    return [name, [bytes, { os: UNIX, attrs: mode << 16 }]];
  });
  return zipSync(Object.fromEntries(entries) as Zippable, { level: 6, mem: 12, mtime: new Date(2000, 0) });
}

/** Writes the root module's zip to dist/, and returns its path. */
export async function buildRootModule(): Promise<string> {
  const files = await contents();
  const name = `offstage-module-${VERSION.name}.zip`;
  const inputs = [hashOf(...Object.entries(files).flat()), hashFiles(import.meta.filename)];
  const folder = await cached({ name: 'root-module', inputs, doing: `building ${name}` }, async (folder) => {
    const bytes = zip(files);
    if (bytes.length > MAX_BYTES) throw new ToolError(`${name} would take ${bytes.length} bytes, over ${MAX_BYTES}.`);
    writeFileSync(join(folder, name), bytes);
  });
  return publish(join(folder, name), distDir);
}
