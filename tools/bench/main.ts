import { readdirSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ToolError } from '../setup/report.ts';
import { bootPhone, type Row, type Section, withRig } from './rig.ts';
import { isMet, tableOf } from './table.ts';

const folder = join(import.meta.dirname, 'sections');
const known = readdirSync(folder).map((file) => basename(file, '.ts'));
const { values, positionals } = parseArgs({ options: { json: { type: 'string' } }, allowPositionals: true });
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) throw new ToolError(`There is no section "${unknown}". There are: ${known.join(', ')}.`);

const machine = { cpu: cpus()[0]?.model, cores: cpus().length, node: process.version, load: loadavg()[0] };
console.log(`On the simulator, not a phone. ${machine.cores} × ${machine.cpu}, Node ${machine.node}.`);
const sections: { name: string; title: string; rows: (Row & { met: boolean })[] }[] = [];
const phone = await bootPhone();
try {
  for (const name of positionals.length > 0 ? positionals : known) {
    const { title, run }: Section = (await import(pathToFileURL(join(folder, `${name}.ts`)).href)).default;
    const rows: (Row & { met: boolean })[] = [];
    sections.push({ name, title, rows });
    console.log(`\n## ${title}\n`);
    // A section that fails still shows how far it came.
    await withRig(phone, (rig) => run(rig, (row) => rows.push({ ...row, met: isMet(row) }))).finally(() =>
      console.log(tableOf(rows)),
    );
  }
} finally {
  await phone.stop();
}
if (values.json) {
  writeFileSync(
    resolve(process.env.INIT_CWD ?? '', values.json),
    `${JSON.stringify({ machine, sections }, null, 2)}\n`,
  );
}
const missed = sections.flatMap(({ rows }) => rows).filter(({ met }) => !met);
console.log(
  `\n${missed.length === 0 ? 'Every target is met.' : `Missed: ${missed.map(({ name }) => name).join('; ')}.`}`,
);
