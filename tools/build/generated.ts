import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/paths.ts';
import { ToolError } from '../setup/report.ts';
import { noticesFor } from './notices.ts';
import { bundledFiles } from './product.ts';

const MARKER = '<!-- `npm run build` writes the rest. -->\n';

/** Loaded late, so that a gateway which does not compile is reported by the build and not by an import. */
const reference = () => import('../../packages/gateway/src/surfaces/reference.ts');

/** Pages that end in a part made from the code. */
const TAILS: Record<string, () => Promise<string>> = {
  'THIRD-PARTY.md': async () => noticesFor(await bundledFiles()),
  'docs/rest.md': async () => (await reference()).restReference(),
  'docs/vd.md': async () => (await reference()).commandReference(),
};

async function outdated(): Promise<{ page: string; text: string }[]> {
  const pages = Object.entries(TAILS).map(async ([page, tail]) => {
    const now = readFileSync(join(root, page), 'utf8');
    const text = now.split(MARKER)[0] + MARKER + (await tail());
    return text === now ? [] : [{ page, text }];
  });
  return (await Promise.all(pages)).flat();
}

export async function updateGenerated(): Promise<void> {
  for (const { page, text } of await outdated()) writeFileSync(join(root, page), text);
}

export async function checkGenerated(): Promise<void> {
  const pages = (await outdated()).map(({ page }) => page);
  if (pages.length > 0)
    throw new ToolError(`Out of date: ${pages.join(', ')}. Run \`npm run build\`, and commit the change.`);
}
