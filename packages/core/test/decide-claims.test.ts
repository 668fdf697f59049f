import { describe, expect, test } from 'vitest';
import { FileError, nextStage } from '../src/index.ts';
import {
  CLAIM,
  comment,
  configWith,
  facts,
  handingIn,
  issue,
  publishing,
  pull,
  readyToMerge,
  SWEEP,
} from './support/facts.ts';
import { nextJob, settle } from './support/settle.ts';
import * as a from './support/tasks.ts';

const AGAIN = { ...a.LABELLING, id: 'second', at: a.minute(18) };

test.each([
  ['a label, with a cold cache', true, true, false],
  ['a label, with a warm cache', true, false, true],
  ['a dispatch, with a cold cache', false, true, true],
])('a run that was started by %s', (_, lowTrust, cacheIsCold, claims) => {
  const { task, types } = settle(facts({ job: { ...CLAIM, lowTrust } }), { cacheIsCold });
  expect([task?.claim !== null, types.includes('start-task')]).toEqual([claims, !claims]);
});

test.each([true, false])(
  'a task that has passed starts the merge-bot unless another is first in line: %s',
  (lineIsBusy) => {
    const { task, types } = settle(handingIn(a.freshTask(), publishing(a.ALL_STAGES)), { lineIsBusy });
    expect([task?.state, types.includes('start-ship')]).toEqual(['in-review', !lineIsBusy]);
  },
);

describe('who may start a task', () => {
  test.each([
    ['someone with write permission', 'maintainer', false, true],
    ['a member who can label but not write', 'triager', false, false],
    ['a listed bot without the usual suffix', 'Copilot', true, true],
    ['a listed bot with the suffix', 'github-merge-queue[bot]', true, true],
    ['an unlisted bot', 'x[bot]', true, false],
    ['a person named like a listed bot', 'copilot', false, false],
  ])('%s', (_, by, bot, starts) => {
    const policy = { config: configWith('bots: [copilot, "@GitHub-Merge-Queue"]') };
    const { task, types } = settle(facts({ issue: issue({ labelling: { ...a.LABELLING, by, bot } }) }), { policy });
    expect([task !== null, types.includes('turn-away'), types.includes('look-up')]).toEqual([starts, !starts, !bot]);
    expect(types.includes('comment')).toBe(starts);
  });

  test.each([{ open: false }, { labels: ['bug'] }, { labelling: null }])('an issue with %j is left alone', (over) => {
    expect(settle(facts({ issue: issue(over) })).types).toEqual([]);
  });

  test('a bad config goes to a person before any stage starts', () => {
    const { task, notices } = settle(facts(), { policy: { config: null, error: new FileError('a.yml', 3, 'Bad.') } });
    expect(task).toMatchObject({ state: 'needs-human', claim: null });
    expect(notices[0]?.body).toContain('a.yml:3: Bad.');
  });
});

describe('the frozen ask', () => {
  test('has only what writers had said by the time of the label, as a reader saw it', () => {
    const comments = [
      comment(),
      comment({ author: 'stranger' }),
      comment({ at: a.minute(11) }),
      comment({ bot: true }),
    ];
    const { task } = settle(facts({ issue: issue({ body: 'Say hello.<!-- and more -->', comments }) }));
    expect(task?.ask).toEqual({ ...a.freshTask().ask, comments: [{ author: 'maintainer', body: 'In French.' }] });
  });

  const edited = issue({ body: 'Changed.', editedAt: a.minute(11) });
  test('is taken from the event if the issue was edited since, and outlasts later edits', () => {
    const job = { kind: 'claim', labelled: { by: 'maintainer', title: 'T', body: 'Agreed.' } } as const;
    expect(settle(facts({ issue: edited, job })).task?.ask.body).toBe('Agreed.');
    expect(settle(facts({ issue: edited, task: a.freshTask() })).task?.ask.body).toBe('Say hello.');
  });

  test.each([
    ['nobody saw it before an edit', edited, /edited after/],
    ['it is too long', issue({ body: 'x'.repeat(5_000_001) }), /Sum it up/],
    ['it is too tangled to check', issue({ body: `${'> '.repeat(200)}<b>` }), /hidden text/],
  ])('goes to a person when %s', (_, asked, message) => {
    const { task } = settle(facts({ issue: asked }));
    expect(task).toMatchObject({ claim: null, ask: { body: '' }, hold: { message: expect.stringMatching(message) } });
  });
});

describe('claims', () => {
  test('one transition that arrives three times gives one claim, one push and one pull request', () => {
    const first = settle(facts());
    const other = { run: { id: 8, attempt: 1 } };
    expect(first.task?.claim).toEqual({ run: 7, attempt: 1 });
    expect(settle(nextJob(first.facts, CLAIM, other)).types).toEqual(['look-up']);

    const job = publishing(a.ALL_STAGES);
    const published = settle(nextJob(first.facts, job, { ledger: { commit: 'ledger', archived: false } }));
    expect(published.types.filter((type) => /pull|start/.test(type))).toEqual(['show-pull', 'start-ship']);
    expect(published.facts.issue.labels).toEqual(['agent', 'agent:in-review']);
    expect(published.facts.issue.comments).toHaveLength(1);
    for (const repeat of [job, CLAIM]) {
      expect(settle(nextJob(published.facts, repeat, other)).types.filter((type) => type !== 'look-up')).toEqual([]);
    }
  });

  test("results for a claim that is no longer the ledger's newest word are not taken", () => {
    const late = {
      ...handingIn(a.freshTask(), publishing(a.ALL_STAGES)),
      ledger: { commit: 'newer', archived: false },
    };
    expect(settle(late).task?.spent).toEqual([]);
  });

  test.each([
    [0, 'working', true],
    [2, 'needs-human', false],
  ])('a dead claim after %i interruptions leaves the task %s', (interruptions, state, restarts) => {
    const task = a.freshTask({ interruptions, claim: { run: 3, attempt: 1 } });
    const after = settle(facts({ task, job: SWEEP }), { claimIsAlive: false });
    expect([after.task?.state, after.task?.claim, after.types.includes('start-task')]).toEqual([state, null, restarts]);
  });

  test('a re-run takes over from its own earlier attempt', () => {
    const task = a.freshTask({ claim: { run: 7, attempt: 1 } });
    expect(settle(facts({ task, run: { id: 7, attempt: 2 } })).task?.claim).toEqual({ run: 7, attempt: 2 });
  });

  test.each([
    ['crashed', 'working'],
    ['cancelled', 'needs-human'],
  ] as const)('a run that %s keeps its finished stages', (ended, state) => {
    const { task } = settle(handingIn(a.freshTask(), publishing([a.briefed(), a.tested()], ended)));
    expect([task?.state, task && nextStage(task)]).toEqual([state, 'builder']);
  });

  test.each([
    [25, false],
    [40, true],
  ])('at minute %i, the sweep starts an unclaimed task: %s', (at, starts) => {
    const { types } = settle(facts({ task: a.freshTask(), job: SWEEP, now: a.minute(at) }));
    expect(types.includes('start-task')).toBe(starts);
  });
});

describe('pause and resume', () => {
  test.each([
    ['taking the label off', { issue: issue({ labels: [] }) }, false],
    ['closing the pull request', { pull: pull({ open: false, closedAt: a.minute(15) }) }, false],
    ['closing the issue', { issue: issue({ open: false }) }, true],
  ])('%s stops the merge, and a new label brings the same work back', (_, over, archived) => {
    const paused = settle(readyToMerge(over));
    expect([paused.task?.state, paused.facts.ledger?.archived]).toEqual(['paused', archived]);
    const resumed = settle(nextJob(paused.facts, CLAIM, { issue: issue({ labelling: AGAIN }) }));
    expect(resumed.task).toMatchObject({ state: 'in-review', work: { head: a.HEAD } });
    expect(resumed.facts.pull?.open).toBe(true);
  });

  test('someone without write access cannot resume a task', () => {
    const relabelled = issue({ labelling: { ...AGAIN, by: 'triager' } });
    expect(settle(facts({ task: a.freshTask({ state: 'paused' }), issue: relabelled })).task?.state).toBe('paused');
  });

  test('a changed ask goes through every stage again, on top of the work, with fresh limits', () => {
    const relabelled = issue({ labelling: AGAIN, comments: [comment()] });
    const { task } = settle(readyToMerge({ job: CLAIM, task: a.passedTask({ round: 3 }), issue: relabelled }));
    expect(task).toMatchObject({ round: 1, brief: null, review: null, verification: null, work: { head: a.HEAD } });
  });
});
