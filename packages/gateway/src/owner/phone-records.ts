import { readState, writeState } from '../state-files.ts';

/** A state file with at most one line for each phone: its serial and some fields, with tabs between them. */
export class PhoneRecords {
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  get(serial: string): string[] | undefined {
    return this.#all()
      .find(([first]) => first === serial)
      ?.slice(1);
  }

  set(serial: string, fields: string[] | undefined): void {
    const records = this.#all().filter(([first]) => first !== serial);
    if (fields) records.push([serial, ...fields]);
    writeState(this.#file, records.map((record) => record.join('\t')).join('\n'));
  }

  #all(): string[][] {
    return (readState(this.#file)?.match(/.+/g) ?? []).map((line) => line.split('\t'));
  }
}
