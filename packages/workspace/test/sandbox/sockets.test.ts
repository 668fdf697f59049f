import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { runCommand } from '../../src/sandbox/index.ts';
import { socketsInView } from '../../src/sandbox/linux/sockets.ts';
import { folderWith, isSleeping, sandboxWith, serve, startJob, timeoutMs, uniqueSeconds } from './fixtures.ts';

afterEach(() => vi.unstubAllEnvs());

async function listenAt(path: string) {
  const server = createServer((socket) => socket.end('reached\n')).listen(path);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return path;
}

test('only a command that asks for Unix sockets can use one of its own', async () => {
  const { run } = await sandboxWith();
  const talk = `socat UNIX-LISTEN:own.sock SYSTEM:'echo own' & socat -u UNIX-CONNECT:own.sock,retry=200,interval=0.05 -`;
  expect((await run(talk, { unixSockets: true })).tail).toBe('own\n');
  expect((await run('socat -u UNIX-CONNECT:own.sock -')).tail).toContain('Operation not permitted');
});

test("the machine's sockets stay out of reach, wherever they lie", async () => {
  const [hidden, readable, writable] = [folderWith(), folderWith({ 'deep/a': '' }), folderWith()];
  const toolchain = folderWith({ 'bin/tool': '#!/bin/sh', 'lib/a': '' });
  vi.stubEnv('PATH', `${toolchain}/bin:${process.env.PATH}`);
  const { run, workspace } = await sandboxWith();
  const folders = [hidden, readable, writable, workspace, join(toolchain, 'lib')];
  const paths = await Promise.all(folders.map((folder) => listenAt(join(folder, 'a [b].sock'))));
  renameSync(await listenAt(join(writable, 'new.sock')), join(writable, 'renamed.sock'));
  const relative = startJob(`process.chdir('${readable}/deep');
    (await import('node:net')).createServer((s) => s.end('reached\\n')).listen('relative.sock', () => console.log('up'));`);
  await once(relative.stdout, 'data');
  const abstract = await listenAt(`\0slipway-${randomUUID()}`);
  const all = [...paths, join(writable, 'renamed.sock'), join(readable, 'deep/relative.sock'), abstract];

  const connect = `"${process.execPath}" -e '
    for (const path of JSON.parse(process.env.ALL)) {
      net.connect(path).on("error", () => console.log("refused")).on("data", () => console.log("reached"));
    }'`;
  const env = { ALL: JSON.stringify(all) };
  expect((await runCommand(connect, { cwd: '/', env, timeoutMs })).tail).toBe('reached\n'.repeat(all.length));
  const inside = await run(connect, {
    env,
    unixSockets: true,
    readable: [readable, process.execPath],
    writable: [writable],
  });
  expect(inside.tail).toBe('refused\n'.repeat(all.length));
});

test('a socket is found in a system folder, which is in view without being named', async () => {
  const path = await listenAt(join(folderWith(), 'daemon.sock'));
  const walls = { hidden: ['/run', '/var'], readable: [], writable: [], readOnly: [], hosts: [], unixSockets: true };
  expect(await socketsInView(walls)).toContain(path);
});

test('the other walls stand', async () => {
  const [outside, allowed, denied] = [folderWith({ a: 'secret' }), await serve('allowed'), await serve('denied')];
  const { run, workspace } = await sandboxWith({ locked: 'locked' }, [allowed]);
  const seconds = uniqueSeconds();
  const script = `
    test ! -e ${outside}/a; test ! -w /proc/sys/kernel/hostname; test ! -e /proc/${process.pid}/environ
    grep -Eq 'CapPrm:\\s+0+$' /proc/self/status
    (umount locked; echo changed >locked) 2>/dev/null && exit 1
    curl -fs http://${denied} && exit 1
    curl -fs --noproxy '*' http://${allowed} && exit 1
    setsid sleep ${seconds} >/dev/null 2>&1 &
    curl -fs http://${allowed}`;
  const result = await run(script, { unixSockets: true, readOnly: [join(workspace, 'locked')] });
  expect(result).toMatchObject({ exitCode: 0, tail: 'allowed' });
  expect(readFileSync(join(workspace, 'locked'), 'utf8')).toBe('locked');
  await expect.poll(() => isSleeping(seconds), { timeout: timeoutMs }).toBe(false);
});
