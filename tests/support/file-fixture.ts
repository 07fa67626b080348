import { afterAll } from 'vitest';
import { startGateway } from './gateway.ts';
import { startPhone } from './phone.ts';

/** A phone and its gateway, which last until the calling file's tests are over. */
export async function phoneAndGateway(env: Record<string, string> = {}) {
  const phone = await startPhone();
  afterAll(phone.stop);
  const gateway = await startGateway(phone.adb, env);
  afterAll(gateway.stop);
  return { phone, gateway };
}
