import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installPinned } from '../../src/pinned.ts';
import { pathWith } from '../machine/runner.ts';
import { folderWith, isSleeping, uniqueSeconds } from '../sandbox/fixtures.ts';

const PIN = { name: 'tiny', version: '1.2.3', integrity: 'sha512-' };
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 120_000 });

test('a download that is cancelled leaves no file and no process', async () => {
  const [cache, seconds] = [folderWith(), uniqueSeconds()];
  const program = 'await (await import(process.argv[1])).installPinned(JSON.parse(process.argv[2]), process.argv[3])';
  const args = [join(import.meta.dirname, '../../src/pinned.ts'), JSON.stringify(PIN), join(cache, 'tiny')];
  const PATH = pathWith(['sleep'], { npm: `: > half.tgz; exec sleep ${seconds}` });
  const job = spawn(process.execPath, ['--input-type=module', '-e', program, ...args], { env: { PATH } });
  onTestFinished(() => void job.kill('SIGKILL'));
  await eventually(() => expect(isSleeping(seconds)).toBe(true));

  job.kill('SIGINT');
  expect(await once(job, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(cache)).toEqual([]);
  await eventually(() => expect(isSleeping(seconds)).toBe(false));
});

test("a killed job's download goes after an hour, and one that may be under way stays", async () => {
  const names = ['1.0.0', '1.2.3', '1.2.3.partial-busy00', '1.0.0.partial-killed'];
  const cache = folderWith(Object.fromEntries(names.map((name) => [`${name}/file`, ''])));
  for (const name of names) utimesSync(join(cache, name), 0, Date.now() / 1000 - (name.includes('busy') ? 1800 : 3700));
  await installPinned(PIN, join(cache, '1.2.3'));
  expect(readdirSync(cache).sort()).toEqual(names.slice(0, 3));
});
