import { expect, test } from 'vitest';
import { main as verify } from '../../../actions/verify/src/main.ts';
import { bench } from './bench.ts';

// The builder's own job never hands such work on, so no whole run can show that verify looks for itself.
test("verify refuses work that has changed the test-writer's file", async () => {
  const hub = await bench();
  await hub.propose({ until: 'builder', files: { 'test/1.txt': 'weakened\n' } });
  const run = await hub.claim();

  expect(await run.runAction(verify)).toContain('stand in for locked test files: `test/1.txt`');
});

test('a stage does not run out of its turn', async () => {
  const hub = await bench();
  hub.ask();
  const run = await hub.claim();

  await expect(run.runAction(verify)).rejects.toThrow('The task is not ready for verify');
});
