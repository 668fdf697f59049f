import { describe, expect, test } from 'vitest';
import { partIssue } from '../src/display/part.ts';
import {
  askIssue,
  FileError,
  type Job,
  neighboursOf,
  nextStage,
  revised,
  type Source,
  type StageResult,
  type Task,
} from '../src/index.ts';
import { taskOf } from '../src/plan/part-task.ts';
import * as f from './support/facts.ts';
import { proposal } from './support/plans.ts';
import { nextJob, settle, type World } from './support/settle.ts';
import { afterComments } from './support/talk.ts';
import * as a from './support/tasks.ts';

const source: Source = { kind: 'alarm', via: 'sentry' };
const trusting = (list: string): World => ({ policy: { config: f.configWith(`alarms: { trust: [${list}] }`) } });
const fixed = (world: World = {}, over: Partial<Task> = {}, results = a.ALL_STAGES) =>
  settle(f.handingIn(a.freshTask({ source, ...over }), f.publishing(results)), world);
const merges = ({ facts }: ReturnType<typeof settle>, world: World = {}) =>
  settle(nextJob(facts, f.TURN), world).types.includes('merge');
/** The catch-up with a draft's commit makes a new head. */
const verifiedAgain = ({ facts, task }: ReturnType<typeof settle>, world: World = {}) =>
  settle(
    nextJob(facts, { ...f.publishing([a.verified({ sha: task?.work.head })]), claimed: facts.ledger?.commit } as Job),
    world,
  );

describe("an alarm's fix", () => {
  test.each([
    ['', false],
    ['grafana', false],
    ['grafana, sentry', true],
  ])('with trust in [%s] merges unread: %s', (list, unread) => {
    expect(merges(fixed(trusting(list)), trusting(list))).toBe(unread);
  });

  test('is held before it is pushed, says why, and merges on an approval of that commit alone', () => {
    const held = fixed();
    const push = held.effects.find((effect) => effect.type === 'save' && effect.push);
    // Any push starts a CI outside GitHub, unless its commit says not to.
    expect(push).toMatchObject({ push: 'draft', asApp: false, task: { hold: { reason: 'rule-change' } } });
    expect(held.notices[0]?.body).toMatch(/outsiders can influence.*`sentry` under `alarms.trust`.*\/approve/s);
    expect(merges(afterComments(held.facts, ['/retry']))).toBe(false);

    const approved = afterComments(held.facts, ['/approve']);
    expect(merges(verifiedAgain(approved))).toBe(true);
    const approval = { by: 'maintainer', sha: a.OTHER, reasons: ['rule-change' as const] };
    expect(merges(fixed({}, { approval }))).toBe(false);
  });

  test('that touches a rule file names both causes, since one approval releases both', () => {
    expect(fixed({ change: f.change(['AGENTS.md']) }).task?.hold?.message).toMatch(/An alarm.*AGENTS\.md/s);
  });

  test('that is too large to review names the alarm too', () => {
    const results = [...a.ALL_STAGES.slice(0, 4), a.reviewed({ unread: ['big.js'] })];
    expect(fixed({}, {}, results).notices[0]?.body).toMatch(/An alarm.*too large/s);
  });

  test('names the alarm in a hold that outlasts the trust in its source', () => {
    expect(fixed({ ...trusting('sentry'), change: f.change(['AGENTS.md']) }).notices[0]?.body).toContain('An alarm');
  });

  test.each(['/approve', '/retry'])('goes on at %s once its source is trusted', (command) => {
    const world = trusting('sentry');
    expect(merges(verifiedAgain(afterComments(fixed().facts, [command], world), world), world)).toBe(true);
  });

  test('goes nowhere while the config is broken, and is held by the first job of any kind after that', () => {
    const broken: World = { policy: { config: null, error: new FileError('.github/slipway.yml', 1, 'No.') } };
    const pushed = fixed(broken, { untrusted: true });
    expect([merges(pushed, broken), pushed.task?.pushed]).toEqual([false, null]);
    for (const job of [f.CLAIM, f.SWEEP, f.publishing([])])
      expect(settle(nextJob(pushed.facts, job)).task?.hold?.reason).toBe('rule-change');
  });

  test('keeps its own reason while it is unfinished', () => {
    expect(fixed({}, {}, [...a.ALL_STAGES.slice(0, 3), a.stopped('verify')]).task?.hold?.reason).toBe('stuck');
  });

  test('is reverted without a hold', () => {
    const of = { pull: 1, sha: a.OTHER, at: a.minute(19), verified: true };
    const task = a.passedTask({ source, revert: { of, deployment: a.deployed(), tests: null } });
    expect(settle(f.readyToMerge({ task })).types).toContain('merge');
  });
});

describe('a proof without the sandbox', () => {
  const AREA =
    'areas: { app: { paths: ios, runner: mac, sandbox: none, proof: { ios: { project: ios/App.xcodeproj, scheme: App } } } }';
  const world = (list = ''): World => ({ policy: { config: f.configWith(`${AREA}\nalarms: { trust: [${list}] }`) } });
  const BUILT = a.ALL_STAGES.slice(0, 3);
  const built = { ...a.taskAfter(...BUILT), source, areas: ['app'] };

  test.each([
    ['', 'needs-human'],
    ['sentry', 'working'],
  ])('with trust in [%s] is claimed as %s', (list, state) => {
    expect(settle(f.facts({ task: built }), world(list)).task).toMatchObject({ state, onHost: true });
  });

  test('waits for an approval of the commit, which does not let it merge', () => {
    const { task } = settle(f.facts({ task: a.freshTask({ source, areas: ['app'] }) }), world());
    const held = fixed(world(), { ...task }, BUILT);
    expect(held.notices[0]?.body).toMatch(/without the sandbox.*To let `aaaaaaa` run like that/s);
    expect(afterComments(held.facts, ['/retry'], world()).task?.state).toBe('needs-human');

    const going = afterComments(held.facts, ['/approve'], world()).task;
    expect([going?.state, going && nextStage(going), going?.approval?.reasons]).toEqual(['working', 'host-proof', []]);
  });
});

describe('a check with a secret', () => {
  const AREA = 'areas: { chain: { paths: contracts, checks: npm run testnet, secret: KEY } }';
  const world = (list = ''): World => ({ policy: { config: f.configWith(`${AREA}\nalarms: { trust: [${list}] }`) } });

  test.each([
    ['', 'needs-human'],
    ['sentry', 'working'],
  ])('with trust in [%s] is claimed as %s', (list, state) => {
    const task = { ...a.taskAfter(...a.ALL_STAGES.slice(0, 3)), source, areas: ['chain'] };
    expect(settle(f.facts({ task }), world(list)).task?.state).toBe(state);
  });

  test('waits for an approval of the commit when the builder strays into its area', () => {
    const built = { ...a.built(), areas: ['chain'], withSecret: true };
    const held = fixed(world(), { untrusted: true }, [a.briefed(), a.tested(), built]);
    expect(held.notices[0]?.body).toMatch(/An alarm.*with a secret.*To let `aaaaaaa` run/s);
    const going = afterComments(held.facts, ['/approve'], world()).task;
    expect([going?.state, going && nextStage(going), going?.approval?.reasons]).toEqual(['working', 'verify', []]);
  });
});

describe("triage's answer to an alarm", () => {
  const answer = { text: 'The disk is full.', sources: [], sha: a.BASE, duplicateOf: null };
  const results = [{ stage: 'triage', spent: a.spent, outcome: { kind: 'answered', answer } } as StageResult];

  test('goes to a person, since nobody has asked and would read it', () => {
    const { task, notices } = fixed({}, {}, results);
    expect([task?.hold?.awaits, notices[0]?.body]).toEqual(['answer', expect.stringContaining(answer.text)]);
  });

  test('is an answer like any other once a person has spoken', () => {
    expect(fixed({}, { guidance: [{ author: 'maintainer', body: 'Why?' }] }, results).task?.state).toBe('answered');
  });
});

describe("an alarm's source", () => {
  const { body } = askIssue(
    'abc',
    { title: 'Down', body: '<!-- slipway:incident grafana -->', comments: [] },
    '',
    source,
  );
  const labelling = { ...a.LABELLING, id: 'again', at: a.minute(30) };

  test.each<[string, Task | null, string]>([
    ['has no record yet', null, body],
    ['is at work', a.freshTask({ source }), 'Rewritten.'],
    ['is begun anew', a.mergedTask({ source }), 'Rewritten.'],
  ])('outlasts a labelling when the task %s', (_, task, body) => {
    const ledger = task && { commit: 'ledger', archived: task.merge !== null };
    const after = settle(f.facts({ task, ledger, issue: f.issue({ body, labelling }) })).task;
    expect(after).toMatchObject({ source, labelling, untrusted: true, ask: { title: 'Add a greeting' } });
  });

  test("goes to a plan's tasks, even to one that a person labels before it has a record", () => {
    const plan = revised(null, proposal(), false);
    const sources = (parent: Task) =>
      plan.parts.slice(0, 1).flatMap((part) => {
        const { body } = partIssue(parent, plan, part);
        const filed = taskOf(f.facts(), parent, plan, part, { number: 2, body, at: a.minute(30) });
        return [filed.source, settle(f.facts({ issue: f.issue({ body }) })).task?.source];
      });
    expect(sources(a.freshTask({ source }))).toEqual([source, source]);
    expect(sources(a.freshTask({ source: { kind: 'chat', via: 'slack' } }))).toEqual([null, null]);
  });

  test("keeps its words from other tasks' triage, and an untrusted one from being a duplicate or waiting", () => {
    const [incident, ordinary] = [a.freshTask({ source }), a.freshTask({ issue: 2 })];
    expect(neighboursOf(a.freshTask({ issue: 3 }), [incident, ordinary])).toEqual([ordinary]);
    expect(neighboursOf(a.freshTask({ issue: 3, source, untrusted: true }), [ordinary])).toEqual([]);
  });
});
