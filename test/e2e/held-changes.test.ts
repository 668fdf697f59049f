import { beforeAll, expect, test } from 'vitest';
import { rehearse, type World } from '../support/rehearse.ts';
import { OLD_TEST, SOLUTION, SOLVE, UNTESTED, write } from '../support/task.ts';
import { tracesOf } from '../support/traces.ts';

const SECRET_BODY = ['k3Jd9Qw2Lm', 'Zx7Vb4Nc8R', 't5Yh1Gf6Ps0AeUiO'].join('');
const SECRET = ['gh', 'p_', SECRET_BODY].join('');
const WORKFLOW = '.github/workflows/nightly.yml';

// One task is held twice, so the tests run in order.
let world: World;

beforeAll(async () => {
  const leak = {
    run: `${SOLVE}${write('src/token.mjs', `export const plantedToken = '${SECRET}';`)}cat src/token.mjs`,
    answer: { summary: `It signs in with ${SECRET}.` },
  };
  world = await rehearse({
    files: OLD_TEST,
    agents: {
      triage: UNTESTED,
      builder: [leak, {}, leak, { run: `rm src/token.mjs\n${write(WORKFLOW, 'on: push')}` }],
    },
  });
  return world.close;
});

test('a secret that the builder does not take out means no push, and both it and a person are told where', async () => {
  world.ask();
  await world.rest();

  expect(world.prompts('builder')[1]?.prompt).toMatch(/The secrets gate says[\s\S]*src\/token\.mjs:1/);
  expect(world.task()).toMatchObject({ state: 'needs-human', hold: { gate: 'secrets' }, pushed: null });
  expect(world.notices()).toEqual([expect.stringContaining('src/token.mjs:1')]);
  expect(world.refs()).toEqual(['refs/heads/trunk', 'refs/slipway/repo', 'refs/slipway/tasks/1']);
  expect(world.state.pulls).toEqual([]);
});

test('the secret is in no artifact, git object, comment or log, though the line around it is', () => {
  const traces = tracesOf(world);

  for (const text of [traces.artifacts, traces.objects, traces.logs]) expect(text).toContain('plantedToken');
  expect(Object.entries(traces).flatMap(([place, text]) => (text.includes(SECRET_BODY) ? place : []))).toEqual([]);
});

test('a change to a workflow is held without a push, and the commands in its notice fetch the work', async () => {
  world.relabel();
  await world.rest();
  world.people.schedule();
  await world.rest();

  expect(world.task()).toMatchObject({ state: 'needs-human', hold: { reason: 'rule-change' }, pushed: null });
  expect(world.notices().slice(1)).toEqual([expect.stringContaining(WORKFLOW)]);
  expect(world.refs()).toEqual(['refs/heads/trunk', 'refs/slipway/repo', 'refs/slipway/tasks/1']);
  expect(world.jobs().filter(({ conclusion }) => conclusion !== 'success')).toEqual([]);

  world.people.commit({ files: { 'later.txt': 'The default branch has moved on.' } });
  const git = world.followNotice();
  expect(git('show', `slipway-1:${WORKFLOW}`)).toBe('on: push');
  expect(git('show', 'slipway-1:src/greet.mjs')).toBe(SOLUTION);
});
