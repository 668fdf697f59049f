/** The proof driver as it runs without the sandbox, where no namespace ends what it leaves. */
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig } from '@slipway/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, isSleeping, uniqueSeconds } from '../../../workspace/test/sandbox/fixtures.ts';
import { runLeavingNothing } from '../../src/live/app/family.ts';

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 20_000 });
const daemon = (seconds: string) =>
  `setsid sleep ${seconds} >/dev/null 2>&1 & until pgrep -fx 'sleep ${seconds}'; do :; done`;

test('pitfall 43: when its job is killed, the driver stops the app, and no daemon of its commands is left', async () => {
  const folder = folderWith({ 'repo/file': '' });
  const [ofSetup, ofMigrate, app] = [uniqueSeconds(), uniqueSeconds(), uniqueSeconds()];
  const { proof, database } = parseConfig(
    JSON.stringify({
      tests: { run: 'true' },
      proof: { start: `exec sleep ${app}`, stop: `sleep 0.6; touch ${folder}/stopped` },
      database: { engine: 'sqlite', migrate: daemon(ofMigrate), migrations: 'migrations/**' },
    }),
  );
  const subject = { kind: 'app', proof, requests: [], pages: [], browserDriver: null };
  const plan = { subject, folder, setup: [daemon(ofSetup)], timeout: 60_000, database, key: null };
  const entry = join(import.meta.dirname, '../../src/live/main.ts');
  const driver = [process.execPath, '--input-type=module', '-e', 'await (await import(process.argv[1])).main()', entry];
  const env = { PATH: process.env.PATH, HOME: folderWith() };
  const job = spawn('sh', ['-c', '"$@" >/dev/null; :', 'job', ...driver], { cwd: join(folder, 'repo'), env });
  onTestFinished(() => void job.kill('SIGKILL'));
  job.stdin.end(JSON.stringify(plan));
  await eventually(() => expect(isSleeping(app)).toBe(true));
  expect.soft([isSleeping(ofSetup), isSleeping(ofMigrate)]).toEqual([false, false]);

  job.kill('SIGKILL');
  await eventually(() => expect([isSleeping(app), existsSync(join(folder, 'stopped'))]).toEqual([false, true]));
});

test.each([
  ['ends the daemon', 'ps xeww -o pid=,command=', false],
  ['does without it in the sandbox', 'exit 1', true],
])('on a Mac, with a stand-in for `ps`, a command %s', async (_, ps, survives) => {
  const { platform, env } = process;
  const [seconds, PATH = ''] = [uniqueSeconds(), env.PATH];
  vi.stubEnv('PATH', folderWith({ ps: `#!/bin/sh\nPATH='${PATH}'; ${ps}` }));
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: platform });
    vi.unstubAllEnvs();
  });
  const { exitCode, tail } = await runLeavingNothing(daemon(seconds), { cwd: '/', env: { PATH }, timeoutMs: 60_000 });
  expect(exitCode).toBe(0);
  if (survives) process.kill(Number(tail));
  await eventually(() => expect(isSleeping(seconds)).toBe(false));
});
