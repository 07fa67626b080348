import { z } from 'zod';
import { hasCode } from '../../errors.ts';
import { inReadingOrder } from '../../ocr/lines.ts';
import type { TextLine } from '../../ocr/messages.ts';
import { OcrNodes } from '../../ocr/nodes.ts';
import type { Display } from '../../phone/display.ts';
import type { Frame } from '../../phone/frames.ts';
import { emptiness, isOcr, type Screen } from '../../screen/screen.ts';
import type { View } from '../core/view.ts';
import { capture, outwaitReaction } from '../screenshot.ts';

/** A phone takes far longer over a PNG, and this loses no letter. */
const ENCODING = { format: 'jpeg', quality: 92, scale: 1 } as const;

export const minConfidence = z.number().min(0).max(1).default(0.3).describe('For OCR: ignore lines below this');

export const textItem = z.object({
  text: z.string(),
  confidence: z.number(),
  bounds: z.array(z.int()).describe('Left, top, right, bottom'),
});

/** In the caller's pixels. */
export const itemOf = ({ scale }: View, { text, confidence, bounds }: TextLine): z.infer<typeof textItem> => ({
  text,
  confidence: Math.round(confidence * 1000) / 1000,
  bounds: bounds.map((edge) => Math.round(edge * scale)),
});

/** The lines that the display shows, once it has reacted to the last input. */
export async function readText(view: View): Promise<{ frame: Frame; lines: TextLine[] }> {
  const { ocr } = view.call.gateway;
  ocr.requireInstalled();
  await outwaitReaction(view);
  const frame = await capture(view, ENCODING, true);
  const lines = frame.black ? [] : inReadingOrder(await ocr.read(frame.bytes));
  view.call.signal?.throwIfAborted();
  return { frame, lines };
}

const nodesOf = new WeakMap<Display, OcrNodes>();

/** The screen, with what OCR reads as elements if its app gives no tree. */
export async function withOcr(view: View, screen: Screen): Promise<Screen> {
  const { ocr, settings } = view.call.gateway;
  if (emptiness(screen) !== 'tree_blocked' || !settings.autoOcr || view.isEmpty || !ocr.isInstalled) return screen;
  if (screen.elements.some(isOcr)) return screen;
  try {
    const { frame, lines } = await readText(view);
    // It turned between the two reads.
    if (frame.width !== screen.width) return screen;
    const nodes = nodesOf.get(view.display) ?? new OcrNodes();
    nodesOf.set(view.display, nodes);
    return view.seat.ids.read(nodes.addTo(screen.snapshot, lines), view.scale);
  } catch (error) {
    if (!hasCode(error, 'no_app', 'no_frame', 'ocr_failed')) throw error;
    if (error.code === 'ocr_failed') view.display.notify(`${error.message} ${error.hint}`);
    return screen;
  }
}
