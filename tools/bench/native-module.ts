import { copyFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { AndroidRoot } from '../../tests/support/android-root.ts';
import { MODULE, type RootManager, rootManager } from '../../tests/support/root-manager.ts';
import { buildExecutable } from '../build/module/executable.ts';
import { buildRootModule } from '../build/module/module.ts';
import { ToolError } from '../setup/report.ts';
import { run } from '../setup/run.ts';

/** Installs and boots the module with this machine's Node and glibc in place of ARM64's, so that qemu is not measured. */
export async function bootNativeModule(root: AndroidRoot): Promise<RootManager> {
  const manager = rootManager(root, 'KernelSU');
  const installed = await manager.install(await buildRootModule());
  if (installed.failed) throw new ToolError(`The module did not install: ${installed.stdout}`);
  const staged = root.path(MODULE.replace('modules', 'modules_update'));
  copyFileSync(await buildExecutable(process.execPath, process.arch), `${staged}/bin/offstage`);
  for (const [library] of (await run('ldd', [process.execPath])).matchAll(/\/\S+/g)) {
    const name = basename(library).replace(/^ld-.*/, 'ld-linux-aarch64.so.1');
    copyFileSync(library, `${staged}/lib/${name}`);
  }
  await manager.reboot();
  return manager;
}
