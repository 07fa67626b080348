import { buildRun, launchApp, listApps } from './apps.ts';
import { appInfo, backtrace, logs, meminfo, processes } from './debugging.ts';
import type { Tool } from './define.ts';
import { boot, devices, shutdown } from './devices.ts';
import { interact, screenshot } from './interact.ts';
import { findText, tapText, waitFor } from './ocr.ts';
import { tapRow, uiRows } from './rows.ts';
import { tapElement, uiTree } from './tree.ts';

/** dsh-android's tools. Each only translates to and from the gateway's actions. */
export const TOOLS: Tool[] = [
  ...[devices, boot, shutdown, screenshot, interact, listApps, launchApp, buildRun],
  ...[uiTree, tapElement, uiRows, tapRow, findText, tapText, waitFor],
  ...[logs, processes, backtrace, meminfo, appInfo],
];
