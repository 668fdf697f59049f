import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openSandbox, type SandboxOptions, SERVICE_ADDRESS } from '../../src/sandbox/index.ts';
import { folderWith, timeoutMs } from './fixtures.ts';

/** A server that speaks first, as some databases do, and then echoes. */
async function service(greeting: string) {
  const seen = { connections: 0 };
  const server = createServer((socket) => {
    seen.connections += 1;
    socket.on('error', () => socket.destroy()).write(`${greeting}\n`);
    socket.pipe(socket);
  }).listen(0, SERVICE_ADDRESS);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port, seen };
}

async function open(options: Partial<SandboxOptions>) {
  const sandbox = await openSandbox({ workspace: folderWith(), scratch: folderWith(), hosts: [], ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

const talk = (port: number) => `exec 3<>/dev/tcp/127.0.0.1/${port}; read a <&3; echo hi >&3; read b <&3; echo $a $b`;

test.each([false, true])('services answer at once, and no other port does (unixSockets: %s)', async (unixSockets) => {
  const [first, second, other] = [await service('first'), await service('second'), await service('other')];
  const sandbox = await open({ servicePorts: [first.port, second.port, first.port] });
  const run = (command: string) => sandbox.run(command, { timeoutMs, unixSockets });

  expect((await run(`${talk(second.port)}; ${talk(first.port)}; wait`)).tail).toBe('second hi\nfirst hi\n');
  expect((await run(talk(other.port))).tail).toContain('Connection refused');
  expect((await run(`curl -fsS http://${SERVICE_ADDRESS}:${other.port}`)).tail).toContain('403');
  expect([first, second, other].map(({ seen }) => seen.connections)).toEqual([1, 1, 0]);
});

test.each([0, 80, 1080, 3128, 5432.5, 65_536, Number.NaN])('port %d is refused', async (port) => {
  await expect(open({ servicePorts: [port] })).rejects.toThrow(`cannot pass on port ${port}`);
});

test("every command gets the sandbox's variables, and its own win", async () => {
  const sandbox = await open({ env: { A: "it's $shared", B: 'shared' } });
  expect((await sandbox.run('echo "$A, $B"', { timeoutMs, env: { B: 'own' } })).tail).toBe("it's $shared, own\n");
  await expect(open({ env: { 'A;B': '' } })).rejects.toThrow('cannot name a variable');
});
