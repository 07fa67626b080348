import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { ToolError } from '../setup/report.ts';

export function unzipEntry(archive: string, name: string): Uint8Array {
  const entry = unzipSync(readFileSync(archive), { filter: (file) => file.name === name })[name];
  if (!entry) throw new ToolError(`${archive} holds no ${name}. Delete it, so that it is fetched again.`);
  return entry;
}
