import { ensure, onPath } from './install.ts';

export function ensureAdb(): Promise<string> {
  return ensure({
    what: 'adb',
    find: () => process.env.ADB ?? onPath('adb'),
    packages: {
      'apt-get': 'adb',
      dnf: 'android-tools',
      pacman: 'android-tools',
      brew: 'android-platform-tools',
      scoop: 'adb',
    },
    byHand: "Install Android's platform tools, and put adb on PATH or its path in ADB.",
  });
}
