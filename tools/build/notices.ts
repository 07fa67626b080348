import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/paths.ts';
import { ToolError } from '../setup/report.ts';

/** Licences that ask only that their notice travels with the code. Anything else needs a decision. */
const PERMISSIVE = /^\(?(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0)( OR .*)?$/;

interface Library {
  title: string;
  licence: string;
  notice: string;
}

function describe(folder: string): Library {
  const read = (name: string) => readFileSync(join(root, folder, name), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  if (!PERMISSIVE.test(license)) throw new ToolError(`${name} is bundled, but its licence is ${license}.`);
  const files = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const text = files
    .sort()
    .map(read)
    .join('\n')
    .replaceAll(/[ \t\r]+$/gm, '')
    .trim();
  const stated = `The package has no licence file. It states ${license}, by ${author?.name ?? author ?? 'its authors'}.`;
  return { title: `${name} ${version}`, licence: license, notice: text || stated };
}

/** The notices of the packages that these bundled files belong to. Packages with the same text share it. */
export function noticesFor(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const libraries = [...folders].map(describe).sort((a, b) => a.title.localeCompare(b.title, 'en'));
  const sections = [...new Set(libraries.map(({ notice }) => notice))].map((notice) => {
    const titles = libraries.filter((one) => one.notice === notice).map((one) => `${one.title} (${one.licence})`);
    return `\n### ${[...new Set(titles)].join(', ')}\n\n\`\`\`\`text\n${notice}\n\`\`\`\`\n`;
  });
  return sections.join('');
}
