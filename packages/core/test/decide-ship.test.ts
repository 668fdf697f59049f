import { describe, expect, test } from 'vitest';
import { type CheckState, decide, lineOf, nextStage, type Task } from '../src/index.ts';
import * as f from './support/facts.ts';
import { nextJob, settle } from './support/settle.ts';
import * as a from './support/tasks.ts';

const ci = (state: CheckState) => ({ checks: f.checks({ results: [{ name: 'ci', state, source: 'job' }] }) });
const finished = () => f.handingIn(a.freshTask(), f.publishing(a.ALL_STAGES));

describe('publishing', () => {
  test('work that has not passed goes up as a draft, with one notice', () => {
    const results = [...a.ALL_STAGES.slice(0, 3), a.stopped('verify')];
    const { effects, facts, notices } = settle(f.handingIn(a.freshTask(), f.publishing(results)));
    expect(effects.flatMap((effect) => (effect.type === 'save' && effect.push) || [])).toEqual(['draft']);
    expect([facts.pull?.draft, notices.length]).toEqual([true, 1]);
    expect(settle(nextJob(facts, f.TURN)).types).toEqual([]);
  });

  test('a workflow change is noticed before the push, kept for a person and not tried again', () => {
    const world = { change: f.change(['.github/workflows/ci.yml']) };
    const { task, facts, notices } = settle(finished(), world);
    expect([task?.hold?.reason, task?.work.head, facts.branches.size]).toEqual(['rule-change', a.HEAD, 0]);
    expect(notices[0]?.body).toContain('git fetch origin refs/slipway/tasks/1');
    expect(settle(nextJob(facts, f.TURN), world).types).toEqual(['look-up']);
  });

  test('an oversized patch is held in a pull request, with its size, the limit and the setting', () => {
    const { task, facts } = settle(finished(), { change: f.change(['a.js'], { bytes: 1_400_000 }) });
    expect(task?.hold?.message).toMatch(/1\.4 MB.*1 MB.*merge\.maxSize/);
    expect(facts.pull?.open).toBe(true);
  });

  test('a refused push whose catch-up meets a conflict is told to a person', () => {
    const facts = { ...finished(), base: { branch: 'trunk', sha: a.OTHER } };
    expect(settle(facts, { refuses: ['push', 'catch-up'] }).notices).toHaveLength(1);
  });

  test.each(['push', 'show-pull'] as const)('a refused %s is told to a person', (effect) => {
    const { task, notices } = settle(finished(), { refuses: [effect] });
    expect([task?.hold?.reason, notices.length]).toEqual(['permission', 1]);
  });
});

describe('merging', () => {
  test('names the verified commit, closes the issue, deletes the branch and archives the task', () => {
    const { effects, facts, task } = settle(f.readyToMerge(), ci('passed'));
    expect(effects.filter(({ type }) => type === 'merge')).toMatchObject([
      { sha: a.HEAD, title: 'Add a greeting (#2)' },
    ]);
    expect([task?.state, facts.issue.open, facts.branches.size, facts.ledger?.archived]).toEqual([
      'merged',
      false,
      0,
      true,
    ]);
  });

  test.each([
    ['a check that fails after two fixes', { task: a.passedTask({ ciFixes: 2 }) }, ci('failed'), 'stuck'],
    ['a cancelled check', {}, ci('cancelled'), 'stuck'],
    ['a review that the rules ask for', { pull: f.pull({ lacksReview: true }) }, {}, 'permission'],
    ['a skipped check', {}, ci('skipped'), 'stuck'],
    ['a run that awaits approval', {}, ci('held'), 'permission'],
    ['a pending check', {}, ci('pending'), undefined],
    ['an overdue check', { now: a.minute(400) }, ci('pending'), 'stuck'],
    ['a draft', { pull: f.pull({ draft: true }) }, {}, 'permission'],
    ['a request for changes', { pull: f.pull({ changesRequested: true }) }, {}, 'question'],
    ['another target branch', { pull: f.pull({ base: 'release' }) }, {}, 'question'],
    ["another task's turn", { job: f.SWEEP }, {}, undefined],
  ])('waits for %s, says so once, and goes on when it is gone', (_, over, world, reason) => {
    const first = settle(f.readyToMerge(over), world);
    expect([first.types.includes('merge'), first.task?.hold?.reason]).toEqual([false, reason]);
    expect(settle(nextJob(first.facts, first.facts.job), world).notices).toHaveLength(reason ? 1 : 0);
    expect(settle(nextJob(first.facts, f.TURN, { pull: f.pull() })).task?.state).toBe('merged');
  });

  test('a check that is run again after a failure, and then never ends, is reported', () => {
    const failed = settle(f.readyToMerge({ task: a.passedTask({ ciFixes: 2 }) }), ci('failed'));
    const running = settle(nextJob(failed.facts, f.TURN), ci('pending'));
    expect(running.task?.state).toBe('in-review');
    const overdue = settle(nextJob(running.facts, f.TURN, { now: a.minute(400) }), ci('pending'));
    expect(overdue.notices.at(-1)?.body).toContain('have not ended after 6 h');
  });

  test('a rule file is held however green it is', () => {
    const { types, task } = settle(f.readyToMerge(), { change: f.change(['docs/AGENTS.md']) });
    expect([types.includes('merge'), task?.hold?.reason]).toEqual([false, 'rule-change']);
  });

  test.each([
    ['a push after the approval', { branches: new Map([[a.BRANCH, a.OTHER]]) }],
    ['a newer default branch', { base: { branch: 'trunk', sha: a.OTHER } }],
  ])('%s is verified again, and a conflict that no agent can settle goes to a person', (_, over) => {
    const { types, task } = settle(f.readyToMerge(over));
    expect([types.includes('merge'), types.includes('start-task')]).toEqual([false, true]);
    expect(task && nextStage(task)).toBe('verify');
    expect(settle(f.readyToMerge(over), { refuses: ['catch-up'] }).task?.hold?.reason).toBe('stuck');
  });

  test('green checks on another commit count for nothing', () => {
    const facts = f.readyToMerge({ change: f.change(), checks: f.checks({ sha: a.OTHER }) });
    expect(decide(facts, { config: f.configWith() })).toMatchObject({ type: 'look-up', what: 'checks' });
  });

  test("a refused merge is told in GitHub's words", () => {
    expect(settle(f.readyToMerge(), { refuses: ['merge'] }).task?.hold?.message).toContain('Not allowed.');
  });

  test("commits pushed after a person's merge keep their branch", () => {
    const pull = f.pull({ open: false, merge: { sha: a.MERGE, at: a.minute(19) } });
    const { task, facts } = settle(f.readyToMerge({ pull, branches: new Map([[a.BRANCH, a.OTHER]]) }));
    expect([task?.state, facts.branches.size]).toEqual(['merged', 1]);
  });
});

describe('staging', () => {
  const world = { policy: { config: f.configWith(f.STAGING) } };

  test.each([
    [null, 'staged', 0],
    [{ why: 'Health shows an older commit.', log: '' }, 'needs-human', 1],
  ])('deploys the merge and records the outcome once: %j', (failure, state, notices) => {
    const merged = settle(f.readyToMerge(), world);
    expect(merged.effects).toContainEqual({ type: 'deploy', sha: a.MERGE });
    const deployment = a.deployed({ failure });
    const after = settle(nextJob(merged.facts, { kind: 'record', deployment }), world);
    expect(after.effects.filter(({ type }) => type === 'record-deployment')).toMatchObject([
      { url: 'https://example.test' },
    ]);
    expect([after.task?.state, after.notices.length]).toEqual([state, notices]);
  });

  test.each([
    [null, true],
    [a.REFUSAL, false],
  ])('a merged tree that nobody verified is verified first: %j', (refusal, deploys) => {
    const merged = settle(f.readyToMerge(), { ...world, mergedAsVerified: false });
    expect(merged.types).not.toContain('deploy');
    const job = f.publishing([a.verified({ sha: a.MERGE, refusal })]);
    const verified = settle(f.handingIn(merged.task as Task, job), world);
    // Either way, the tasks behind it can go on.
    expect(verified.types).toContain('start-ship');
    expect(settle(nextJob(verified.facts, f.TURN), world).types.includes('deploy')).toBe(deploys);
  });

  test('a failed deploy that is tried again takes the newest commit, so staging never goes backwards', () => {
    const task = a.mergedTask({ state: 'needs-human', hold: { reason: 'stuck', message: 'It failed.' } });
    const issue = f.issue({ open: false, labelling: { ...a.LABELLING, id: 'again', at: a.minute(30) } });
    const claimed = settle(f.facts({ task, issue, base: { branch: 'trunk', sha: a.OTHER } }), world);
    const verified = settle(f.handingIn(claimed.task as Task, f.publishing([a.verified({ sha: a.OTHER })])), world);
    const { effects } = settle(nextJob(verified.facts, f.TURN, { issue }), world);
    expect(effects.filter(({ type }) => type === 'deploy')).toEqual([{ type: 'deploy', sha: a.OTHER }]);
  });

  test('tests that conflict before anything is built on them are written again', () => {
    const start = f.facts({ task: a.taskAfter(a.briefed(), a.tested()), base: { branch: 'trunk', sha: a.OTHER } });
    const { task } = settle(start, { refuses: ['catch-up'] });
    expect(task).toMatchObject({ state: 'working', tests: null, work: { head: a.OTHER }, claim: { run: 7 } });
  });

  test('a label that a stranger puts back does not undo a stop', () => {
    const issue = f.issue({ labelling: { ...a.LABELLING, id: 'again', by: 'outsider', at: a.minute(30) } });
    const { task, types } = settle(f.readyToMerge({ issue }), world);
    expect([task?.state, types.includes('merge')]).toEqual(['paused', false]);
  });

  test('deploys nothing when deploys are turned off', () => {
    const { types } = settle(
      f.readyToMerge({ job: { kind: 'ship', deploy: false, turn: 'now', sweep: false } }),
      world,
    );
    expect([types.includes('deploy'), types.at(-1)]).toEqual([false, 'archive']);
  });
});

describe('the line', () => {
  const waiting = (issue: number, over: Partial<Task> = {}) => a.passedTask({ issue, ...over });
  const merged = (issue: number, at: number) =>
    a.mergedTask({ issue, merge: { pull: 9, sha: a.MERGE, at: a.minute(at), verified: true } });

  test.each([
    ['the oldest issue goes first', [waiting(3), waiting(2), waiting(1, { state: 'paused' })], [2, 3]],
    ['the oldest unstaged merge goes alone', [waiting(1), merged(2, 9), merged(3, 8)], [3]],
    [
      'a task that is catching up keeps its place',
      [waiting(1), waiting(2, { state: 'working', firstSince: a.minute(90) })],
      [2],
    ],
    ['but only for an hour', [waiting(1), waiting(2, { firstSince: a.minute(30) })], [1, 2]],
    [
      'and not once it is sent back',
      [waiting(1), waiting(2, { state: 'working', built: false, firstSince: a.minute(90) })],
      [1],
    ],
  ])('%s', (_, tasks, order) => {
    expect(lineOf(tasks, a.minute(100)).map(({ issue }) => issue)).toEqual(order);
  });
});
