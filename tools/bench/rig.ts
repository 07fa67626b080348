import { Agent, request } from 'node:http';
import { type Gateway, type Json, startGateway } from '../../tests/support/gateway.ts';
import { type Phone, startPhone } from '../../tests/support/phone.ts';

export interface Row {
  name: string;
  /** Rows of one name that have this are printed side by side. */
  column?: string;
  /** The median, for a time. */
  value: number;
  unit: string;
  p99?: number;
  /** The median of the time that the phone spent inside Android, and of the rest. */
  android?: number;
  ours?: number;
  atMost?: number;
  atLeast?: number;
}

/** What each file in sections/ exports as its default. */
export interface Section {
  title: string;
  run(rig: Rig, report: (row: Row) => void): Promise<void>;
}

/** A simulated phone behind a real adb server, shared by all sections, and a new gateway for each. */
export interface Rig {
  phone: Phone;
  gateway: Gateway;
  /** Calls a route over a kept-alive connection. It must succeed. */
  rest(route: string, body?: unknown): Promise<Answer>;
}

export interface Answer {
  bytes: Buffer;
  json(): Json;
  /** Android's share, in milliseconds. */
  android: number;
}

export const bootPhone = (): Promise<Phone> => startPhone();

export async function withRig(phone: Phone, work: (rig: Rig) => Promise<void>, env = {}): Promise<void> {
  const gateway = await startGateway(phone.adb, env);
  // Not fetch: its own half millisecond would count as ours.
  const agent = new Agent({ keepAlive: true });
  const base = gateway.url();
  const rest = (route: string, body: unknown = {}): Promise<Answer> =>
    new Promise((resolve, reject) => {
      const call = request(`${base}/api/${route}`, { method: 'POST', agent }, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.on('end', () => {
          const bytes = Buffer.concat(chunks);
          const failed = response.statusCode !== 200 || bytes.toString('utf8', 0, 16) === '{"success":false';
          if (failed) return reject(new Error(`${route} failed: ${bytes}`));
          const android = Number(/android;dur=([\d.]+)/.exec(String(response.headers['server-timing']))?.[1] ?? 0);
          resolve({ bytes, android, json: () => JSON.parse(bytes.toString()) });
        });
      });
      call.on('error', reject).end(JSON.stringify(body));
    });
  try {
    await work({ phone, gateway, rest });
  } finally {
    agent.destroy();
    await gateway.stop();
  }
}
