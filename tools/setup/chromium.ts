import { ensure, onPath } from './install.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', '/Applications/Chromium.app/Contents/MacOS/Chromium'];

export function ensureChromium(): Promise<string> {
  return ensure({
    what: 'Chromium',
    find: () => (process.env.CHROMIUM ? [process.env.CHROMIUM] : NAMES).map(onPath).find(Boolean),
    packages: { 'apt-get': 'chromium', dnf: 'chromium', pacman: 'chromium', brew: 'chromium', scoop: 'chromium' },
    byHand: 'Install Chromium or Chrome, and put it on PATH or its path in CHROMIUM.',
  });
}
