import { backtrace } from './backtrace.ts';
import { buildRun, buildStatus } from './build.ts';
import { avds, boot, shutdown } from './emulators.ts';
import { appInfo, meminfo, packages, processes } from './inspect.ts';
import { logs } from './logs.ts';
import { clearData, forceStop, grant, install, relaunch, revoke, uninstall } from './manage.ts';
import { notifications } from './notifications.ts';

/** The actions for those who develop apps. */
export const DEV_ACTIONS = [
  ...[logs, backtrace, notifications, processes, meminfo, appInfo, packages],
  ...[install, uninstall, clearData, grant, revoke, forceStop, relaunch],
  ...[buildRun, buildStatus, avds, boot, shutdown],
];
