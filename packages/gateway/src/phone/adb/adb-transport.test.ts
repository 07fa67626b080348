import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { AdbTransport } from './adb-transport.ts';

const ANSWER = '35\nPixel 8\n15\nSERIAL\n5d1c0f7e\n';

const identify = (output) =>
  new AdbTransport({ serial: 'a', shell: async () => Readable.from([output]) }, '').identify();

test('an answer that breaks off anywhere is not taken for an old or another phone', async () => {
  expect(await identify(ANSWER)).toMatchObject({ sdk: 35, model: 'Pixel 8' });
  for (let length = 0; length < ANSWER.length; length++) {
    await expect(identify(ANSWER.slice(0, length))).rejects.toMatchObject({ code: 'adb_failed' });
  }
});
