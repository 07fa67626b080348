import { ensure, onPath } from './install.ts';

const PROGRAMS = ['mksh', 'toybox', 'busybox', 'patchelf', 'qemu-aarch64-static', 'unshare', 'nsenter'] as const;

/** The paths of the programs that an Android-like root is made of and run with. */
export function ensureRootPrograms(): Promise<Record<(typeof PROGRAMS)[number], string>> {
  return ensure({
    what: 'qemu with mksh, toybox and BusyBox',
    find: () => (PROGRAMS.every(onPath) ? Object.fromEntries(PROGRAMS.map((name) => [name, onPath(name)])) : undefined),
    packages: { 'apt-get': 'mksh toybox busybox-static patchelf qemu-user-static util-linux' },
    byHand: "Run the root module's tests on Debian or Ubuntu.",
  }) as Promise<Record<(typeof PROGRAMS)[number], string>>;
}
