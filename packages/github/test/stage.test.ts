import { CONFIG_PATH } from '@slipway/core';
import { expect, test } from 'vitest';
import { main as builder } from '../../../actions/builder/src/main.ts';
import { main as verify } from '../../../actions/verify/src/main.ts';
import { draft, proposal, spec } from '../../core/test/support/plans.ts';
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

test('a foundation is not laid in a repository that has got code since its plan', async () => {
  const hub = await bench({ blank: true });
  const foundation = { stack: 'named', name: 'Node.js', setup: [], checks: [], tests: 'true' };
  await hub.propose({ plan: proposal([draft('alpha')], { spec: spec({ foundation }) }) });
  hub.people.comment(1, '/approve');
  await hub.claim(1);
  await hub.ship();
  hub.people.commit({ files: { 'main.py': '', [CONFIG_PATH]: 'tests: { run: pytest }' } });
  const run = await hub.claim(2);

  await expect(run.runAction(builder)).rejects.toThrow('has got code since');
});
