import type { Place } from '@offstage/console/protocol';
import type { CallBlock } from './dsh.ts';

/** The arguments worth a place on a card. Typed text is not among them. */
const TOLD =
  /^(action|name|direction|x|y|label|identifier|resource_id|row|index|query|filter|grep|tag|bundle_id|package_?name|project_?path)$/i;

export interface Summary {
  tone: 'running' | 'ok' | 'unsure' | 'failed';
  line: string;
  place: Place;
  /** All of the result, as the model got it. */
  text: string;
}

interface Result {
  device?: { serial: string; name: string };
  display?: string;
  count?: number;
  nodeCount?: number;
  rowCount?: number;
  lineCount?: number;
  totalPssKb?: number;
  installed?: boolean;
  matched?: unknown;
  crash?: unknown;
  expected?: { matched: boolean };
  countCheck?: { verified: boolean };
}

/** Arguments arrive in pieces, and DSH may cut a long result. */
function objectIn(json = ''): object {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}

/** From the call's arguments and the result's text alone, since Code mode keeps nothing else. */
export function summarize(block: CallBlock): Summary {
  const ended = 'kind' in block;
  const args: Record<string, unknown> = { ...objectIn(ended ? block.call?.argsRaw : block.argsRaw) };
  const text = ended ? block.content.map((part) => part.text ?? '').join('') : '';
  const result: Result = objectIn(text);
  const told = Object.keys(args).filter((name) => TOLD.test(name) || (name === 'text' && !args.action));
  const asked = told.map((name) => args[name]).join(' ');
  const device = result.device?.serial ?? args.device ?? args.serial;
  const [place, doubt] = [{ device, display: args.display } as Place, doubtOf(result)];
  const failure = ended && block.isError && text.replace(/^Error: /, '');
  const parts = [asked, failure || doubt || figureOf(result), result.device?.name, result.display];
  const tone = (!ended && 'running') || (failure && 'failed') || (doubt ? 'unsure' : 'ok');
  return { tone, line: parts.filter(Boolean).join(' · '), place, text };
}

function doubtOf({ crash, matched, expected, countCheck, installed }: Result): string | undefined {
  if (crash) return 'the app crashed';
  if (matched === false) return 'timed out';
  if (installed === false) return 'not installed';
  return expected?.matched === false || countCheck?.verified === false ? 'not confirmed' : undefined;
}

function figureOf({ count, nodeCount, rowCount, lineCount, totalPssKb }: Result): string | undefined {
  const megabytes = totalPssKb && Math.round(totalPssKb / 1024);
  const figures = { found: count, nodes: nodeCount, rows: rowCount, lines: lineCount, MB: megabytes };
  const [unit, figure] = Object.entries(figures).find(([, value]) => value !== undefined) ?? [];
  return unit && `${figure} ${unit}`;
}
