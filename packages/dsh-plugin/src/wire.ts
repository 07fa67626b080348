/** What the plugin's two halves say to each other. */
import type { Place } from '@offstage/console/protocol';

/** Where the plugin's routes lie on DSH's own server. */
export const BASE = '/offstage';

/** `GET state?session=ID`. It starts no gateway. */
export interface State extends Place {
  /** Of the phone that the conversation last used. Absent while no gateway runs. */
  phone?: { name: string; state: string };
  /** The newest line of a build that runs. */
  build?: string;
}

/** Each has a card. */
export const TOOL_TITLES = {
  android_devices: 'Devices',
  android_boot: 'Boot',
  android_shutdown: 'Shut down',
  android_screenshot: 'Screenshot',
  android_interact: 'Interact',
  android_list_apps: 'Apps',
  android_launch_app: 'Launch',
  android_build_run: 'Build and run',
  android_ui_tree: 'UI tree',
  android_tap_element: 'Tap element',
  android_ui_rows: 'Rows',
  android_tap_row: 'Tap row',
  android_find_text: 'Find text',
  android_tap_text: 'Tap text',
  android_wait_for: 'Wait for',
  android_logs: 'Logs',
  android_processes: 'Processes',
  android_backtrace: 'Backtrace',
  android_meminfo: 'Memory',
  android_app_info: 'App info',
};
