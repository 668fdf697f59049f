/** The few messages of PostgreSQL's protocol that the gateway must understand. */
import type { Socket } from 'node:net';

export const TLS_REQUEST = 80_877_103;
export const GSS_REQUEST = 80_877_104;
export const CANCEL_REQUEST = 80_877_102;
/** The server's own limit for a startup message. */
const MAX_MESSAGE_BYTES = 10_000;

/** Reads exactly so many bytes, and leaves the rest in the socket. */
export async function take(socket: Socket, size: number): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(size);
    if (bytes?.length === size) return bytes;
    if (bytes || socket.destroyed || socket.readableEnded) throw new Error('The connection ended early.');
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        socket.off('readable', wake).off('close', wake);
        resolve();
      };
      socket.on('readable', wake).on('close', wake);
    });
  }
}

/** Reads a length and the body that it announces. */
export async function takeBody(socket: Socket): Promise<Buffer> {
  const size = (await take(socket, 4)).readInt32BE() - 4;
  if (size < 4 || size > MAX_MESSAGE_BYTES) throw new Error('This is not the PostgreSQL protocol.');
  return take(socket, size);
}

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

/** A client's first messages have no type. */
export function message(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function strings(texts: readonly string[]): Buffer {
  return Buffer.from(`${texts.map((text) => `${text}\0`).join('')}\0`, 'latin1');
}

export function refusal(text: string): Buffer {
  return message('E', strings(['SFATAL', 'VFATAL', 'C28000', `M${text}`]));
}

/**
 * The startup message to send on, or null unless it asks for `name` as both user and database. It is written afresh, so
 * that the server cannot read it in another way than this did.
 */
export function admit(body: Buffer, name: string): Buffer | null {
  const text = body.toString('latin1', 4);
  if (body.readUInt16BE() !== 3 || !/^([^\0]+\0[^\0]*\0)+\0$/.test(text)) return null;
  const settings = new Map(text.matchAll(/([^\0]+)\0([^\0]*)\0/g).map(([, key = '', value = '']) => [key, value]));
  const asked = [settings.get('user'), settings.get('database') || name];
  if (asked.some((value) => value !== name) || settings.has('replication')) return null;
  return message('', body.subarray(0, 4), strings([...settings.set('database', name)].flat()));
}
