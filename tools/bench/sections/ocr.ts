import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { OcrReader } from '../../../packages/gateway/src/ocr/reader.ts';
import { parseDump } from '../../../packages/gateway/src/screen/dump.ts';
import { distDir, root } from '../../setup/paths.ts';
import { sample, timeRow } from '../measure.ts';
import type { Row, Section } from '../rig.ts';

/** Screenshots of real apps, each beside its dump. They are other people's, so they are not in this repository. */
const SCREENS = resolve(root, process.env.OFFSTAGE_SCREENS ?? '../shared/screens');
/** Scripts that the model was not trained on. */
const OTHER_SCRIPT = /[\p{sc=Arabic}\p{sc=Hangul}]/u;
/** Where a keyboard or a bar that is not in the dump begins to hide it. Model-labelled from the pictures. */
const HIDDEN_FROM: Record<string, number> = {
  'amap-route-search': 1398,
  'amap-suggest-large': 1398,
  'settings-home-appium': 2090,
};

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace(/\p{Pd}/gu, '-');

/** The dump's texts that are short enough to be shown whole. */
function expectedOn(name: string): string[] {
  const nodes = parseDump(readFileSync(join(SCREENS, `${name}.xml`))).windows.flatMap((window) => window.nodes);
  const shown = nodes.filter(
    ({ bounds: [, top, , bottom] }) => bottom > top && bottom <= (HIDDEN_FROM[name] ?? bottom),
  );
  const texts = shown.map(({ text = '' }) => plain(text)).filter(({ length }) => length >= 2 && length <= 40);
  return texts.some((text) => OTHER_SCRIPT.test(text)) ? [] : [...new Set(texts)];
}

async function realScreens(home: string, report: (row: Row) => void): Promise<void> {
  const screens = readdirSync(SCREENS)
    .filter((file) => /\.(png|jpg)$/.test(file))
    .map((file) => ({ image: readFileSync(join(SCREENS, file)), expected: expectedOn(file.slice(0, -4)) }))
    .filter(({ expected }) => expected.length > 0);
  const reader = new OcrReader(home, distDir);
  // The first read loads the models. This picture shares no line with the others, which would then be cached.
  const { Jimp } = await import('jimp');
  const blank = await new Jimp({ width: 1080, height: 2400, color: 0xffffffff }).getBuffer('image/png');
  report(timeRow('start, and read a blank screen', await sample({ runs: 1, warmUp: 0 }, () => reader.read(blank))));
  let found = 0;
  const times = await sample({ runs: screens.length, warmUp: 0 }, async (run) => {
    const { image, expected } = screens[run] as (typeof screens)[number];
    const read = (await reader.read(image)).map(({ text }) => plain(text)).join('');
    found += expected.filter((text) => read.includes(text)).length;
  });
  reader.close();
  const total = screens.flatMap(({ expected }) => expected).length;
  const mean = times.reduce((sum, { ms }) => sum + ms, 0) / times.length;
  report({ name: `a real screen, mean of ${screens.length}`, value: mean, unit: 'ms', atMost: 800 });
  report({ name: `recall, ${found} of ${total} strings`, value: (100 * found) / total, unit: '%', atLeast: 94.7 });
}

export default {
  title: 'OCR',
  async run({ gateway }, report) {
    if (existsSync(SCREENS)) await realScreens(gateway.home, report);
  },
} satisfies Section;
