import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

const MINUTE = 60_000;

export default defineConfig({
  define: { OFFSTAGE_VERSION: JSON.stringify(manifest.version), OFFSTAGE_BUILD: '"source"' },
  test: {
    include: ['{packages,tools,tests}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/target/**'],
    // A file in tests/ boots a simulator: a JVM that wants a core and half a gigabyte.
    maxWorkers: 2,
    // These only end a hang. Tests must pass on a loaded machine, and speed is the benchmark's business.
    testTimeout: 3 * MINUTE,
    hookTimeout: 5 * MINUTE,
  },
});
