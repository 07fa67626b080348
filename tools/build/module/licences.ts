import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARM64_PACKAGES } from '../../setup/arm64.ts';
import { root } from '../../setup/paths.ts';
import { run } from '../../setup/run.ts';

/** The notices of all that the zip carries, by file name. */
export async function licences(nodeFolder: string): Promise<Record<string, Buffer>> {
  const files = {
    'offstage.txt': join(root, 'LICENSE'),
    'THIRD-PARTY.md': join(root, 'THIRD-PARTY.md'),
    'node.txt': join(nodeFolder, 'LICENSE'),
    'glibc.txt': '/usr/share/doc/libc6-arm64-cross/copyright',
    'gcc.txt': '/usr/share/doc/libstdc++6-arm64-cross/copyright',
    'LGPL-2.1.txt': '/usr/share/common-licenses/LGPL-2.1',
    'GPL-3.txt': '/usr/share/common-licenses/GPL-3',
  };
  // biome-ignore lint/suspicious/noTemplateCurlyInString: dpkg's own format
  const format = '${Package} ${Version}, built from ${Built-Using}\n';
  const sources = [
    'The files in lib/ are unchanged copies from these Debian packages, and you may replace them. glibc is under the LGPL 2.1;',
    'libstdc++ and libgcc are under the GPL 3 with the GCC Runtime Library Exception. `apt-get source` fetches their source.',
    '',
    await run('dpkg-query', ['--show', `--showformat=${format}`, ...ARM64_PACKAGES]),
    '',
  ];
  const texts = Object.entries(files).map(([name, file]) => [name, readFileSync(file)]);
  return { ...Object.fromEntries(texts), 'SOURCES.txt': Buffer.from(sources.join('\n')) };
}
