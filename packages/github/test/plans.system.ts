/** From an approved plan to its last merge, with real git and the stand-in. */
import { expect, test } from 'vitest';
import { draft, proposal, spec, TWO_PHASES } from '../../core/test/support/plans.ts';
import { type Bench, bench, STAGING } from './bench.ts';

async function approved(world: Bench, tasks: object[], over = {}) {
  await world.propose({ plan: proposal(tasks, over) });
  world.people.comment(1, '/approve');
  await world.claim(1);
}

const states = (world: Bench) =>
  Object.fromEntries(world.state.issues.slice(1).map(({ number, title }) => [title, world.task(number).state]));

test('each task is filed and linked exactly once, whatever is lost or dies on the way', async () => {
  const world = await bench();
  await approved(world, [draft('alpha', { after: ['beta'] }), draft('beta')]);
  expect(world.state.issues).toHaveLength(1);

  // The first issue is opened, and its job then dies. The second, and each link, lands but is answered with an error.
  world.intercept('issues/create', () => ({ status: 401, afterEffect: true }), { times: 1 });
  expect((await world.ship()).failed).toEqual([1]);
  for (const operation of ['issues/create', 'issues/add-sub-issue', 'issues/add-blocked-by-dependency'])
    world.intercept(operation, () => ({ status: 502, afterEffect: true }), { times: 1 });
  expect((await world.ship()).failed).toEqual([]);

  expect(world.state.issues.slice(1)).toMatchObject([
    { title: 'beta', parent: 1, blockedBy: [] },
    { title: 'alpha', parent: 1, blockedBy: [2] },
  ]);
  expect(states(world)).toEqual({ beta: 'working', alpha: 'blocked' });

  // They skip triage, and what their issues say reaches no agent.
  world.people.editIssue(2, { body: 'Something else' });
  expect(await world.work(2)).toEqual(['test-writer', 'builder', 'verify', 'reviewer']);
  expect(world.task(2).ask.body).not.toContain('Something else');
});

test('tasks start by priority and then number, up to the limit, and one that stops gives its place up', async () => {
  const world = await bench({ config: { plans: { parallel: 2 } } });
  await approved(world, [
    draft('low', { priority: 'low' }),
    draft('first'),
    draft('second'),
    draft('high', { priority: 'high' }),
  ]);
  await world.ship();
  expect(states(world)).toEqual({ low: 'blocked', first: 'working', second: 'blocked', high: 'working' });

  world.dispatched.length = 0;
  world.people.comment(3, '/stop');
  await world.claim(3);
  expect(world.dispatched).toEqual(['ship']);
  await world.ship(false);
  expect(states(world)).toEqual({ low: 'blocked', first: 'paused', second: 'working', high: 'working' });
  expect(world.comments(1)[0]?.body).toContain('| #4 | second | 🔨 working |');
});

test('a merge releases its dependent, and the parent closes as staged once its last task is', async () => {
  const world = await bench({ config: STAGING });
  await approved(world, [draft('alpha', { after: ['beta'] }), draft('beta')]);
  await world.ship();
  for (const issue of [2, 3]) {
    await world.work(issue);
    const { deploy } = await world.ship(false);
    expect([world.task(1).state, world.task(3).state]).toEqual(['blocked', issue === 2 ? 'working' : 'merged']);
    world.dispatched.length = 0;
    await world.record(issue, { sha: `${deploy?.sha}`, answer: 'ok', failure: null });
    expect(world.dispatched).toEqual(['ship']);
  }
  await world.ship(false);
  expect([world.task(1).state, world.issue(1).state]).toEqual(['staged', 'closed']);
  expect(world.comments(1)[0]?.body).toContain('2 of 2 tasks merged');
  expect(world.refs().filter((ref) => ref.includes('/tasks/'))).toEqual([]);
});

test('a task that is closed as not planned stops its dependent, and the next phase needs approval again', async () => {
  const world = await bench();
  await approved(world, [draft('alpha', { after: ['beta'] }), draft('beta')], { spec: spec(TWO_PHASES) });
  await world.ship();
  world.people.closeIssue(2, { reason: 'not_planned' });
  await world.ship(false);
  expect(world.notice(3)).toContain('closed as not planned');

  world.people.comment(3, '/retry');
  await world.work(3);
  await world.ship(false);
  await world.work(1, { plan: proposal([draft('gamma', { covers: [1, 2] })], { spec: null }) });
  expect(world.task(1)).toMatchObject({ hold: { reason: 'plan-approval' }, plan: { version: 2, phase: 1 } });
  expect(world.task(1).guidance.at(-1)?.body).toContain('did not merge: `beta`');
});
