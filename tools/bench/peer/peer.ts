import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { peerPython } from './python.ts';

/** uiautomator2's own selector fields. */
export type Selector = Partial<Record<'text' | 'description' | 'resourceId' | 'className', string>>;

export interface Timed<T = unknown> {
  value: T;
  /** Measured inside the Python process, around the one call. */
  ms: number;
}

export type Peer = Awaited<ReturnType<typeof startPeer>>;

/** Connects uiautomator2 to the phone. It works on the main screen, and holds UiAutomation until it is stopped. */
export async function startPeer({ serial, adbPort }: { serial: string; adbPort: number }) {
  const python = spawn(await peerPython(), [join(import.meta.dirname, 'driver.py'), serial], {
    env: {
      ...process.env,
      ANDROID_ADB_SERVER_HOST: '127.0.0.1',
      ANDROID_ADB_SERVER_PORT: String(adbPort),
      PYTHONUTF8: '1',
    },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(python, 'exit');
  const replies = createInterface(python.stdout)[Symbol.asyncIterator]();

  async function reply<T>(operation: string): Promise<Timed<T>> {
    const line = await replies.next();
    const { error, ...timed } = line.done ? { error: 'it ended; its reason is printed above' } : JSON.parse(line.value);
    if (error) throw new Error(`uiautomator2 failed to ${operation}: ${error}`);
    return timed;
  }

  function call<T>(operation: string, ...args: unknown[]): Promise<Timed<T>> {
    python.stdin.write(`${JSON.stringify([operation, args])}\n`);
    return reply(operation);
  }

  await reply('connect');
  return {
    open: (app: string, activity?: string) => call('open', app, activity),
    tap: (x: number, y: number) => call('tap', x, y),
    click: (selector: Selector) => call('click', selector),
    waitFor: (selector: Selector) => call('waitFor', selector),
    /** The screen as uiautomator's XML. */
    dump: () => call<string>('dump'),
    setText: (selector: Selector, text: string) => call('setText', selector, text),
    getText: (selector: Selector) => call<string>('getText', selector),
    /** A key code, or a name such as `back`. */
    press: (key: number | string) => call('press', key),
    /** Takes a screenshot and returns its width and height. */
    screenshot: () => call<[number, number]>('screenshot'),
    /** Ends its server on the phone, which releases UiAutomation. */
    async stop() {
      const timed = await call('stop').finally(() => python.stdin.end());
      await exited;
      return timed;
    },
  };
}
