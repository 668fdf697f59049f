import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BUMPS,
  type Candidate,
  commitToRelease,
  nextTag,
  notAttempted,
  objectionToCommit,
  objectionToRun,
  parseConfig,
  releaseAnswer,
  releaseAskIn,
  releaseNotes,
  wishIn,
} from '../src/index.ts';

const [A, B, C, D] = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(40));
const refused = (words: string) => ({ why: expect.stringContaining(words) });

describe('who asks', () => {
  const person = { login: 'maintainer', type: 'User' };
  const bot = { login: 'github-actions[bot]', type: 'Bot' };
  const comment = (change = {}, action = 'created') => ({
    event: 'issue_comment',
    triggeringActor: 'maintainer',
    payload: {
      action,
      issue: { number: 7 },
      comment: { user: person, body: '/release', created_at: 'noon', ...change },
    },
  });
  const manual = (sender: object, inputs: object | null = null) => ({
    event: 'workflow_dispatch',
    triggeringActor: 'maintainer',
    payload: { sender, inputs },
  });

  test.each([
    [
      'a comment',
      comment({ body: 'Good.\r\n\r\n/Release minor\r\n' }),
      { words: 'minor', comment: { thread: 7, at: 'noon' } },
    ],
    ['a manual run', manual(person, { what: 'major' }), { by: 'maintainer', words: 'major', comment: null }],
    ['a manual run without inputs', manual(person), { words: '' }],
    ["another's re-run", { ...comment(), triggeringActor: 'other' }, { people: ['maintainer', 'other'] }],
    ["a bot's re-run", { ...comment(), triggeringActor: bot.login }, refused('not a person')],
    ["a bot's comment", comment({ user: { login: 'Copilot', type: 'Bot' } }), refused('not a person')],
    ["a token's dispatch", manual(bot), refused('not a person')],
    ["an App in a person's name", comment({ performed_via_github_app: { id: 1 } }), refused('An App')],
    ['an edit', comment({}, 'edited'), refused('Only a new comment')],
    ['another event', { ...manual(person), event: 'repository_dispatch' }, refused('Only a new comment')],
    ['a quotation', comment({ body: '> /release' }), refused('no `/release`')],
    ['another command', comment({ body: '/stop\n/release' }), refused('no `/release`')],
  ])('%s', (_, trigger, expected) => expect(releaseAskIn(trigger)).toMatchObject(expected));
});

test.each([
  ['', {}],
  [' Minor. ', { bump: 'minor' }],
  ['`ABC1234`, major', { bump: 'major', commit: 'abc1234' }],
  ...['tomorrow', 'minor major', 'abc123', 'abc1234 abc1235', 'v2.0.0', 'minor?'].map((words) => [
    words,
    refused(words),
  ]),
])('the words %j', (words, wish) => expect(wishIn(words)).toEqual(wish));

test.each([
  [undefined, undefined, 'v0.1.0'],
  [undefined, 'major', 'v1.0.0'],
  ['v1.9.9', undefined, 'v1.9.10'],
  ['v1.9.9', 'minor', 'v1.10.0'],
  ['1.4', 'patch', '1.4.1'],
  ['1.2.3.4', 'major', '2.0.0'],
] as const)('after %s, %s gives %s', (last, bump, tag) => expect(nextTag(last, bump)).toBe(tag));

test('the next tag is always higher than the last', async () => {
  const parts = fc.array(fc.bigInt(0n, 10n ** 25n), { minLength: 2, maxLength: 4 });
  const isHigher = (last: bigint[], bump) =>
    nextTag(last.join('.'), bump).localeCompare(last.join('.'), 'en', { numeric: true }) > 0;
  await fc.assert(fc.property(parts, fc.constantFrom(...BUMPS), isHigher), { seed: 1 });
});

describe('the run', () => {
  const run = { attempt: 1, ref: 'refs/heads/trunk', defaultBranch: 'trunk', deploy: true };
  const policy = (more = 'production: { deploy: d, health: h }') => ({
    config: parseConfig(`tests: { run: t }\n${more}`),
  });

  test('may go on', () => expect(objectionToRun(run, policy())).toBeNull());
  test.each([
    [{ attempt: 2 }, policy(), 're-run'],
    [{ ref: 'refs/tags/trunk' }, policy(), 'default branch'],
    [{ deploy: false }, policy(), 'SLIPWAY_DEPLOY'],
    [{}, policy(''), 'no `production` block'],
    [{}, { config: null, error: new Error('line 3') }, 'line 3'],
  ])('is refused: %j', (change, policy, why) => expect(objectionToRun({ ...run, ...change }, policy)).toContain(why));
});

describe('the commit', () => {
  const at = (minute: number) => `2026-01-01T12:0${minute}:00Z`;
  const twin = `${'a'.repeat(39)}0`;
  const deployments = [A, B, D, C].map((sha, index) => ({ sha, at: at(index + 1) }));

  test.each([
    [undefined, 5, { sha: C }],
    [undefined, 3, { sha: B }],
    [undefined, 0, refused('No commit')],
    ['bbbbbbb', 5, { sha: B }],
    ['ddddddd', 5, refused('has not been healthy')],
    ['aaaaaaa', 5, refused('Several')],
  ])('%s at minute %i', (wanted, minute, expected) => {
    expect(commitToRelease(wanted, { healthy: [C, B, A, twin], deployments, askedAt: at(minute) })).toEqual(expected);
  });

  const later = (message: string) => ({ later: [{ sha: D, message }] });
  const candidate: Candidate = {
    sha: B,
    failed: null,
    last: { name: 'v1.0.0', sha: A },
    onDefaultBranch: true,
    history: [
      { sha: B, message: 'Add a list (#12)' },
      { sha: A, message: 'Merge pull request #3 from a/b' },
    ],
    later: [],
    staleWorkflows: [],
  };

  test.each([{}, { last: null }, { failed: C }, later(`This reverts commit ${C}.`), later('Reverts a/b#1')])(
    'may be released with %j',
    (change) => expect(objectionToCommit({ ...candidate, ...change })).toBeNull(),
  );
  test.each([
    [{ onDefaultBranch: false }, 'no longer'],
    [{ failed: B }, 'since failed'],
    [{ last: { name: 'v1.0.0', sha: B } }, 'already released'],
    [{ last: { name: 'v1.0.0', sha: C } }, 'never goes backwards'],
    [later(`Revert\n\nThis reverts commit ${B}.`), '`bbbbbbb`, which `ddddddd` reverted'],
    [later('* This reverts commit AAAAAAA, reversing'), '`aaaaaaa`, which'],
    [later('Revert (#13)\r\n\r\nReverts a/b#12\r\n'), '`bbbbbbb`, which'],
    [later('Reverts #3'), '`aaaaaaa`, which'],
    [{ staleWorkflows: ['ci.yml'] }, 'since changed `ci.yml`'],
  ])('is refused with %j', (change, why) => expect(objectionToCommit({ ...candidate, ...change })).toContain(why));
});

describe('what people read', () => {
  const release = {
    next: { name: 'v1.0.1', sha: B },
    last: { name: 'v1.0.0', sha: A },
    policy: B,
    by: 'maintainer',
    thread: 1,
  };
  const failed = (sha: string) => ({ sha, answer: '', failure: { why: 'No.', log: '```\n@all' } });
  const healthy = (sha: string) => ({ sha, answer: sha, failure: null });
  const tried = (rollout: object, rollback: object | null = null) => ({ ...rollout, attempted: true, rollback });

  test.each([
    [tried(healthy(B)), 'is in production', false],
    [notAttempted(B, 'No.'), 'Nothing was released', false],
    [tried(failed(B), healthy(A)), 'is rolled back to v1.0.0', false],
    [tried(failed(B), failed(A)), 'The rollback failed', true],
    [tried(failed(B)), 'was not rolled back', true],
    [null, 'without a result', true],
  ])('each ending has its own heading, and only the grave ones call the person: %#', (deployment, heading, calls) => {
    const answer = releaseAnswer(release, { deployment, gaps: [], url: 'https://example.test/a/b', run: 1 });
    expect(answer.split('\n')[0]).toContain(heading);
    expect(answer.includes('@maintainer')).toBe(calls);
  });

  test("agents' words stay text in the notes, however many there are", () => {
    const message = `@all <img src=x> [a](https://example.test) ${'語'.repeat(500)} (#12)`;
    const notes = releaseNotes(release, Array(500).fill({ sha: B, message }), 'https://example.test/a/b');
    expect(notes).not.toMatch(/@all|[^\\]<img|[^\\]\[a\]/);
    expect(notes).toMatch(/^- bbbbbbb .* \(#12\)\n/);
    expect(notes).toContain('and 400 more');
    expect(notes).toContain('/compare/v1.0.0...v1.0.1');
  });
});
