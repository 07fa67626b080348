import { apps } from './apps.ts';
import { defineBatch } from './batch.ts';
import { bench } from './bench.ts';
import { COMPANION_ACTIONS } from './companion/index.ts';
import { grant, openConsole } from './console.ts';
import type { Action } from './core/define.ts';
import { DEV_ACTIONS } from './dev/index.ts';
import { devices, displays, restart, start, status, stop } from './displays.ts';
import { doctor } from './doctor.ts';
import { drag, gesture, pinch, swipe } from './input/gestures.ts';
import { key } from './input/key.ts';
import { launch } from './input/launch.ts';
import { rotate } from './input/rotate.ts';
import { scroll } from './input/scroll.ts';
import { system } from './input/system.ts';
import { click } from './input/tap.ts';
import { type } from './input/type.ts';
import { handoff, mode, taskEvent, viewState } from './modes.ts';
import { findText, tapText } from './ocr/text.ts';
import { allow, deny, quit, token, url } from './owner.ts';
import { clipboard, shell } from './privileged.ts';
import { dumpUi, rows, waitFor } from './read.ts';
import { screenshot } from './screenshot.ts';
import { unified } from './unified.ts';

const steps = [
  launch,
  dumpUi,
  click,
  type,
  key,
  scroll,
  swipe,
  drag,
  pinch,
  gesture,
  rotate,
  system,
  waitFor,
  findText,
  tapText,
  rows,
  clipboard,
  shell,
];

/** Every action. Routes, OpenAPI, MCP tools, `vd` commands and the reference all come from here. */
export const ACTIONS: readonly Action[] = [
  ...steps,
  defineBatch(steps),
  screenshot,
  apps,
  status,
  start,
  stop,
  restart,
  mode,
  handoff,
  displays,
  devices,
  doctor,
  ...DEV_ACTIONS,
  ...COMPANION_ACTIONS,
  unified,
  taskEvent,
  viewState,
  bench,
  allow,
  deny,
  url,
  openConsole,
  grant,
  token,
  quit,
];

/** What a token holder or an MCP client can call. */
export const REMOTE_ACTIONS: readonly Action[] = ACTIONS.filter(({ effect }) => effect !== 'owner');
