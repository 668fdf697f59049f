/** Talking with triage and the planner, on the issue. */
import { describe, expect, test } from 'vitest';
import {
  asking,
  type Comment,
  type Facts,
  neighboursOf,
  nextStage,
  type StageResult,
  triageRefusal,
} from '../src/index.ts';
import { CLAIM, comment, facts, handingIn, issue, publishing } from './support/facts.ts';
import { big, draft, planned, proposal, triaged } from './support/plans.ts';
import { nextJob, settle } from './support/settle.ts';
import { BASE, briefed, freshTask, minute, taskAfter } from './support/tasks.ts';

const after = (...results: StageResult[]) => settle(handingIn(freshTask(), publishing(results)));

/** People write these, a minute apart, and then one job reads them all. */
function saying(before: Facts, ...said: (string | Partial<Comment>)[]) {
  const start = new Date(before.now).getUTCMinutes() + 1;
  const comments = said.map((one, index) =>
    comment({ id: 100 + start + index, at: minute(start + index), ...(typeof one === 'string' ? { body: one } : one) }),
  );
  const thread = { ...before.issue, comments: [...before.issue.comments, ...comments] };
  return settle(nextJob(before, CLAIM, { issue: thread, now: minute(start + said.length) }));
}

const handIn = (before: Facts, ...results: StageResult[]) =>
  settle(nextJob(before, { kind: 'publish', claimed: `${before.ledger?.commit}`, results, ended: 'whole' }));
const lastWords = ({ facts }: { facts: Facts }) =>
  facts.issue.comments.findLast(({ ours, body }) => ours && !body.includes('slipway:status'))?.body;

describe('a question', () => {
  const sources = [{ path: 'src/a (old)#1.js', from: 3, to: 5 }];
  const answer = { text: 'It rounds up. @all', sources, sha: BASE, duplicateOf: null };
  const answered = after(triaged({ kind: 'answered', answer }));

  test('is answered once, with links to the lines at that commit, and leaves the sweep', () => {
    expect(answered.facts).toMatchObject({
      task: { state: 'answered' },
      ledger: { archived: true },
      issue: { open: true },
    });
    expect(lastWords(answered)).toContain(
      `(https://example.test/owner/app/blob/${BASE}/src/a%20%28old%29%231.js?plain=1#L3-L5)`,
    );
    expect(lastWords(answered)).not.toContain('@all');
    expect(settle(nextJob(answered.facts, CLAIM)).effects).toEqual([]);
  });

  test("goes on with a writer's reply, beside the answer that it replies to", () => {
    expect(saying(answered.facts, 'And for refunds?').task).toMatchObject({
      state: 'working',
      answer: null,
      guidance: [
        { author: '', body: answer.text },
        { author: 'maintainer', body: 'And for refunds?' },
      ],
    });
  });

  test('stays answered when its issue is closed', () => {
    const closed = { ...answered.facts.issue, open: false };
    expect(settle(nextJob(answered.facts, CLAIM, { issue: closed })).task?.state).toBe('answered');
  });

  test('that is a duplicate links the other task, and builds nothing', () => {
    const twin = after(triaged({ kind: 'answered', answer: { ...answer, duplicateOf: 7 } }));
    expect(lastWords(twin)).toContain('#7 asks for the same');
    expect(twin.types).not.toContain('start-task');
  });
});

describe('an unclear ask', () => {
  const asked = after(triaged(asking('Which colour?')));

  test('is continued by each answer, over several turns', () => {
    expect(lastWords(asked)).toContain('Answer in a comment');
    const again = handIn(saying(asked.facts, 'Blue').facts, triaged(asking('Which blue?')));
    const { task } = handIn(saying(again.facts, '\uFEFFNavy\r\n').facts, briefed());
    expect(task?.guidance.map(({ body }) => body)).toEqual(['Which colour?', 'Blue', 'Which blue?', 'Navy']);
    expect(task && nextStage(task)).toBe('test-writer');
  });

  test.each([{ author: 'stranger' }, { bot: true }, { body: '<!-- only this -->' }])('is not by %o', (who) => {
    expect(saying(asked.facts, who).task).toMatchObject({ state: 'needs-human', guidance: [{ author: '' }] });
  });
});

test('`/retry` does not start a task whose ask could not be frozen', () => {
  const held = settle(facts({ issue: issue({ editedAt: minute(11) }) }));
  expect(lastWords(held)).toContain('add it again');
  expect(saying(held.facts, '/retry').task?.state).toBe('needs-human');
});

describe('a plan', () => {
  const shown = after(big, planned());
  const waits = { state: 'needs-human', hold: { reason: 'plan-approval' }, plan: { approvedBy: null } };

  test('is shown whole, and waits', () => {
    expect(shown.task).toMatchObject(waits);
    expect(lastWords(shown)).toMatch(
      /version 1[\s\S]*A shop[\s\S]*```mermaid[\s\S]*alpha is there[\s\S]*write `\/approve`/,
    );
    expect(shown.types).not.toContain('start-ship');
  });

  test.each(['/approve', ' /APPROVE v1\r\n', '/approve 1.'])('goes to the merge-bot on %j', (words) => {
    const { task, types } = saying(shown.facts, words);
    expect(task).toMatchObject({ state: 'blocked', plan: { approvedBy: 'maintainer' } });
    expect(types).toContain('start-ship');
  });

  test.each([
    ['a stranger', { body: '/approve', author: 'stranger' }],
    ['an edited comment', { body: '/approve', edited: true }],
    ['another version', { body: '/approve v2' }],
    ['a comment from before it was shown', { body: '/approve', at: minute(19) }],
  ])('is not approved by %s', (_, one) => {
    expect(saying(shown.facts, one).task).toMatchObject(waits);
  });

  test('is revised by a comment, and an approval that follows at once is not for the new version', () => {
    const revising = saying(shown.facts, 'Drop beta.', '/approve');
    expect(revising.task).toMatchObject({ state: 'working', planDue: true });
    const second = handIn(revising.facts, planned(proposal([draft('alpha')])));
    expect(second.task).toMatchObject({ ...waits, plan: { version: 2, approvedBy: null } });
    expect(second.facts.issue.comments.map(({ body }) => body).join()).toContain(
      'written before Slipway showed this version',
    );
    expect(saying(second.facts, '/approve').task?.plan).toMatchObject({ version: 2, approvedBy: 'maintainer' });
  });

  test("is not approved over the planner's objection, which is shown", () => {
    const objection = planned(proposal(null, { spec: null, message: 'Alpha needs beta.' }));
    const replied = handIn(saying(shown.facts, 'Drop beta.', '/approve').facts, objection);
    expect(replied.task).toMatchObject(waits);
    expect(lastWords(replied)).toContain('Alpha needs beta.');
  });

  test('is shown again, and not approved, when its comment has been edited', () => {
    const comments = shown.facts.issue.comments.map((one) => ({ ...one, edited: true }));
    const again = saying({ ...shown.facts, issue: { ...shown.facts.issue, comments } }, '/approve');
    expect(again.task).toMatchObject(waits);
    expect(lastWords(again)).toContain('mermaid');
    expect(saying(again.facts, '/approve').task?.state).toBe('blocked');
  });

  test('is not shown again when a comment only asked something', () => {
    const replied = handIn(
      saying(shown.facts, 'Why two?').facts,
      planned(proposal(null, { spec: null, message: 'They are apart.' })),
    );
    expect(lastWords(replied)).toContain('They are apart.');
    expect(lastWords(replied)).not.toContain('mermaid');
    expect(saying(replied.facts, '/approve').task?.plan).toMatchObject({ version: 1, approvedBy: 'maintainer' });
  });

  test.each([
    ['nothing', { state: 'blocked', plan: { approvedBy: 'maintainer' } }],
    ['change', { planDue: true, plan: { approvedBy: null } }],
  ] as const)('has the words beside its approval read first, which may need %s', (needs, expected) => {
    const reading = saying(shown.facts, '/approve\r\nBut no beta');
    expect(reading.task).toMatchObject({ state: 'working', remarks: [{ body: 'But no beta' }] });
    expect(
      handIn(reading.facts, triaged({ kind: 'responded', responses: [{ needs, answer: '' }] })).task,
    ).toMatchObject(expected);
  });

  test('is not made for a task that has work', () => {
    const { task } = settle(
      handingIn(freshTask({ work: { base: BASE, tests: BASE, head: 'a'.repeat(40) } }), publishing([big])),
    );
    expect(task).toMatchObject({ planDue: false, hold: { reason: 'question' } });
  });
});

describe('what triage says of others', () => {
  const known = { texts: new Map([['a.js', 'one\ntwo\n']]), neighbours: [freshTask({ issue: 4 })], areas: ['ios'] };
  const sound = { sources: [{ path: 'a.js', from: 1, to: 2 }], issues: [4], areas: ['ios'] };

  test.each([
    [{}, undefined],
    [{ sources: [{ path: 'b.js', from: 1, to: 1 }] }, 'The repository has no file `b.js`.'],
    [{ sources: [{ path: 'a.js', from: 2, to: 3 }] }, '`a.js` has the lines 1 to 2, and not 2 to 3.'],
    [{ sources: [{ path: 'a.js', from: 0, to: 1 }] }, '`a.js` has the lines 1 to 2, and not 0 to 1.'],
    [{ sources: [{ path: 'a.js', from: 2, to: 1 }] }, '`a.js` has the lines 1 to 2, and not 2 to 1.'],
    [{ issues: [5] }, 'Issue 5 is not among the open tasks that you were shown.'],
    [{ areas: ['web'] }, 'There is no area `web`. The repository has `ios`.'],
  ])('is checked: %j', (claims, why) => {
    expect(triageRefusal({ ...sound, ...claims }, known)?.why).toBe(why);
  });

  test('is of earlier open tasks alone, so that twins never both give way', () => {
    const [first, second] = [freshTask({ issue: 1 }), freshTask({ issue: 2 })];
    const done = { ...taskAfter(briefed()), issue: 3, startedAt: minute(1), state: 'answered' as const };
    expect(neighboursOf(first, [first, second, done])).toEqual([]);
    expect(neighboursOf(second, [first, second, done])).toEqual([first]);
  });
});
