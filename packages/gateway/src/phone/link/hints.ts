import { OffstageError } from '../../errors.ts';

const READ_AGAIN = 'Read the screen again.';
const REPORT = 'Run `vd doctor`, and report it with that output.';

/** The next step for each failure that the daemon can name. */
const HINTS: Record<string, string> = {
  android_refused:
    'On ColorOS, switch on "Disable permission monitoring" or "Disable system optimization" in the developer options.',
  app_not_responding: 'Wait and read again. Screenshots still work.',
  automation_busy:
    'Stop Appium, uiautomator2 or the other tool that reads screens. Screenshots and taps by coordinates still work.',
  clipboard_in_use: 'Ask the owner to copy some text first, or use a field that takes text directly.',
  display_asleep: 'Wake the phone. If it is awake, run `vd restart`.',
  display_gone: 'Launch the app again.',
  display_refused: 'Stop other virtual displays, or try a smaller size.',
  expired: 'Nothing was done. Try again.',
  injection_blocked:
    'On Xiaomi phones, switch on "USB debugging (Security settings)" in the developer options, then reboot.',
  interrupted: 'Read the screen to see how far it got.',
  launch_refused: 'Only exported activities can be started. Try the app without an activity.',
  no_window: 'Launch an app on this display first.',
  off_screen: 'Coordinates are pixels from the top left corner.',
  outcome_unknown: 'Read the screen before you repeat it.',
  phone_locked: 'Unlock the phone.',
  target_gone: READ_AGAIN,
  task_gone: 'Launch the app again.',
  unknown_activity: '`vd apps` shows each launch activity.',
};

export function daemonFailure(code: string, message: string): OffstageError {
  return new OffstageError(code, message, HINTS[code] ?? REPORT);
}
