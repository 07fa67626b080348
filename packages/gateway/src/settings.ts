import { join } from 'node:path';
import { badInput } from './errors.ts';
import { homeFolder } from './home.ts';

export interface Timeouts {
  /** A hidden display that nobody uses is released after this. */
  displayMs: number;
  /** Foreground mode ends after this long without a call. */
  foregroundMs: number;
  /** UiAutomation is given back after this long without a read. */
  automationMs: number;
}

export interface Settings {
  home: string;
  dexFile: string;
  companionFile: string;
  /** The phone for calls that name none. */
  device?: string;
  /** Whether an app that gives no tree is read by OCR, where that is installed. */
  autoOcr: boolean;
  timeouts: Timeouts;
}

/** The longest that setTimeout can wait. */
const MAX_SECONDS = 2_147_483;

export function readSettings(device?: string): Settings {
  return {
    home: homeFolder(),
    dexFile: join(import.meta.dirname, 'daemon.dex.jar'),
    companionFile: join(import.meta.dirname, 'companion.apk'),
    device,
    autoOcr: process.env.VD_AUTO_OCR !== '0',
    timeouts: {
      displayMs: seconds('VD_IDLE_SECONDS', 600),
      foregroundMs: seconds('VD_FOREGROUND_SECONDS', 300),
      automationMs: seconds('VD_AUTOMATION_SECONDS', 60),
    },
  };
}

function seconds(variable: string, fallback: number): number {
  const value = Number(process.env[variable] || fallback);
  if (value > 0 && value <= MAX_SECONDS) return value * 1000;
  throw badInput(
    `${variable} must be a number of seconds, above 0 and up to ${MAX_SECONDS}.`,
    'Correct it or unset it.',
  );
}
