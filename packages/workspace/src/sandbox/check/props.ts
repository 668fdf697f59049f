import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { createServer as createHttpServer } from 'node:http';
import { type AddressInfo, createServer, type ListenOptions, type Server, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { SERVICE_ADDRESS } from '../services.ts';

const FILES = ['hidden/file', 'lent/file', 'workspace/test/[id].js'];

/** The files, servers and process on which the walls are tried. Nothing else of the machine's is touched. */
export interface Props {
  root: string;
  /** Web servers: one that the sandbox may reach, one that it may not, and one on the machine's 127.0.0.1. */
  ports: { allowed: number; denied: number; local: number };
  /** A server that keeps each connection open. */
  service: { port: number; connections: Socket[] };
  /** A process with `CANARY=made-up` in its environment. */
  neighbour: number | undefined;
}

/** All of it ends with `stack`. */
export async function setUpProps(stack: AsyncDisposableStack): Promise<Props> {
  // Not in TMPDIR, whose path on a Mac leaves little room for a socket's.
  const root = await realpath(await mkdtemp('/tmp/slipway-check-'));
  stack.defer(() => rm(root, { recursive: true, force: true }));
  for (const file of FILES.map((path) => join(root, path))) {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, 'made-up\n');
  }

  async function listen(server: Server, where: ListenOptions, connections: Socket[] = []): Promise<Server> {
    server.on('connection', (socket) => connections.push(socket.on('error', () => socket.destroy())));
    await once(server.listen(where), 'listening');
    stack.defer(() => {
      server.close();
      for (const socket of connections) socket.destroy();
    });
    return server;
  }
  async function serve(server: Server, host: string, connections?: Socket[]): Promise<number> {
    return ((await listen(server, { host, port: 0 }, connections)).address() as AddressInfo).port;
  }
  const web = (host: string): Promise<number> =>
    serve(
      createHttpServer((_, response) => response.end()),
      host,
    );

  for (const folder of ['hidden', 'lent']) await listen(createServer(), { path: join(root, folder, 'socket') });
  const connections: Socket[] = [];
  const port = await serve(
    createServer((socket) => socket.resume().write('hello\n')),
    SERVICE_ADDRESS,
    connections,
  );
  const ports = {
    allowed: await web(SERVICE_ADDRESS),
    denied: await web(SERVICE_ADDRESS),
    local: await web('127.0.0.1'),
  };

  const neighbour = spawn(process.execPath, ['-e', 'process.stdin.resume()'], { env: { CANARY: 'made-up' } });
  stack.defer(() => void neighbour.kill());
  await once(neighbour, 'spawn');
  return { root, ports, service: { port, connections }, neighbour: neighbour.pid };
}
