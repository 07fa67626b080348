import { useEffect, useState } from 'preact/hooks';
import { type Run, sentenceOf } from './control.ts';

/** The phone says nothing when it is locked or unplugged, so a page that is being looked at asks. */
const REFRESH_MS = 2500;

export const MAIN = 'main';

export interface Device {
  serial: string;
  state: string;
  model?: string;
}

/** The reply of `status`. */
export interface DisplayState {
  status: 'running' | 'stopped';
  device: string;
  display: string;
  display_id: number;
  width: number;
  height: number;
  dpi: number;
  mode: string;
  sdk: number;
  awake: boolean;
  locked: boolean;
  app?: string;
  holds?: Record<string, boolean>;
}

export interface Phone {
  devices: Device[];
  /** Missing until the phone has answered. */
  main?: DisplayState;
  displays: DisplayState[];
  trouble?: string;
}

async function lookUp(run: Run, chosen: string | undefined): Promise<Phone> {
  const { devices = [] } = await run<{ devices: Device[] }>('devices');
  let main = await run<DisplayState>('status', { device: chosen, display: MAIN });
  if (main.error?.code === 'several_devices') {
    main = await run('status', { device: devices.find(({ state }) => state === 'device')?.serial, display: MAIN });
  }
  if (!main.success) return { devices, displays: [], trouble: sentenceOf(main) };
  const { displays = [] } = await run<{ displays: DisplayState[] }>('displays', { device: main.device });
  return { devices, main: main as DisplayState, displays };
}

/** The phone and its displays, looked up while `active`, and at once when `changes` does. */
export function usePhone(run: Run, device: string | undefined, active: boolean, changes: unknown): Phone {
  const [phone, setPhone] = useState<Phone>({ devices: [], displays: [] });
  useEffect(() => {
    let current = active;
    const refresh = async () => {
      const found = current ? await lookUp(run, device) : undefined;
      if (!found || !current) return;
      setPhone(found);
      setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      current = false;
    };
  }, [run, device, active, changes]);
  return phone;
}
