import { backtrace } from './backtrace.ts';
import { appInfo, meminfo, packages, processes } from './inspect.ts';
import { logs } from './logs.ts';
import { notifications } from './notifications.ts';

/** The actions for those who develop apps. */
export const DEV_ACTIONS = [
  ...[logs, backtrace, notifications, processes, meminfo, appInfo, packages],
];
