import { describe, expect, test } from 'vitest';
import { type Blocker, decide, type Facts, revised, type Task } from '../src/index.ts';
import {
  CLAIM,
  comment,
  configWith,
  facts,
  handingIn,
  issue,
  publishing,
  readyToMerge,
  SWEEP,
} from './support/facts.ts';
import { proposal, triaged } from './support/plans.ts';
import { nextJob, settle } from './support/settle.ts';
import { briefed, freshTask, mergedTask, minute, passedTask, taskAfter } from './support/tasks.ts';

const behind = (state: Blocker['state']) => issue({ blockers: [{ name: '#9', number: 9, state }] });
const waiting = (over: Partial<Task> = {}): Task => ({ ...taskAfter(briefed()), state: 'blocked', ...over });
const ORIGIN = { parent: 8, priority: 'normal' } as const;
const ROOM = { ...SWEEP, room: true };
const told = (before: Facts, body: string, over = {}) =>
  settle(
    nextJob(before, CLAIM, {
      issue: { ...before.issue, comments: [...before.issue.comments, comment({ body, at: minute(21), ...over })] },
    }),
  );

test('a task that triage finds must wait is linked to its blocker, and no stage follows', () => {
  const outcome = { ...briefed().outcome, waitsFor: [9] };
  const { task, facts, types } = settle(handingIn(freshTask(), publishing([triaged(outcome)])));
  expect(task).toMatchObject({ state: 'blocked', links: [] });
  expect(facts.issue).toMatchObject({ blockers: [{ number: 9 }], labels: ['agent', 'agent:blocked'] });
  expect(facts.issue.comments[0]?.body).toContain('It waits for #9.');
  expect(types).not.toContain('start-task');
});

test('a big ask that must wait is not planned before that', () => {
  const { task, facts } = settle(handingIn(freshTask(), publishing([triaged({ kind: 'big', waitsFor: [9] })])));
  expect(task).toMatchObject({ state: 'blocked', planDue: true });
  const released = { ...facts.issue, blockers: behind('completed').blockers };
  expect(settle(nextJob(facts, SWEEP, { issue: released })).task?.state).toBe('working');
});

describe('a link that GitHub refuses', () => {
  const links: Task['links'] = [
    { kind: 'parent', issue: 8 },
    { kind: 'blocker', issue: 9 },
    { kind: 'blocker', issue: 7 },
  ];

  test('to a blocker goes to a person, and the task does not start', () => {
    const { task } = settle(facts({ task: waiting({ links }) }), { refuses: ['link-blocker'] });
    expect(task?.hold).toMatchObject({ reason: 'permission', message: expect.stringContaining('`#9`, `#7`') });
  });

  test('to a blocker is tried again later, if the task is paused', () => {
    const { task } = settle(facts({ task: waiting({ links, state: 'paused' }) }), { refuses: ['link-blocker'] });
    expect(task?.links).toEqual(links.slice(1));
  });

  test('to the parent does not keep the others from being made', () => {
    expect(settle(facts({ task: waiting({ links }) }), { refuses: ['link-parent'] }).facts).toMatchObject({
      task: { state: 'blocked' },
      issue: { blockers: [{ number: 9 }, { number: 7 }] },
    });
  });
});

test('an open blocker that was only answered goes to a person, and `/retry` does without it', () => {
  const relatives = { 9: { task: freshTask({ state: 'answered' }), archived: true } };
  const held = settle(facts({ job: SWEEP, task: waiting(), issue: behind('open') }), { relatives });
  expect(held.task?.hold?.message).toContain('is not being built');
  expect(told(held.facts, '/retry').task).toMatchObject({ state: 'working', waived: ['#9'] });
});

test.each([
  ['open', 'blocked'],
  ['dropped', 'needs-human'],
] as const)('an approved plan files nothing while a blocker of its own is %s', (blocker, state) => {
  const plan = { ...revised(null, proposal(), false), approvedBy: 'maintainer' };
  const task = freshTask({ state: 'blocked', plan });
  expect(settle(facts({ job: SWEEP, task, issue: behind(blocker) })).task?.state).toBe(state);
  expect(decide(facts({ job: SWEEP, task }), { config: configWith() })).toMatchObject({ what: 'filed' });
});

test("a person's own link keeps a task from starting, and finished work from merging", () => {
  expect(settle(facts({ issue: behind('open') })).task).toMatchObject({ state: 'blocked', claim: null });
  const { task, types } = settle(readyToMerge({ issue: behind('open') }));
  expect([task?.state, types.includes('merge')]).toEqual(['blocked', false]);
});

test.each([
  ['has merged', { 9: { task: mergedTask(), archived: false } }],
  ['was never a task', {}],
])('a closed blocker that %s releases the task', (_, relatives) => {
  const { task, types } = settle(facts({ job: SWEEP, task: waiting(), issue: behind('completed') }), { relatives });
  expect([task?.state, types.includes('start-task')]).toEqual(['working', true]);
});

test('a blocker that was closed with its work unmerged goes to a person', () => {
  const relatives = { 9: { task: passedTask({ state: 'paused' }), archived: true } };
  const { task } = settle(facts({ job: SWEEP, task: waiting(), issue: behind('completed') }), { relatives });
  expect(task?.hold?.message).toContain('closed before its work had merged');
});

describe('a blocker that is closed as not planned', () => {
  const held = settle(facts({ job: SWEEP, task: waiting(), issue: behind('dropped') }));

  test('goes to a person, once', () => {
    expect(held.task?.hold).toMatchObject({ reason: 'question', message: expect.stringContaining('not planned') });
    expect(settle(nextJob(held.facts, SWEEP)).effects).toEqual([{ type: 'look-up', what: 'relatives', issues: [9] }]);
    expect(told(held.facts, 'Hm.').task?.state).toBe('needs-human');
  });

  test('is done without on `/retry`', () => {
    expect(told(held.facts, '/retry').task).toMatchObject({ state: 'working', waived: ['#9'] });
  });

  test('is waited for again if it is reopened', () => {
    const reopened = { ...held.facts.issue, blockers: behind('open').blockers };
    expect(settle(nextJob(held.facts, SWEEP, { issue: reopened })).task).toMatchObject({
      state: 'blocked',
      hold: null,
    });
  });
});

describe('a task of a plan', () => {
  const part = waiting({ origin: ORIGIN });

  test.each([
    [CLAIM, 'blocked'],
    [SWEEP, 'blocked'],
    [ROOM, 'working'],
  ])('starts only when the merge-bot has room: %j', (job, state) => {
    expect(settle(facts({ job, task: part })).task?.state).toBe(state);
  });

  test('that had passed, and is released after the line has had its turns, starts the merge-bot again', () => {
    const { task, types } = settle(readyToMerge({ job: ROOM, task: passedTask({ origin: ORIGIN, state: 'blocked' }) }));
    expect([task?.state, types.at(-1)]).toEqual(['in-review', 'start-ship']);
  });

  test('neither starts nor merges while its plan is stopped', () => {
    const world = { relatives: { 8: { task: freshTask({ state: 'paused' }), archived: false } } };
    const held = settle(facts({ job: ROOM, task: part }), world);
    expect(held.task?.state).toBe('blocked');
    expect(held.facts.issue.comments[0]?.body).toContain('Its plan, #8, is stopped.');
    expect(settle(readyToMerge({ task: passedTask({ origin: ORIGIN }) }), world).types).not.toContain('merge');
  });

  describe('that needs a decision', () => {
    const decision = { question: 'What price?', recommended: '5', why: 'It is round.', alternatives: [] };
    const asked = settle(
      facts({
        task: { ...part, decision, state: 'needs-human', hold: { reason: 'question', message: 'What price?' } },
      }),
    );

    test.each(['Let me think.', '/retry'])('does not take %j for one', (words) => {
      expect(told(asked.facts, words).task).toMatchObject({ state: 'needs-human', decision });
    });

    test('does not take an edited `/approve` for one', () => {
      expect(told(asked.facts, '/approve', { edited: true }).task).toMatchObject({ decision });
    });

    test('tells its agents of a choice that was named before `/approve`', () => {
      const { task } = told(told(asked.facts, 'Make it 7.', { id: 50 }).facts, '/approve');
      expect(task?.guidance.slice(1).map(({ body }) => body)).toEqual([
        'Make it 7.',
        'Take the recommended choice, unless the comments above name another.',
      ]);
    });

    test('does not take a new labelling for one', () => {
      const labelling = { id: 'second', by: 'maintainer', bot: false, at: minute(21) };
      expect(settle(nextJob(asked.facts, CLAIM, { issue: { ...asked.facts.issue, labelling } })).task?.state).toBe(
        'needs-human',
      );
    });

    test.each([
      ['/approve', 'Take the recommended choice.'],
      ['/retry Make it 7', 'Make it 7'],
    ])('takes %j, and tells its agents', (words, body) => {
      const { task, types } = told(asked.facts, words);
      expect(task).toMatchObject({ state: 'blocked', decision: null, brief: part.brief });
      expect(task?.guidance).toEqual([
        { author: '', body: expect.stringContaining('What price?') },
        { author: 'maintainer', body },
      ]);
      expect(types).toContain('start-ship');
    });
  });
});

test('the plan of a stopped task hears at once that its issue was closed', () => {
  const closed = (origin: Task['origin']) =>
    settle(facts({ task: freshTask({ state: 'paused', origin }), issue: issue({ open: false }) })).types.slice(-2);
  expect(closed(ORIGIN)).toEqual(['archive', 'start-ship']);
  expect(closed(null)).not.toContain('start-ship');
});
