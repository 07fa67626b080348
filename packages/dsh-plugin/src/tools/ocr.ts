import type { Bounds, Point } from '@offstage/gateway/screen/snapshot';
import { z } from 'zod';
import { succeeded } from '../gateway.ts';
import { confidence, screen, words } from './arguments.ts';
import { fitting } from './budget.ts';
import { defineTool } from './define.ts';
import { boxOf, landing, type Size } from './geometry.ts';
import { act, aftermath, EXPECT_MS, expectationOf, expecting, since } from './input.ts';
import type { Target } from './target.ts';

const MAX_WAIT_MS = 60_000;

interface Line {
  text: string;
  confidence: number;
  bounds: Bounds;
}

const itemOf = ({ text, confidence, bounds }: Line) => ({ text, confidence, rect: boxOf(bounds) });

export const findText = defineTool({
  name: 'android_find_text',
  description: 'Read the screen by OCR, as items of {text, confidence, rect in pixels}. For what the UI tree lacks.',
  input: z.object({
    query: z.string().optional().describe('Keep lines with this'),
    min_confidence: confidence,
    ...screen,
  }),
  async run(target, { query, min_confidence }) {
    const fields = { query: query?.trim() || undefined, min_confidence };
    const { items: all, width, height } = await target.call<Size & { items: Line[] }>('find_text', fields);
    const kept = new Set(
      fitting(
        all.toSorted((a, b) => b.confidence - a.confidence),
        itemOf,
      ),
    );
    return {
      screen: { width, height },
      size: { width, height },
      count: kept.size,
      items: all.filter((line) => kept.has(line)).map(itemOf),
      truncated: kept.size < all.length,
      hint: all.length === 0 ? 'No text was found. Try no query, or a lower min_confidence.' : undefined,
    };
  },
});

export const tapText = defineTool({
  name: 'android_tap_text',
  description: 'Tap text that OCR finds on the screen. Several matches are listed, and none is tapped.',
  input: expecting.safeExtend({
    query: words,
    index: z.int().min(0).optional().describe('Which of several matches, from 0'),
    min_confidence: confidence,
    ...screen,
  }),
  async run(target, args) {
    const { query, index, min_confidence } = args;
    const size = await target.size();
    const tapped = await act<Line & Point>(target, 'tap_text', { query, index, min_confidence });
    const wanted = expectationOf(args);
    // By OCR again: text that no tree has would count as gone at once.
    const expected = wanted && {
      ...wanted,
      ...(await wait(target, { ...wanted, timeout_ms: EXPECT_MS, min_confidence }).catch((error: Error) => ({
        matched: false,
        note: error.message,
      }))),
    };
    const facts = { action: 'tap-text', ...itemOf(tapped), ...landing(size, tapped), expected };
    return { ...facts, ...(await aftermath(target, tapped)) };
  },
});

const waiting = z.object({
  text: words,
  mode: z.enum(['appear', 'disappear']).default('appear'),
  timeout_ms: z.number().default(8000).describe(`At most ${MAX_WAIT_MS}`),
  min_confidence: confidence,
});

async function wait(target: Target, { text, mode, timeout_ms, min_confidence }: z.output<typeof waiting>) {
  const startedAt = performance.now();
  const clamped = Math.round(Math.min(Math.max(timeout_ms, 0), MAX_WAIT_MS));
  const fields = { text, gone: mode === 'disappear', timeout_ms: clamped };
  let reply = await target.attempt<{ item?: Line }>('wait_for', { ...fields, ocr: true, min_confidence });
  const noOcr = reply.error?.code === 'ocr_missing' && `Only the UI tree was read. ${reply.sentence}`;
  if (noOcr) reply = await target.attempt('wait_for', fields);
  if (reply.error?.code !== 'wait_timeout') succeeded(reply);
  const note = noOcr || (reply.success ? undefined : reply.sentence);
  return { matched: reply.success, waitedMs: since(startedAt), item: reply.item && itemOf(reply.item), note };
}

export const waitFor = defineTool({
  name: 'android_wait_for',
  description: 'Wait until text shows on the screen, or is gone. A timeout gives matched: false.',
  input: waiting.extend(screen),
  run: async (target, args) => ({ text: args.text, mode: args.mode, ...(await wait(target, args)) }),
});
