import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { type RunOptions, runCommand } from '../../src/sandbox/index.ts';
import { MAX_TAIL } from '../../src/sandbox/output.ts';
import { folderWith, isSleeping, sandboxWith, startJob, timeoutMs, uniqueSeconds } from './fixtures.ts';

async function unwalled() {
  const workspace = folderWith();
  const run = (command: string, options: Partial<RunOptions> = {}) =>
    runCommand(command, { cwd: workspace, timeoutMs, ...options });
  return { workspace, run };
}

const eventually = (check: () => void) => vi.waitFor(check, { timeout: timeoutMs, interval: 100 });

describe.each([
  ['a sandboxed command', sandboxWith],
  ['an unwalled command', unwalled],
])('%s', (_, open) => {
  test('starts in its folder, and stops at the first failure, in a pipeline too', async () => {
    const { run, workspace } = await open();
    expect(await run('pwd; (exit 7) | cat; echo late')).toEqual({ ended: 'exit', exitCode: 7, tail: `${workspace}\n` });
  });

  test('gets its variables as text', async () => {
    const value = `it's "$(echo x)" \`echo y\` \\ !\nß`;
    const { run } = await open();
    expect((await run('printf %s "$VALUE"', { env: { VALUE: value } })).tail).toBe(value);
  });

  test('gets megabytes on stdin, gives them back as one line, and can open /dev/stderr', async () => {
    const line = 'é'.repeat(3_000_000);
    const seen: string[] = [];
    const onLine = (text: string, stream: string) => seen.push(`${stream} ${text === line ? 'the line' : text}`);
    const { run } = await open();
    await run('cat /dev/stdin; printf last >/dev/stderr', { stdin: `${line}\n`, onLine });
    expect(seen.sort()).toEqual(['stderr last', 'stdout the line']);
    expect((await run('true', { stdin: line })).exitCode).toBe(0);
  });

  test('keeps the end of a 100 MB log', async () => {
    const { run } = await open();
    const { tail } = await run('head -c 100000000 /dev/zero; echo failed here');
    expect([tail.length, tail.slice(-12)]).toEqual([MAX_TAIL, 'failed here\n']);
  });

  test('is ended for taking too long, or for silence', async () => {
    const { run } = await open();
    expect(await run('sleep 300', { timeoutMs: 100 })).toMatchObject({ ended: 'timeout', exitCode: null });
    expect(await run('sleep 300', { idleMs: 100 })).toMatchObject({ ended: 'idle', exitCode: null });
  });

  test('is ended with its children when aborted, even if they ignore TERM', async () => {
    const [seconds, controller] = [uniqueSeconds(), new AbortController()];
    const { run } = await open();
    const result = run(`trap '' TERM; sleep ${seconds} & wait`, { signal: controller.signal });
    await eventually(() => expect(isSleeping(seconds)).toBe(true));
    controller.abort();
    expect((await result).ended).toBe('aborted');
    await eventually(() => expect(isSleeping(seconds)).toBe(false));
  });

  test('does not start once aborted', async () => {
    const { run, workspace } = await open();
    expect((await run('touch ran', { signal: AbortSignal.abort() })).ended).toBe('aborted');
    expect(existsSync(join(workspace, 'ran'))).toBe(false);
  });

  test('is ended when its listener throws', async () => {
    const { run } = await open();
    const onLine = () => JSON.parse('not JSON');
    await expect(run('echo line; sleep 300', { onLine, timeoutMs: Infinity })).rejects.toThrow(SyntaxError);
  });

  test('is refused when no shell could take it', async () => {
    const { run } = await open();
    await expect(run(`: ${'a'.repeat(200_000)}`)).rejects.toThrow('Move the long part into a file');
    await expect(run('true', { env: { BIG: 'a'.repeat(200_000) } })).rejects.toThrow('The variable BIG is longer');
    await expect(run('true', { env: { 'A;B': '' } })).rejects.toThrow('cannot name a variable');
    await expect(run('true\0')).rejects.toThrow('NUL');
    expect((await run(`: "${"'".repeat(99_000)}"`)).exitCode).toBe(0);
  });
});

test('output keeps a command from counting as idle', async () => {
  const { run } = await unwalled();
  expect((await run('for i in {1..15}; do echo; sleep 0.2; done', { idleMs: 2500 })).ended).toBe('exit');
});

test('nothing outlives a sandboxed command, not even a new session that holds stdout', async () => {
  const seconds = uniqueSeconds();
  const { run } = await sandboxWith();
  const child = `setsid sh -c 'trap "" TERM; touch up; exec sleep ${seconds}' &`;
  const result = await run(`${child} until test -e up; do sleep 0.05; done; sleep 0.1; echo done`);
  expect(result).toEqual({ ended: 'exit', exitCode: 0, tail: 'done\n' });
  expect(isSleeping(seconds)).toBe(false);
});

test('nothing outlives a command that is ended while the walls are still going up', async () => {
  const seconds = uniqueSeconds();
  const files = Array.from({ length: 150 }, (_, index) => `test/${index}`);
  const { run, workspace } = await sandboxWith(Object.fromEntries(files.map((file) => [file, 'locked'])));
  await run(`sleep ${seconds}`, { timeoutMs: 100, readOnly: files.map((file) => join(workspace, file)) });
  expect(isSleeping(seconds)).toBe(false);
});

test('an unwalled command gets only the variables it is given', async () => {
  const { run } = await unwalled();
  const { tail } = await run('env', { env: { ONLY: 'this' } });
  expect(tail.split('\n').filter((line) => !/^(PWD=|SHLVL=|_=|$)/.test(line))).toEqual(['ONLY=this']);
});

test('a server that an unwalled command leaves behind outlives the job, and can still log', async () => {
  const cwd = folderWith();
  const server = 'until test -e go; do sleep 0.1; done; seq 200000 && seq 200000 >&2 && touch alive';
  const command = JSON.stringify(`nohup timeout 120 sh -c '${server}' &`);
  const job = startJob(`await slipway.runCommand(${command}, ${JSON.stringify({ cwd, timeoutMs })});`);
  expect(await once(job, 'exit')).toEqual([0, null]);

  writeFileSync(join(cwd, 'go'), '');
  await eventually(() => expect(existsSync(join(cwd, 'alive'))).toBe(true));
});

test.each([
  ['sandboxed', '(await slipway.openSandbox({ workspace: cwd, scratch, hosts: [] })).run'],
  ['unwalled', 'slipway.runCommand'],
])('a cancelled job ends, and takes its %s command with it', async (_, run) => {
  const seconds = uniqueSeconds();
  const job = startJob(`
    const [cwd, scratch] = ${JSON.stringify([folderWith(), folderWith()])};
    await ${run}("trap '' TERM; sleep ${seconds}", { cwd, timeoutMs: ${timeoutMs} });`);
  await eventually(() => expect(isSleeping(seconds)).toBe(true));
  job.kill('SIGTERM');
  expect(await once(job, 'exit')).toEqual([null, 'SIGTERM']);
  await eventually(() => expect(isSleeping(seconds)).toBe(false));
});
