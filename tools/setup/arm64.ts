import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensure, onPath } from './install.ts';

const FOLDER = '/usr/aarch64-linux-gnu/lib';
const STRIP = 'aarch64-linux-gnu-strip';

/** All that Node loads. */
export const ARM64_LIBRARIES = [
  'ld-linux-aarch64.so.1',
  'libc.so.6',
  'libm.so.6',
  'libdl.so.2',
  'libpthread.so.0',
  'libstdc++.so.6',
  'libgcc_s.so.1',
].map((name) => join(FOLDER, name));

export const ARM64_PACKAGES = ['libc6-arm64-cross', 'libstdc++6-arm64-cross', 'libgcc-s1-arm64-cross'];

/** Installs Debian's libraries for ARM64, and returns the path of its `strip`. */
export function ensureArm64Tools(): Promise<string> {
  return ensure({
    what: "Debian's ARM64 toolchain",
    find: () => (ARM64_LIBRARIES.every((file) => existsSync(file)) ? onPath(STRIP) : undefined),
    packages: { 'apt-get': [...ARM64_PACKAGES, 'binutils-aarch64-linux-gnu'].join(' ') },
    byHand: 'Build the root module on Debian or Ubuntu, or in a container of one.',
  });
}
