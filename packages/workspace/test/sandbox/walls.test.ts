import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { inheritEnvironment } from '../../src/sandbox/environment.ts';
import { viewOfMachine } from '../../src/sandbox/view.ts';
import { MAX_READ_ONLY } from '../../src/sandbox/walls.ts';
import { folderWith, sandboxWith, serve, uniqueSeconds } from './fixtures.ts';

afterEach(() => vi.unstubAllEnvs());

describe('the environment', () => {
  test('holds nothing of the job but what is on the list', async () => {
    for (const name of ['GITHUB_TOKEN', 'GITHUB_ENV', 'INPUT_KEY', 'ACTIONS_RUNTIME_TOKEN', 'NPM_TOKEN']) {
      vi.stubEnv(name, 'made-up-secret');
    }
    vi.stubEnv('PIP_INDEX_URL', 'https://user:made-up-secret@registry.example.test/');
    vi.stubEnv('NPM_CONFIG_REGISTRY', 'https://registry.example.test/');
    const { run } = await sandboxWith();
    const { tail } = await run('env');
    expect(tail).not.toContain('made-up-secret');
    expect(tail.split('\n')).toEqual(
      expect.arrayContaining(['CI=true', 'NPM_CONFIG_REGISTRY=https://registry.example.test/']),
    );
  });

  test("a command's variables take effect only inside", async () => {
    const outside = folderWith();
    const { run, workspace } = await sandboxWith({ 'rc.sh': `touch ${outside}/escaped 2>/dev/null; echo read` });
    expect((await run('true', { env: { BASH_ENV: join(workspace, 'rc.sh') } })).tail).toBe('read\n');
    expect(readdirSync(outside)).toEqual([]);
  });

  test('HOME and TMPDIR last for a sandbox, and the next one starts afresh', async () => {
    const [first, second] = [await sandboxWith(), await sandboxWith()];
    const { tail: files } = await first.run('touch ~/a $TMPDIR/b; echo ~/a $TMPDIR/b');
    expect((await first.run(`ls ${files}`)).exitCode).toBe(0);
    expect((await second.run(`for f in ~/a $TMPDIR/b ${files.trim()}; do test ! -e $f; done`)).exitCode).toBe(0);
  });

  test('other processes are out of sight', async () => {
    const seconds = uniqueSeconds();
    const neighbour = spawn('sleep', [seconds]);
    onTestFinished(() => void neighbour.kill());
    const { run } = await sandboxWith();
    const { tail } = await run('cat /proc/[0-9]*/cmdline');
    expect(tail).toContain('bash');
    expect(tail).not.toContain(seconds);
  });
});

describe('reading', () => {
  test("shows a toolchain in HOME, read-only, and none of HOME's or the runner's other files", async () => {
    const home = folderWith({
      '.npmrc': 'made-up-secret',
      '.tool/credentials': 'made-up-secret',
      '.tool/bin/tool': '#!/bin/sh\ncat "$(dirname "$0")/../lib/version"',
      '.tool/lib/version': 'tool 1\n',
      '.venvs/linked/bin/linked': '#!/bin/sh\necho linked 2',
    });
    symlinkSync(join(home, '.venvs/linked/bin/linked'), join(home, '.tool/bin/linked'));
    const runnerTemp = folderWith({ 'event.json': 'made-up-secret' });
    vi.stubEnv('HOME', home);
    vi.stubEnv('RUNNER_TEMP', runnerTemp);
    vi.stubEnv('PATH', `${home}/.tool/bin:${home}:${process.env.PATH}`);
    const { run } = await sandboxWith();

    expect((await run('tool; linked')).tail).toBe('tool 1\nlinked 2\n');
    expect(await run(`grep -rs made-up-secret ${home} ${runnerTemp} || true`)).toMatchObject({ tail: '' });
    expect((await run(`touch ${home}/.tool/bin/tool`)).tail).toContain('Read-only file system');
  });

  test("hides the runner's folders by name, wherever they are", () => {
    const runner = folderWith({ '.runner': '', '_work/_temp/a': '', '_work/app/app/a': '' });
    vi.stubEnv('RUNNER_TEMP', join(runner, '_work/_temp'));
    vi.stubEnv('RUNNER_WORKSPACE', join(runner, '_work/app'));
    const { hidden } = viewOfMachine(inheritEnvironment({}), []);
    expect(hidden).toEqual(expect.arrayContaining([runner, join(runner, '_work'), join(runner, '_work/_temp')]));
  });

  test('a folder lent to one command is hidden from the next', async () => {
    const [readable, writable] = [folderWith({ a: 'lent' }), folderWith()];
    const { run } = await sandboxWith();
    const result = await run(`cp ${readable}/a ${writable}; touch ${readable}/b`, {
      readable: [readable],
      writable: [writable],
    });
    expect(result.tail).toContain('Read-only file system');
    expect(readFileSync(join(writable, 'a'), 'utf8')).toBe('lent');
    expect((await run(`test ! -e ${readable}/a; test ! -e ${writable}/a`)).exitCode).toBe(0);
  });
});

describe('writing', () => {
  test('never reaches a folder outside', async () => {
    const outside = folderWith({ a: 'before' });
    const { run } = await sandboxWith();
    expect((await run(`mkdir -p ${outside}; echo after >${outside}/a`)).exitCode).toBe(0);
    expect(readFileSync(join(outside, 'a'), 'utf8')).toBe('before');
  });

  test.each(['test/a.js', 'test/[id] *.js'])('cannot change, remove or move a locked %s', async (file) => {
    const { run, workspace } = await sandboxWith({ [file]: 'locked' });
    const options = { readOnly: [join(workspace, file)], env: { FILE: file } };
    for (const attempt of ['echo changed >"$FILE"', 'rm "$FILE"', 'mv "$FILE" b.js', 'mv test moved']) {
      expect((await run(attempt, options)).exitCode, attempt).toBe(1);
    }
    expect(readFileSync(join(workspace, file), 'utf8')).toBe('locked');
    expect((await run('touch test/new.js', options)).exitCode).toBe(0);
    expect((await run('rm "$FILE"', { env: options.env })).exitCode).toBe(0);
  });

  test("has no special rights and no hold on the kernel's settings, even as root", async () => {
    const { run } = await sandboxWith();
    const result = await run('grep CapPrm /proc/self/status; test ! -w /proc/sys/kernel/hostname');
    expect(result).toMatchObject({ exitCode: 0, tail: expect.stringMatching(/^CapPrm:\s+0+\n$/) });
  });

  test('a locked workspace can be read but not changed', async () => {
    const { run, workspace } = await sandboxWith({ a: 'text\n' });
    const { tail } = await run('touch ~/note; cat a; touch b 2>&1', { readOnly: [workspace] });
    expect(tail).toMatch(/^text\n.*Read-only file system/);
    expect(existsSync(join(workspace, 'b'))).toBe(false);
  });

  test('locks more paths than fit on a command line', async () => {
    const files = Array.from({ length: 300 }, (_, index) => `test/${'long'.repeat(55)}${index}`);
    const { run, workspace } = await sandboxWith(Object.fromEntries(files.map((file) => [file, 'locked'])));
    await run('rm test/*', { readOnly: files.map((file) => join(workspace, file)) });
    expect(readdirSync(join(workspace, 'test'))).toHaveLength(files.length);
  });

  test('refuses what it cannot lock', async () => {
    const spread = Array.from({ length: 1100 }, (_, index) => `${index}/test/a`);
    const { run, workspace } = await sandboxWith(Object.fromEntries(spread.map((file) => [file, 'locked'])));
    const lock = (readOnly: string[]) => run('true', { readOnly });
    await expect(lock(Array(MAX_READ_ONLY + 1).fill(workspace))).rejects.toThrow(`can lock ${MAX_READ_ONLY} files`);
    await expect(lock(spread.map((file) => join(workspace, file)))).rejects.toThrow('too many folders');
    await expect(lock([join(workspace, 'gone')])).rejects.toThrow('does not exist');
    await expect(lock([folderWith()])).rejects.toThrow('outside the workspace');
  });
});

describe('the network', () => {
  const get = (host: string) => `curl -fsS http://${host}`;

  test("reaches the sandbox's hosts, and a command's hosts for that command alone", async () => {
    const [shared, lent] = [await serve('shared'), await serve('lent')];
    const { run } = await sandboxWith({}, [shared]);
    expect((await run(`${get(shared)}; ${get(lent)}`, { hosts: [lent] })).tail).toBe('sharedlent');
    expect((await run(get(lent))).tail).toContain('403');
    expect((await run(`${get(shared)} --noproxy '*'`)).exitCode).toBe(7);
  });

  test("does not reach the machine's loopback", async () => {
    const { run } = await sandboxWith();
    expect((await run(get(await serve('private', '127.0.0.1')))).exitCode).toBe(7);
  });

  test('two sandboxes in one process keep their own hosts, and one outlives the other', async () => {
    const host = await serve('allowed');
    const [allowed, denied] = [await sandboxWith({}, [host]), await sandboxWith()];
    const results = await Promise.all([denied.run(get(host)), allowed.run(get(host))]);
    expect(results.map(({ exitCode }) => exitCode)).toEqual([22, 0]);

    await denied.sandbox.close();
    await expect(denied.run('true')).rejects.toThrow('closed');
    expect((await allowed.run(get(host))).tail).toBe('allowed');
  });
});
