import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type Sharp from 'sharp';
import type { Bounds } from '../../screen/snapshot.ts';
import type { TextLine } from '../messages.ts';
import { MODELS, requireIn } from '../packages.ts';
import { boxesIn } from './boxes.ts';
import { type Decoded, decode } from './decode.ts';
import { loadModel, type Picture } from './model.ts';

/** Lines are found in a picture of about this many pixels, and then read at full size. */
const DETECT_PIXELS = 500_000;
const DETECT_STEP = 32;
const LINE_HEIGHT = 48;
const MAX_LINE_WIDTH = 3200;
const MAX_LINES = 500;
const LINES_KEPT = 2000;

/** PP-OCRv4, from the packages that `folder` can resolve. */
export async function loadEngine(folder: string): Promise<(image: Uint8Array) => Promise<TextLine[]>> {
  const load = requireIn(folder);
  const sharp: typeof Sharp = load('sharp');
  const asset = (name: string): string => join(dirname(load.resolve(MODELS)), 'assets', name);
  const detector = await loadModel(load('onnxruntime-node'), asset('ch_PP-OCRv4_det_infer.onnx'));
  const recogniser = await loadModel(load('onnxruntime-node'), asset('ch_PP-OCRv4_rec_infer.onnx'));
  const alphabet = ['', ...readFileSync(asset('ppocr_keys_v1.txt'), 'utf8').trimEnd().split(/\r?\n/), ' '];
  /** Most lines of a frame were in the one before. */
  const known = new Map<string, Decoded>();
  sharp.cache(false);

  async function scaled(whole: Picture, [left, top, right, bottom]: Bounds, width: number, height: number) {
    const data = await sharp(whole.data, { raw: { width: whole.width, height: whole.height, channels: 3 } })
      .extract({ left, top, width: right - left, height: bottom - top })
      .resize(width, height, { fit: 'fill', kernel: 'cubic' })
      .raw()
      .toBuffer();
    return { data, width, height };
  }

  async function findLines(whole: Picture): Promise<Bounds[]> {
    const scale = Math.min(1, Math.sqrt(DETECT_PIXELS / (whole.width * whole.height)));
    const side = (length: number): number => Math.max(1, Math.round((length * scale) / DETECT_STEP)) * DETECT_STEP;
    const small = await scaled(whole, [0, 0, whole.width, whole.height], side(whole.width), side(whole.height));
    const back = (at: number, from: number, to: number): number =>
      Math.min(to, Math.max(0, Math.round((at * to) / from)));
    const [x, y] = [
      (at: number) => back(at, small.width, whole.width),
      (at: number) => back(at, small.height, whole.height),
    ];
    return boxesIn((await detector(small)).scores, small.width)
      .map(([left, top, right, bottom]): Bounds => [x(left), y(top), x(right), y(bottom)])
      .filter(([left, top, right, bottom]) => right > left && bottom > top);
  }

  async function readLine(whole: Picture, bounds: Bounds): Promise<TextLine> {
    const [left, top, right, bottom] = bounds;
    const natural = (LINE_HEIGHT * (right - left)) / (bottom - top);
    const width = Math.min(MAX_LINE_WIDTH, Math.max(32, Math.round(natural / 8) * 8));
    const line = await scaled(whole, bounds, width, LINE_HEIGHT);
    const key = createHash('sha256').update(line.data).digest('base64');
    const decoded = known.get(key) ?? decode((await recogniser(line)).scores, alphabet);
    if (known.size >= LINES_KEPT) known.clear();
    known.set(key, decoded);
    const { text, confidence, places } = decoded;
    return { text, confidence, bounds, xs: places.map((place) => Math.round(left + place * (right - left))) };
  }

  return async (image) => {
    const { data, info } = await sharp(image)
      .removeAlpha()
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    const whole = { data, width: info.width, height: info.height };
    const lines: TextLine[] = [];
    for (const bounds of (await findLines(whole)).slice(0, MAX_LINES)) lines.push(await readLine(whole, bounds));
    return lines.filter(({ text }) => text);
  };
}
