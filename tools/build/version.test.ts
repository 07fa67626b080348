import { expect, test } from 'vitest';
import { versionCode } from './version.ts';

test('a later version has a greater code', () => {
  const versions = ['0.0.1', '0.6.2', '0.6.99', '0.7.0-beta.1', '0.99.99', '1.0.0', '12.3.4+build'];
  expect(versions.map(versionCode)).toEqual([1, 602, 699, 700, 9999, 10_000, 120_304]);
});

test.each(['0.100.0', '0.1.100', '0.0.0', '1.2', 'v1.2.3', '999999.0.0'])('%s has no code', (version) => {
  expect(() => versionCode(version)).toThrow('has no versionCode');
});
