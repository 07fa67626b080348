import type { Row } from './rig.ts';

export const isMet = ({ value, atMost = value, atLeast = value }: Row): boolean => value <= atMost && value >= atLeast;

const figure = (value: number): string => String(Number(value.toPrecision(3)));
const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;

/** Our share follows in brackets, where the time is split. */
function cell(row: Row, unit: string): string {
  const ours = row.ours === undefined ? '' : ` (${figure(row.ours)})`;
  return `${figure(row.value)}${unit && ` ${unit}`}${ours}${isMet(row) ? '' : ' MISSED'}`;
}

function targetOf({ atMost, atLeast }: Row): string {
  if (atMost !== undefined) return `≤ ${atMost}`;
  return atLeast === undefined ? '' : `≥ ${atLeast}`;
}

/** A section's rows in Markdown, as docs/benchmarks.md has them. */
export function tableOf(rows: Row[]): string {
  const table = (head: string[], body: string[][]): string =>
    [line(head), `|${'---|'.repeat(head.length)}`, ...body.map(line)].join('\n');
  const columns = [...new Set(rows.flatMap(({ column }) => column ?? []))];
  if (columns.length === 0) {
    return table(
      ['', 'Figure', 'Target'],
      rows.map((row) => [row.name, cell(row, row.unit), targetOf(row)]),
    );
  }
  const head = columns.map((column) =>
    `${column} ${targetOf(rows.find((row) => row.column === column) as Row)}`.trim(),
  );
  const cells = (name: string): string[] =>
    columns.map((column) => {
      const row = rows.find((each) => each.name === name && each.column === column);
      return row ? cell(row, '') : '';
    });
  return table(
    ['Milliseconds', ...head],
    [...new Set(rows.map(({ name }) => name))].map((name) => [name, ...cells(name)]),
  );
}
