import type { DeviceClient } from '@devicefarmer/adbkit';
import { ByteQueue } from '../link/byte-queue.ts';
import type { PhoneProcess, ProcessOutput } from '../transport.ts';

/** adb's shell protocol, which adbkit lacks: packets of a kind, a little-endian length and the data. */
const Kind = { stdin: 0, stdout: 1, stderr: 2, exit: 3, closeStdin: 4 } as const;
const HEADER_BYTES = 5;
/** A service name's length must fit four hex digits. */
export const MAX_COMMAND_BYTES = 60_000;

export function packet(kind: number, data: Buffer): Buffer {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeUInt8(kind);
  header.writeUInt32LE(data.length, 1);
  return Buffer.concat([header, data]);
}

/** Returns a function that takes the stream's chunks. */
export function packetReader(deliver: (kind: number, data: Buffer) => void): (chunk: Buffer) => void {
  const queue = new ByteQueue();
  let header: Buffer | undefined;
  return (chunk) => {
    queue.push(chunk);
    for (;;) {
      header ??= queue.take(HEADER_BYTES);
      const data = header && queue.take(header.readUInt32LE(1));
      if (!header || !data) return;
      const kind = header.readUInt8();
      header = undefined;
      deliver(kind, data);
    }
  };
}

/** Runs the command with pipes and no terminal, so that bytes pass unchanged. */
export async function spawnShell(device: DeviceClient, command: string, output: ProcessOutput): Promise<PhoneProcess> {
  const connection = await device.transport();
  const { parser } = connection;
  try {
    const service = Buffer.from(`shell,v2,raw:${command}`);
    connection.write(Buffer.concat([Buffer.from(service.length.toString(16).padStart(4, '0')), service]));
    if ((await parser.readAscii(4)) !== 'OKAY') await parser.readError();
  } catch (error) {
    connection.destroy();
    throw error;
  }
  const socket = parser.raw();
  let code: number | undefined;
  socket.on(
    'data',
    packetReader((kind, data) => {
      if (kind === Kind.stdout) output.stdout(data);
      else if (kind === Kind.stderr) output.stderr(data);
      else if (kind === Kind.exit) {
        code = data[0];
        socket.destroy();
      }
    }),
  );
  socket.on('error', () => socket.destroy());
  socket.once('close', () => output.exit(code));
  socket.resume();
  return {
    write: (bytes) => void socket.write(packet(Kind.stdin, bytes)),
    endInput: () => void socket.write(packet(Kind.closeStdin, Buffer.alloc(0))),
    disconnect: () => void socket.destroy(),
  };
}
