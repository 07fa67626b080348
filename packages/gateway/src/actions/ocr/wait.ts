import type { z } from 'zod';
import { lineRater } from '../../ocr/lines.ts';
import { quote } from '../../screen/text.ts';
import type { Verdict } from '../core/expectation.ts';
import type { View } from '../core/view.ts';
import { itemOf, readText, type textItem } from './see.ts';

interface Wanted {
  text: string;
  gone: boolean;
  min_confidence: number;
}

/** Reads each new frame until the words show, or are gone, or the time is up. */
export async function awaitText(
  view: View,
  { text, gone, min_confidence }: Wanted,
  end: number,
): Promise<Verdict & { item?: z.infer<typeof textItem> }> {
  const [rate, name] = [lineRater(text), quote(text)];
  for (;;) {
    const last = performance.now() >= end;
    const { frame, lines } = await readText(view);
    const line = lines.find((each) => each.confidence >= min_confidence && rate(each));
    if (line && !gone) return { outcome: 'met', message: `${quote(line.text)} shows.`, item: itemOf(view, line) };
    if (!line && gone && !frame.black) return { outcome: 'met', message: `${name} is gone.` };
    if (last && frame.black) return { outcome: 'unverified', message: 'The frame is black, so OCR cannot tell.' };
    if (last) return { outcome: 'failed', message: `${name} ${gone ? 'is still showing' : 'did not appear'}.` };
    const millis = Math.max(0, Math.ceil(Math.min(end - performance.now(), 1000)));
    await view.display.call('wait', { frames: frame.pulse.frames, millis }, { signal: view.call.signal });
  }
}
