import type { Bounds } from '../screen/snapshot.ts';

/** What the gateway and its OCR process say to each other: an encoded image, then one answer. */

export interface TextLine {
  text: string;
  /** From 0 to 1. */
  confidence: number;
  /** In the image's pixels. */
  bounds: Bounds;
  /** Where the middle of each UTF-16 unit of the text is. */
  xs: number[];
}

export type OcrAnswer = { lines: TextLine[] } | { failure: string };
