import { setTimeout as sleep } from 'node:timers/promises';
import type { Gateway, Json } from '../gateway.ts';
import type { Dice } from './dice.ts';

/** Well past the gateway's default deadline. It only ends a hang. */
const HANG_MS = 90_000;
const SIZE = { width: 480, height: 800, dpi: 160 };

/** One call, and what its caller was told. */
export interface Told {
  route: string;
  display: string;
  /** `ok`, an error's code, or from a gateway that was killed: `not_sent` or `no_answer`. */
  outcome: string;
  message?: string;
  /** Each tap has a point of its own, by which the phone's record is searched for it. */
  point?: string;
}

let taps = 0;

/** Works on one display through REST, and notes every answer. */
export class Agent {
  readonly told: Told[] = [];
  readonly display: string;
  readonly app: string | undefined;
  readonly #gateway: Gateway;
  readonly #dice: Dice;

  constructor(gateway: Gateway, dice: Dice, display: string, app?: string) {
    this.#gateway = gateway;
    this.#dice = dice;
    this.display = display;
    this.app = app;
  }

  async work(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      const step = this.#dice.pick([
        () => this.tap(),
        () => this.tap({ duration_ms: 20 + this.#dice.below(200) }),
        () => this.tap({ observe: true }),
        // The deadline can pass at any point: in the queue, during the press, or during the observation.
        () => this.tap({ observe: true, duration_ms: this.#dice.below(200), deadline_ms: 100 + this.#dice.below(300) }),
        () => this.#call('dump_ui'),
        () => this.#call('screenshot', { scale: 0.25 }),
      ]);
      const worked = await step();
      await sleep(this.#dice.below(worked ? 30 : 400));
      if (!worked && !stop.aborted) await this.open();
    }
  }

  async open(): Promise<boolean> {
    if (!this.app) return this.#call('status');
    return (await this.#call('start', SIZE)) && this.#call('launch', { package: this.app, take: true });
  }

  tap(fields = {}): Promise<boolean> {
    const [x, y] = [20 + (taps % 200), 400 + (Math.floor(taps++ / 200) % 200)];
    return this.#call('click', { x, y, ...fields }, `${x},${y}`);
  }

  async #call(route: string, fields = {}, point?: string): Promise<boolean> {
    const told: Told = { route, display: this.display, outcome: 'ok', point };
    const init = { headers: { accept: 'application/json' }, signal: AbortSignal.timeout(HANG_MS) };
    try {
      const response = await this.#gateway.post(route, { display: this.display, ...fields }, init);
      const isImage = response.headers.get('content-type')?.startsWith('image/');
      const reply: Json = await (isImage ? response.arrayBuffer() : response.json());
      if (!isImage && !reply.success) Object.assign(told, { outcome: reply.error.code, message: reply.message });
    } catch (error) {
      const refused = (error as Json).cause?.code === 'ECONNREFUSED';
      told.outcome = init.signal.aborted ? 'hung' : refused ? 'not_sent' : 'no_answer';
    }
    this.told.push(told);
    return told.outcome === 'ok';
  }
}
