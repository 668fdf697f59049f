import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Facts, FileError, type Job, nextStage, STATES, type StageResult, type Task } from '../src/index.ts';
import * as f from './support/facts.ts';
import { commitOn, nextJob, settle, type World } from './support/settle.ts';
import * as a from './support/tasks.ts';

/** Leans to the ordinary value, or hardly any case would get as far as a merge. */
const mostly = <const T>(usual: T, ...odd: T[]) =>
  fc.oneof({ weight: 7, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: fc.constantFrom(...odd) });

const staged = { config: f.configWith(f.STAGING) };
const worlds: fc.Arbitrary<World> = fc.record({
  policy: mostly<World['policy']>(
    staged,
    { config: f.configWith() },
    { config: null, error: new FileError('a', 1, '') },
  ),
  change: mostly(f.change(), f.change(['CLAUDE.md']), f.change(['.github/workflows/ci.yml'])),
  checks: mostly('passed', 'pending', 'failed', 'skipped', 'held').map((state) =>
    f.checks({ results: [{ name: 'ci', state, source: 'job' }] }),
  ),
  claimIsAlive: fc.boolean(),
  mergedAsVerified: fc.boolean(),
  refuses: fc.oneof(fc.constant([]), fc.subarray(['push', 'show-pull', 'merge', 'catch-up'] as const)),
});

const tasks = fc
  .record({
    state: mostly<Task['state']>('in-review', ...STATES),
    built: mostly(true, false),
    verification: mostly(
      a.verification(),
      null,
      a.verification({ sha: a.OTHER }),
      a.verification({ refusal: a.REFUSAL }),
    ),
    review: mostly(
      a.review(),
      null,
      ...[{ sha: a.OTHER }, { verdict: 'reject' as const }, { unread: ['a'] }, { doneWhen: [] }].map(a.review),
    ),
    hold: mostly<Task['hold']>(
      null,
      { reason: 'stuck', message: '' },
      { reason: 'stuck', message: '', liftsItself: true },
    ),
    pushed: mostly(a.HEAD, null, a.OTHER),
    claim: mostly<Task['claim']>(null, { run: 7, attempt: 1 }, { run: 3, attempt: 1 }),
    firstSince: mostly(null, a.minute(19), a.minute(-100)),
  })
  .map(a.passedTask);

const anyFacts = fc
  .record({
    task: tasks,
    job: mostly<Job>(f.TURN, f.SWEEP, f.CLAIM, f.publishing([], 'crashed')),
    now: mostly(a.minute(20), a.minute(999)),
    base: mostly(a.BASE, a.OTHER).map((sha) => ({ branch: 'trunk', sha })),
    branches: mostly(a.HEAD, a.OTHER, null).map((tip) => new Map(tip ? [[a.BRANCH, tip]] : [])),
    issue: mostly({}, { open: false }, { labels: [] }, { labelling: { ...a.LABELLING, id: 'second' } }).map(f.issue),
    pull: mostly(
      f.pull(),
      null,
      f.pull({ draft: true }),
      f.pull({ open: false, merge: { sha: a.MERGE, at: a.minute(19) } }),
    ),
  })
  .map(f.facts);

/** Written apart from the product's own test for this, so that one mistake cannot pass both. */
function expectEvidence(task: Task | null, sha: string) {
  expect(task?.verification).toMatchObject({ sha, refusal: null });
  expect(task?.review).toMatchObject({ sha, verdict: 'approve', unread: [], doneWhen: [{ met: true }] });
}

function settleSafely(start: Facts, world: World) {
  const settled = settle(start, world);
  for (const { facts, effect } of settled.steps) {
    if (effect.type === 'save' && effect.push === 'passed') expectEvidence(effect.task, effect.task.work.head);
    if (effect.type === 'show-pull' && !effect.view.draft) expectEvidence(facts.task, facts.task?.work.head ?? '');
    if (effect.type === 'deploy') expect(facts.task?.merge).toMatchObject({ sha: effect.sha, verified: true });
    if (effect.type !== 'merge') continue;
    expectEvidence(facts.task, effect.sha);
    expect([facts.branches.get(a.BRANCH), facts.task?.work.base]).toEqual([effect.sha, facts.base.sha]);
    expect([world.checks?.results[0]?.state, world.change]).toEqual(['passed', f.change()]);
  }
  return settled;
}

test('whatever the facts, only proven work is merged or pushed for CI, and the job comes to rest', async () => {
  let merges = 0;
  const property = fc.property(anyFacts, worlds, (facts, world) => {
    if (settleSafely(facts, world).types.includes('merge')) merges += 1;
  });
  await fc.assert(property, { seed: 1, numRuns: 2400 });
  expect(merges).toBeGreaterThan(100);
});

type Luck = 'good' | 'bad' | 'stop';

function resultFor(task: Task, luck: Luck): StageResult {
  const stage = nextStage(task) ?? 'triage';
  const { head: sha } = task.work;
  if (luck === 'stop') return a.stopped(stage);
  return {
    triage: a.briefed(),
    'test-writer': a.tested(commitOn(sha)),
    builder: a.built(commitOn(sha)),
    verify: a.verified({ sha, refusal: luck === 'bad' ? a.REFUSAL : null }),
    reviewer: a.reviewed({ sha, verdict: luck === 'bad' ? 'reject' : 'approve' }),
  }[stage];
}

/** The job that the workflows would run next. */
function jobAfter({ task, ledger, done }: Facts, luck: Luck): Job {
  if (task?.claim)
    return { kind: 'publish', claimed: ledger?.commit ?? '', results: [resultFor(task, luck)], ended: 'whole' };
  if (done.has('deploy')) return { kind: 'record', deployment: a.deployed() };
  return !task || task.state === 'working' ? f.CLAIM : f.TURN;
}

const MISHAPS = {
  none: () => ({}),
  baseMoves: ({ base }) => ({ base: { ...base, sha: commitOn(`base ${base.sha}`) } }),
  someonePushes: ({ branches }) => ({
    branches: new Map([...branches].map(([name, tip]) => [name, commitOn(`push ${tip}`)])),
  }),
  relabelled: ({ issue, now }) => ({ issue: { ...issue, labelling: { ...a.LABELLING, id: now, at: now } } }),
} satisfies Record<string, (facts: Facts) => Partial<Facts>>;

test('whatever befalls a task, it ends merged or with a notice that says why not', async () => {
  const turn = fc.record({
    luck: mostly<Luck>('good', 'bad', 'bad', 'stop'),
    mishap: mostly('none', 'baseMoves', 'someonePushes', 'relabelled'),
    world: worlds.map((world) => ({ ...world, policy: staged })),
  });
  const property = fc.property(fc.array(turn, { minLength: 1, maxLength: 25, size: 'max' }), (turns) => {
    const last = turns.at(-1) as (typeof turns)[number];
    const calm = Array.from({ length: 25 }, () => ({ ...last, luck: 'good', mishap: 'none' }) as const);
    let facts = f.facts();
    for (const [index, { luck, mishap, world }] of [...turns, ...calm].entries()) {
      const start = nextJob(facts, jobAfter(facts, luck), { now: a.minute(20 + index * 40) });
      facts = settleSafely({ ...start, ...MISHAPS[mishap](start) }, world).facts;
    }
    expect(['staged', 'needs-human']).toContain(facts.task?.state);
    const told = facts.issue.comments.some(({ body }) =>
      body.startsWith(`<!-- slipway:notice ${facts.task?.handOvers} `),
    );
    expect(told || facts.task?.state === 'staged').toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
