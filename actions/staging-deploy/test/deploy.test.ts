import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readGivenSecrets } from '@slipway/workspace';
import { expect, onTestFinished, test, vi } from 'vitest';
import { catchLog } from '../../../packages/workspace/test/printed.ts';
import { folderWith } from '../../../packages/workspace/test/sandbox/fixtures.ts';
import { deploy } from '../src/deploy.ts';
import { askHealth } from '../src/health.ts';

const [sha, OLD] = ['ab12'.repeat(10), 'cd34'.repeat(10)];
const AMPLE = 120_000;

async function healthAt(answer: (response: ServerResponse, asked: number) => void) {
  let asked = 0;
  const server = createServer((_, response) => answer(response, asked++)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/health`;
}

async function deployed({
  command = 'true' as string | string[],
  health = 'echo $SLIPWAY_SHA',
  wait = AMPLE,
  timeout = AMPLE,
  env = '',
}) {
  const lines = catchLog();
  const dir = folderWith();
  const commands = { deploy: [command].flat(), health, timeout: wait };
  const result = await deploy({
    sha,
    dir,
    environment: 'staging',
    commands,
    timeout,
    secrets: readGivenSecrets('STAGING_ENV', env),
  });
  return { result, dir, log: lines().filter((line) => !line.startsWith('::add-mask::')) };
}

test('waits through a restart and the old build until the URL shows the commit', async () => {
  const health = await healthAt((response, asked) => {
    if (asked === 0) response.destroy();
    else response.end(asked === 1 ? OLD : `{"commit":"${sha}"}`);
  });
  expect((await deployed({ health })).result).toEqual({ sha, answer: `{"commit":"${sha}"}`, failure: null });
});

test('the old commit answering 200 is not staged', async () => {
  const { result } = await deployed({ health: await healthAt((response) => response.end(OLD)), wait: 2000 });
  expect(result).toMatchObject({ answer: OLD, failure: { why: expect.stringContaining('did not show `ab12ab1`') } });
});

test('an error that shows the commit is not health, by URL or by command', async () => {
  for (const health of [await healthAt((response) => response.writeHead(503).end(sha)), 'echo $SLIPWAY_SHA; false'])
    expect((await deployed({ health, wait: 200 })).result.failure?.why).toContain('did not succeed');
});

test('a health command sees what the deploy did', async () => {
  const { result } = await deployed({ command: 'echo "$SLIPWAY_SHA" > live', health: 'cut -c-7 live' });
  expect(result).toEqual({ sha, answer: 'ab12ab1', failure: null });
});

test('deploy commands run in order, up to the first that fails', async () => {
  const { result, dir } = await deployed({ command: ['echo built > out', 'cat out; false', 'touch late'] });
  expect(result.failure).toEqual({ why: 'The command `cat out; false` failed.', log: 'built\n' });
  expect(existsSync(`${dir}/late`)).toBe(false);
});

test('health that hangs fails, and says so', async () => {
  for (const health of [await healthAt((response) => response.write(sha)), 'sleep 300'])
    expect((await deployed({ health, wait: 300 })).result.failure?.log).toMatch(/timeout/);
});

test('an answer without end is cut', async () => {
  const health = await healthAt((response) => response.write('x'.repeat(5_000_000)));
  const { ok, text } = await askHealth(health, { cwd: '.', timeoutMs: AMPLE });
  expect(ok).toBe(true);
  expect(text.length).toBeLessThan(2_000_000);
});

test.each([
  ['fails', { command: 'echo no room; exit 3' }, { why: expect.stringMatching(/failed\.$/), log: 'no room\n' }],
  ['hangs', { command: 'sleep 300', timeout: 300 }, { why: expect.stringContaining('did not end within') }],
])('a deploy that %s is reported, and health is not asked', async (_, settings, failure) => {
  const { result, dir } = await deployed({ ...settings, health: 'touch asked; echo $SLIPWAY_SHA' });
  expect(result.failure).toMatchObject(failure);
  expect(existsSync(`${dir}/asked`)).toBe(false);
});

test.each([
  ['deploy', { command: 'echo "key $KEY"; printf "%9990s$KEY"; false' }],
  ['health', { health: 'echo "key $KEY $SLIPWAY_SHA"' }],
])('the %s command gets the secrets, which reach neither the log nor what is handed on', async (_, settings) => {
  const { result, log } = await deployed({ ...settings, env: 'KEY=hunter22-and-more\nSLIPWAY_SHA=1' });
  expect(JSON.stringify(result)).toContain('key ***');
  expect(JSON.stringify([result, log])).not.toContain('hunter22');
});

test("the commands get none of the job's tokens or output files", async () => {
  const names = ['INPUT_ENV', 'ACTIONS_RUNTIME_TOKEN', 'GITHUB_OUTPUT', 'GITHUB_ENV', 'REGION'];
  for (const name of names) vi.stubEnv(name, name);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { result } = await deployed({ command: `printenv ${names.join(' ')}` });
  expect(result.failure?.log).toBe('REGION\n');
});
