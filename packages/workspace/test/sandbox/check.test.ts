import { afterEach, expect, test, vi } from 'vitest';
import { checkWalls } from '../../src/sandbox/index.ts';
import { folderWith } from './fixtures.ts';

afterEach(() => vi.unstubAllEnvs());

const replace = (program: string, script: string) =>
  vi.stubEnv('PATH', `${folderWith({ [program]: `#!/bin/sh\n${script}` })}:${process.env.PATH}`);

test('every wall holds, and one that cannot be tried does not pass', async () => {
  // Only the trial of the locked workspace needs it.
  replace('touch', 'echo Out of order; exit 1');
  const checks = await checkWalls();
  expect(checks).toHaveLength(16);
  expect(checks.filter(({ passed }) => !passed).map(({ text }) => text)).toEqual([
    'Whether a command can change a locked workspace could not be tried: Out of order',
  ]);
});

test('a sandbox that does not start is a failed check that says why', async () => {
  replace('bwrap', 'echo No namespaces; exit 1');
  expect(await checkWalls()).toEqual([{ passed: false, text: expect.stringContaining('No namespaces') }]);
});
