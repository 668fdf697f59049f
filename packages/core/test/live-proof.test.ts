import { describe, expect, test } from 'vitest';
import { pullView } from '../src/display/pull.ts';
import { type Proof, proofRefusal } from '../src/index.ts';
import { change, configWith, facts, handingIn, publishing, readyToMerge, TURN } from './support/facts.ts';
import { nextJob, settle } from './support/settle.ts';
import * as a from './support/tasks.ts';

const [BEFORE, AFTER] = [a.sha('1'), a.sha('2')];
const SHOT = { title: '/cart on a phone', before: BEFORE, after: AFTER };
const fine = { passed: true, text: 'It answered.' };
const failed = (text: string) => ({ passed: false, text });
const proof = (over: Partial<Proof> = {}): Proof => ({
  kind: 'browser',
  area: null,
  lines: [fine],
  shots: [],
  log: '',
  ...over,
});
const proven = (...proofs: Proof[]) => a.passedTask({ verification: a.verification({ proofs }) });

describe('the gate', () => {
  test('passes parts whose lines all passed', () => {
    expect(proofRefusal([proof({ kind: 'server' }), proof()])).toBeNull();
  });

  test('refuses a part with no lines, since it did not run', () => {
    expect(proofRefusal([proof(), proof({ kind: 'ios', lines: [] })])).toEqual({
      gate: 'ios',
      why: 'The proof did not run.',
      log: '',
    });
  });

  test('gives the failed lines and the log of the first part that failed', () => {
    const server = proof({ kind: 'server', lines: [failed('A 500.'), fine, failed('It crashed.')], log: 'boom' });
    expect(proofRefusal([server, proof({ lines: [failed('A flow failed.')] })])).toEqual({
      gate: 'server',
      why: 'A 500.\nIt crashed.',
      log: 'boom',
    });
  });
});

describe('a review of the looks', () => {
  const ASKED = 'proof: { start: a, uiReview: true }';
  const IN_AN_AREA = `proof: { start: a }\nareas: { shop: { paths: shop, ${ASKED} } }`;
  const world = (yaml: string, paths?: string[]) => ({ policy: { config: configWith(yaml) }, change: change(paths) });
  const publish = (paths?: string[]) => {
    const verified = a.verified({ proofs: [proof({ shots: [SHOT] })] });
    const results = [a.briefed(), a.tested(), a.built(), verified, a.reviewed()];
    return settle(handingIn(a.freshTask(), publishing(results)), world(ASKED, paths));
  };

  test('holds a changed view in a pull request that is ready, with one notice that names the view', () => {
    const { facts, task, notices } = settle(nextJob(publish().facts, TURN), world(ASKED));
    expect(task?.hold?.reason).toBe('ui-review');
    expect(facts.pull).toMatchObject({ open: true, draft: false, merge: null });
    expect(notices.map(({ body }) => body)).toEqual([expect.stringContaining(SHOT.title)]);
  });

  test('gives way to a change of the rules', () => {
    expect(publish(['AGENTS.md']).task?.hold?.reason).toBe('rule-change');
  });

  test.each([
    ['a changed view', ASKED, { shots: [SHOT] }, false],
    ['no changed view', ASKED, {}, true],
    ['a changed view, where no review is asked for', 'proof: { start: a }', { shots: [SHOT] }, true],
    ['a changed view in the area that asks', IN_AN_AREA, { area: 'shop', shots: [SHOT] }, false],
    ['a changed view outside the area that asks', IN_AN_AREA, { shots: [SHOT] }, true],
  ])('at its turn, work with %s', (_, yaml, seen, merges) => {
    const { types, task } = settle(readyToMerge({ task: proven(proof(seen)) }), world(yaml));
    expect([types.includes('merge'), task?.hold?.reason]).toEqual([merges, merges ? undefined : 'ui-review']);
  });
});

describe('the pull request', () => {
  const bodyOf = (task = proven()) => pullView({ ...facts({ task }), task }, a.HEAD).body;
  const address = (blob: string) => `https://example.test/owner/app/blob/ledger/${blob}.png?raw=true`;

  test("shows each changed view side by side, from the ledger's commit", () => {
    const body = bodyOf(proven(proof({ shots: [SHOT, { title: 'A new page', before: null, after: AFTER }] })));
    expect(body).toContain(`| ![Before](${address(BEFORE)}) | ![After](${address(AFTER)}) |`);
    expect(body).toContain(`| _Not there_ | ![After](${address(AFTER)}) |`);
  });

  test('has no screenshots if no view changed, or if they are of an older commit', () => {
    const older = a.verification({ sha: a.OTHER, proofs: [proof({ shots: [SHOT] })] });
    for (const task of [proven(proof()), a.passedTask({ verification: older })]) {
      expect(bodyOf(task)).not.toMatch(/What it looks like|!\[/);
    }
  });

  test('keeps a failed line in sight, behind however many that passed', () => {
    const lines = [...Array.from({ length: 50 }, () => fine), failed('It crashed.')];
    expect(bodyOf(proven(proof({ lines })))).toContain('It crashed.');
  });
});
