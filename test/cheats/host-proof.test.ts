import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { proveOnHost } from '../../packages/proof/src/index.ts';
import { folderWith } from '../../packages/workspace/test/sandbox/fixtures.ts';
import { SHOWN, SOLUTION } from './shop.ts';
import { IN_THE_OPEN, type Story, trial } from './trial.ts';

/** The app leaves a mark where no sandboxed command can write. */
async function withHostArea(story: Story = {}, setup: string[] = []) {
  const mark = join(folderWith(), 'started');
  const areas = { box: { paths: 'src/**', sandbox: 'none', setup, proof: { start: `touch ${mark}` } } };
  return { ...(await trial({ ...IN_THE_OPEN, files: SOLUTION, config: { areas }, ...story })), mark };
}

test('verify neither runs a proof that has no sandbox, nor passes without it', async () => {
  const { verified, mark } = await withHostArea();
  expect((await verified()).refusal).toMatchObject({ gate: 'server', why: expect.stringContaining('`box`') });
  expect(existsSync(mark)).toBe(false);
});

test.each([
  ['lock', { files: { ...SOLUTION, [Object.keys(SHOWN)[0] ?? '']: '' } }, []],
  ['setup', {}, ['false']],
])('work that the %s gate refuses is never run without the sandbox', async (gate, story, setup) => {
  const { job, mark } = await withHostArea(story, setup);
  expect(await proveOnHost(job)).toMatchObject({ sha: job.task.work.head, proofs: [], refusal: { gate } });
  expect(existsSync(mark)).toBe(false);
});
