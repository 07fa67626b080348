import type { PhoneSource } from '../transport.ts';
import { LocalTransport } from './local-transport.ts';

/** The one phone of a gateway that runs on it. */
export function thisPhone(dexFile: string): PhoneSource {
  return {
    list: async () => [{ serial: 'local', state: 'device' }],
    transport: () => new LocalTransport(dexFile),
    close() {},
  };
}
