import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runCommand, unwalledEnvironment } from '../../src/sandbox/index.ts';
import { folderWith, timeoutMs } from './fixtures.ts';

afterEach(() => vi.unstubAllEnvs());

test('passes on what Docker and Xcode need, and no token or file of the runner', async () => {
  const needed = { DOCKER_HOST: 'unix:///made/up.sock', DEVELOPER_DIR: folderWith(), USER: 'runner' };
  const secret = ['GITHUB_TOKEN', 'GITHUB_ENV', 'RUNNER_TEMP', 'INPUT_KEY', 'DOCKER_CONFIG', 'DOCKER_CERT_PATH'];
  for (const [name, value] of Object.entries(needed)) vi.stubEnv(name, value);
  for (const name of secret) vi.stubEnv(name, 'made-up-secret');
  vi.stubEnv('HTTPS_PROXY', 'http://user:made-up-secret@proxy.example.test');

  const env = await unwalledEnvironment(folderWith());

  expect(env).toMatchObject({ ...needed, CI: 'true' });
  expect(JSON.stringify(env)).not.toContain('made-up-secret');
});

test("HOME is fresh, with Docker's plugins and without its logins", async () => {
  vi.stubEnv('HOME', folderWith({ '.docker/config.json': '{}', '.docker/cli-plugins/docker-compose': '' }));
  const scratch = join(folderWith(), 'new');
  const env = await unwalledEnvironment(scratch);

  const { tail } = await runCommand('cd; find -L . -type f | sort; cd "$TMPDIR"; pwd', { cwd: '/', env, timeoutMs });

  expect(tail).toBe(`./.docker/cli-plugins/docker-compose\n./.gitconfig\n${scratch}/tmp\n`);
  await expect(unwalledEnvironment(scratch)).rejects.toThrow('already exists');
});
