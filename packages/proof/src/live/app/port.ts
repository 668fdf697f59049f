import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

const CLOSING_TRIES = 30;
const PAUSE_MS = 100;

/** Keeps `last` if it is still free, so that a page that shows its own address looks the same on both sides. */
export async function freePort(last?: number): Promise<number> {
  if (last !== undefined && !(await isListening(last))) return last;
  const server = createServer().listen(0);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A container's port closes a moment after its command has ended. */
export async function fallsSilent(port: number): Promise<boolean> {
  for (let tries = 0; tries < CLOSING_TRIES; tries++) {
    if (!(await isListening(port))) return true;
    await delay(PAUSE_MS);
  }
  return false;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, 'localhost');
  return new Promise<boolean>((resolve) => {
    socket.on('connect', () => resolve(true)).on('error', () => resolve(false));
  }).finally(() => socket.destroy());
}
