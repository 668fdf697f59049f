import { expect, test } from 'vitest';
import { rehearse } from '../support/rehearse.ts';
import { SOLUTION, SOLVE, write } from '../support/task.ts';

test('a change to a workflow is held without a push, and the commands in its notice fetch the work', async () => {
  const path = '.github/workflows/nightly.yml';
  await using world = await rehearse({ agents: { builder: [{ run: SOLVE + write(path, 'on: push') }] } });
  world.ask();
  await world.rest();
  world.people.schedule();
  await world.rest();

  expect(world.task()).toMatchObject({ state: 'needs-human', hold: { reason: 'rule-change' }, pushed: null });
  expect(world.notices()).toEqual([expect.stringContaining(path)]);
  expect(world.refs()).toEqual(['refs/heads/trunk', 'refs/slipway/tasks/1']);
  expect(world.jobs().filter(({ conclusion }) => conclusion !== 'success')).toEqual([]);

  world.people.commit({ files: { 'later.txt': 'The default branch has moved on.' } });
  const git = world.followNotice();
  expect(git('show', `slipway-1:${path}`)).toBe('on: push');
  expect(git('show', 'slipway-1:src/greet.mjs')).toBe(SOLUTION);
});

test('a file that the reviewer was not given is named, and the change has no approval', async () => {
  const run = `${SOLVE}seq 100000 > src/table.txt`;
  await using world = await rehearse({ agents: { builder: [{ run }] } });
  world.ask();
  await world.rest();

  expect(world.prompts('reviewer')[0]?.prompt).toContain(SOLUTION);
  expect(world.notices()).toEqual([expect.stringMatching(/too large to review whole.*src\/table\.txt/)]);
  expect(world.pull()).toMatchObject({ draft: true, merged: null });
  expect(world.checks(world.pull().head.sha)).toMatchObject({ 'Slipway review': 'failure' });
});
