import { readFileSync, writeFileSync } from 'node:fs';
import { ToolError } from '../../setup/report.ts';

const PAGE = 16_384n;
const PT_LOAD = 1;
/** Offsets in a 64-bit ELF file's header, and in each of its program headers. */
const FILE = { headers: 32, headerSize: 54, headerCount: 56 };
const SEGMENT = { type: 0, offset: 8, address: 16, alignment: 48 };

/** postject marks its segment for 4 KB pages wherever it puts it, and phones from Android 15 may have 16 KB ones. */
export function markForLargePages(executable: string): void {
  const elf = readFileSync(executable);
  for (let index = 0; index < elf.readUInt16LE(FILE.headerCount); index++) {
    const at = Number(elf.readBigUInt64LE(FILE.headers)) + index * elf.readUInt16LE(FILE.headerSize);
    const read = (field: number) => elf.readBigUInt64LE(at + field);
    if (elf.readUInt32LE(at + SEGMENT.type) !== PT_LOAD || read(SEGMENT.alignment) >= PAGE) continue;
    if ((read(SEGMENT.address) - read(SEGMENT.offset)) % PAGE !== 0n) {
      throw new ToolError(`Segment ${index} of ${executable} cannot be mapped on 16 KB pages.`);
    }
    elf.writeBigUInt64LE(PAGE, at + SEGMENT.alignment);
  }
  writeFileSync(executable, elf);
}
