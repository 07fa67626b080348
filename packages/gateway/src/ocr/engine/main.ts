import type { OcrAnswer } from '../messages.ts';
import { loadEngine } from './engine.ts';

/** The OCR process. Its argument is the folder with the packages, and it ends with its parent. */

const engine = loadEngine(process.argv[2] as string);
// The first image hears of it.
engine.catch(() => {});

process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.on('message', async (image: Uint8Array) => {
  const answer: OcrAnswer = await engine
    .then(async (read) => ({ lines: await read(image) }))
    .catch((error: Error) => ({ failure: error.message }));
  process.send?.(answer);
});
