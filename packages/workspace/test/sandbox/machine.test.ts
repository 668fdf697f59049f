import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@slipway/core';
import { afterEach, expect, test, vi } from 'vitest';
import { openSandbox } from '../../src/sandbox/index.ts';
import { folderWith, sandboxWith } from './fixtures.ts';

const locate = (program: string) => execFileSync('which', [program], { encoding: 'utf8' }).trim();
const REAL = Object.fromEntries(['bwrap', 'socat', 'rg', 'which', 'ln'].map((name) => [name, locate(name)]));

afterEach(() => vi.unstubAllEnvs());

/** A PATH with a `sudo` that only takes notes, and then runs `effect` in that folder. Returns a reader of its notes. */
function machine(environment: string, installed: string[], effect = '', scripts: Record<string, string> = {}) {
  const bin = folderWith({ sudo: `#!/bin/sh\ncd "\${0%/*}"\necho "$*" >>calls\n${effect}`, ...scripts });
  for (const name of [...installed, 'which', 'ln']) symlinkSync(REAL[name] as string, join(bin, name));
  vi.stubEnv('PATH', bin);
  vi.stubEnv('RUNNER_ENVIRONMENT', environment);
  return () => (existsSync(join(bin, 'calls')) ? readFileSync(join(bin, 'calls'), 'utf8').trim().split('\n') : []);
}

const SYSCTL = '-n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0';

test('a hosted runner gets the packages it lacks, after an update if need be, and the AppArmor setting', async () => {
  const apt = `case "$*" in
    *update) : >updated ;;
    *install*) test -e updated && ln -s ${REAL.bwrap} ${REAL.rg} . ;;
  esac`;
  const calls = machine('github-hosted', ['socat'], apt);
  const { run } = await sandboxWith();
  expect((await run('echo up')).tail).toBe('up\n');
  const install = expect.stringMatching(/apt-get .* install .* bubblewrap ripgrep$/);
  expect(calls()).toEqual([install, expect.stringMatching(/apt-get .* update$/), install, SYSCTL]);
});

test('a hosted runner that has the packages installs nothing, and need not have AppArmor', async () => {
  const calls = machine('github-hosted', ['bwrap', 'socat', 'rg'], 'exit 1');
  await sandboxWith();
  expect(calls()).toEqual([SYSCTL]);
});

test('a failed install shows the remedy and what apt said', async () => {
  machine('github-hosted', ['bwrap', 'rg'], 'echo No route to the mirror; exit 100');
  await expect(sandboxWith()).rejects.toThrow(/sudo apt-get install socat\nNo route to the mirror/);
});

test.each(['self-hosted', ''])('any other machine (%j) is left alone and told what to install', async (kind) => {
  const calls = machine(kind, ['rg']);
  await expect(sandboxWith()).rejects.toThrow('Run: sudo apt-get install bubblewrap socat');
  expect(calls()).toEqual([]);
});

test('a sandbox that cannot start says why, and how to mend it', async () => {
  const bwrap = '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1';
  machine('self-hosted', ['socat', 'rg'], '', { bwrap });
  const opening = sandboxWith();
  await expect(opening).rejects.toThrow(UserError);
  await expect(opening).rejects.toThrow(/uid map: Permission denied[\s\S]*sudo sysctl -w kernel\.apparmor/);
});

test('a scratch folder that was used before, or lies in the workspace, is refused', async () => {
  const workspace = folderWith();
  const open = (scratch: string) => openSandbox({ workspace, scratch, hosts: [] });
  await expect(open(folderWith({ 'home/.claude.json': '{}' }))).rejects.toThrow('already exists');
  await expect(open(join(workspace, 'scratch'))).rejects.toThrow('outside the workspace');
});
