import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import {
  openSandbox,
  type SandboxOptions,
  type SandboxRunOptions,
  SERVICE_ADDRESS,
} from '../../../src/sandbox/index.ts';
import { startSandbox } from '../../../src/sandbox/sandbox.ts';
import { folderWith, isSleeping, serve, timeoutMs, uniqueSeconds } from '../fixtures.ts';
import { readProfile } from './seatbelt.ts';
import { standInForMac } from './stand-ins.ts';

vi.hoisted(() => Object.defineProperty(process, 'platform', { value: 'darwin' }));
afterEach(() => vi.unstubAllEnvs());

async function onMac(files: Record<string, string> = {}, options: Partial<SandboxOptions> = {}) {
  const profile = standInForMac();
  const [workspace, scratch] = [folderWith(files), folderWith()];
  const sandbox = await startSandbox({ workspace, scratch, hosts: [], ...options });
  onTestFinished(() => sandbox.close());
  const run = (command: string, more: Partial<SandboxRunOptions> = {}) => sandbox.run(command, { timeoutMs, ...more });
  return { run, profile, workspace, scratch };
}

const listen = async () => Number((await serve('', SERVICE_ADDRESS)).split(':')[1]);

test('the profile opens its own and lent folders, and locks files whatever their names', async () => {
  const name = `test/[id] it's "odd" \\ $(x)) *.js`;
  const { run, profile, workspace, scratch } = await onMac({ [name]: '' });
  const [readable, writable, locked] = [folderWith(), folderWith(), join(workspace, name)];
  const result = await run('pwd; echo "$A"', {
    readOnly: [locked],
    readable: [readable],
    writable: [writable],
    env: { A: 'a' },
  });
  expect(result).toMatchObject({ exitCode: 0, tail: `${workspace}\na\n` });

  const allows = profile();
  const operations = ['file-read-data', 'file-write-data', 'file-write-create', 'file-write-unlink'];
  const rights = (path: string) => operations.map((operation) => Number(allows(operation, path))).join('');
  for (const folder of [
    `${workspace}/test`,
    `${workspace}/.git/hooks`,
    writable,
    `${scratch}/home`,
    `${scratch}/tmp`,
  ]) {
    expect(rights(`${folder}/a`), folder).toBe('1111');
  }
  for (const path of [locked, `${readable}/a`, `${scratch}/launch/a`, '/usr/bin/git'])
    expect(rights(path), path).toBe('1000');
  for (const path of [`${homedir()}/.ssh/key`, `${folderWith()}/a`]) expect(rights(path), path).toBe('0000');
  expect(allows('file-write-unlink', `${workspace}/test`)).toBe(false);
});

test("the profile closes the machine's servers, other processes and the keychain", async () => {
  const [service, lent, other] = [await listen(), await listen(), await listen()];
  const { run, profile } = await onMac({}, { servicePorts: [service] });
  const proxy = Number((await run('echo "$CLOUDSDK_PROXY_PORT"', { hosts: [`${SERVICE_ADDRESS}:${lent}`] })).tail);

  const allows = profile();
  const reaches = (port: number) => allows('network-outbound', `tcp localhost:${port}`);
  expect([proxy, service, lent, 7002, other, 7000, 7001].filter(reaches)).toEqual([proxy, service, lent, 7002]);
  expect(allows('network-bind', 'tcp localhost:7002')).toBe(true);
  expect(allows('network-outbound', 'tcp example.test:443')).toBe(false);
  expect(allows('network-outbound', 'udp localhost:53')).toBe(false);
  expect(allows('sysctl-read', 'kern.procargs2')).toBe(false);
  expect(['others', 'same-sandbox'].map((target) => allows('process-info-pidinfo', target))).toEqual([false, true]);
  expect(allows('mach-lookup', 'com.apple.SecurityServer')).toBe(false);
});

test.each([false, true])("Unix sockets are a browser's, and only in new folders (%s)", async (unixSockets) => {
  const { run, profile, workspace, scratch } = await onMac();
  await run('true', { unixSockets });
  const allows = profile();
  const sockets = [`${scratch}/tmp/a`, `${workspace}/a`, '/opt/daemon.sock'];
  expect(sockets.map((path) => allows('network-outbound', path))).toEqual([unixSockets, false, false]);
  expect(allows('mach-register', 'org.chromium.Chromium.MachPortRendezvousServer.7')).toBe(unixSockets);
});

test('processes that leave the group, or drop their environment, end with the command', async () => {
  const { run } = await onMac();
  const [detached, bare] = [uniqueSeconds(), uniqueSeconds()];
  await run(`exec >/dev/null 2>&1; setsid sleep ${detached} & (exec -c sleep ${bare}) &
    for pid in $(jobs -p); do until grep -q ^sleep /proc/$pid/comm; do sleep 0.05; done; done`);
  await expect.poll(() => [detached, bare].filter(isSleeping), { timeout: 30_000 }).toEqual([]);
});

test('a path that a rule cannot name is refused', async () => {
  const { run, workspace } = await onMac({ 'a\u0001': '' });
  await expect(run('true', { readOnly: [join(workspace, 'a\u0001')] })).rejects.toThrow('control characters');
  await expect(run('true', { readable: [join(folderWith({ '*/a': '' }), '*')] })).rejects.toThrow(
    'Rename it without *',
  );
});

test("nothing starts if the machine's servers cannot be listed", async () => {
  standInForMac({ netstat: '#!/bin/sh' });
  await expect(startSandbox({ workspace: folderWith(), scratch: folderWith(), hosts: [] })).rejects.toThrow(
    'which servers run',
  );
});

test('a Mac whose walls do not hold is refused, with each wall that failed', async () => {
  // Stands for Python's call to the kernel, whose last argument is the process.
  standInForMac({ python3: '#!/bin/sh\ngrep -qa CANARY=made-up /proc/$3/environ' });
  const opening = openSandbox({ workspace: folderWith(), scratch: folderWith(), hosts: [] });
  const { message } = await opening.then(
    () => new Error('It opened.'),
    (error: Error) => error,
  );

  expect(message).toContain('failed its check on this Mac');
  // The proxy's list of hosts and the ending of strays need no Seatbelt.
  expect(message.match(/^- .*/gm)).toEqual(Array(9).fill(expect.stringContaining('A command was able to')));
  expect(message).not.toMatch(/not listed|process running/);
});

test.each(['(allow file-reed*)', '(allow signal', '(deny network-outbound (remote tcp "127.0.0.1:1"))'])(
  'the stand-in refuses %s',
  (rule) => expect(() => readProfile(`(version 1) ${rule}`)).toThrow(),
);
