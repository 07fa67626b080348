import { type ChildProcess, type ForkOptions, fork } from 'node:child_process';
import { join } from 'node:path';
import { requireComputer } from '../computer/require.ts';
import { OffstageError } from '../errors.ts';
import { moduleFolder } from '../home.ts';
import type { OcrAnswer, TextLine } from './messages.ts';
import { hasOcr, OCR_PACKAGES } from './packages.ts';

const IDLE_MS = 300_000;
const READ_MS = 120_000;

/** Reads images in a process of its own, which blocks nothing here and gives its memory back when it is idle. */
export class OcrReader {
  readonly #installFolder: string;
  readonly #distFolder: string;
  readonly #byImage = new WeakMap<Buffer, Promise<TextLine[]>>();
  #child: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(home: string, distFolder: string) {
    this.#installFolder = join(home, 'ocr');
    this.#distFolder = distFolder;
  }

  /** Looked up each time, so that installing it needs no restart. */
  get #folder(): string | undefined {
    return moduleFolder ? undefined : [this.#installFolder, this.#distFolder].find(hasOcr);
  }

  get isInstalled(): boolean {
    return this.#folder !== undefined;
  }

  requireInstalled(): void {
    requireComputer('OCR');
    if (this.isInstalled) return;
    const packages = Object.entries(OCR_PACKAGES).map(([name, version]) => `${name}@${version}`);
    const command = `npm install --prefix "${this.#installFolder}" --ignore-scripts ${packages.join(' ')}`;
    throw new OffstageError('ocr_missing', 'OCR is not installed.', `Add it (330 MB) with: ${command}`);
  }

  /** A display hands out the same buffer until it draws again, so a frame is read only once. */
  read(image: Buffer): Promise<TextLine[]> {
    const known = this.#byImage.get(image);
    if (known) return known;
    const lines = this.#queue.then(() => this.#ask(image));
    this.#queue = lines.catch(() => this.#byImage.delete(image));
    this.#byImage.set(image, lines);
    return lines;
  }

  close(): void {
    clearTimeout(this.#idle);
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  async #ask(image: Buffer): Promise<TextLine[]> {
    this.requireInstalled();
    clearTimeout(this.#idle);
    const child = this.#child?.connected ? this.#child : this.#start();
    const answer = await new Promise<OcrAnswer>((resolve) => {
      const end = (said: OcrAnswer): void => {
        clearTimeout(timer);
        child.off('message', end).off('exit', gone).off('error', gone);
        resolve(said);
      };
      const gone = (): void => end({ failure: 'its process ended' });
      const timer = setTimeout(end, READ_MS, { failure: 'it took too long' });
      child.on('message', end).on('exit', gone).on('error', gone).send(image);
    });
    if ('lines' in answer) {
      this.#idle = setTimeout(() => this.close(), IDLE_MS).unref();
      return answer.lines;
    }
    this.close();
    const hint = `Try again. If it keeps failing, delete ${this.#installFolder} and install OCR anew.`;
    throw new OffstageError('ocr_failed', `OCR failed: ${answer.failure}.`, hint);
  }

  #start(): ChildProcess {
    const child = fork(join(this.#distFolder, 'ocr.cjs'), [this.#folder as string], {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      windowsHide: true,
    } as ForkOptions);
    child.on('error', () => {}).unref();
    child.channel?.unref();
    // Its native threads can keep it from ending by itself.
    const kill = (): void => void child.kill('SIGKILL');
    process.once('exit', kill);
    child.once('exit', () => process.off('exit', kill));
    this.#child = child;
    return child;
  }
}
