/** Facts, each in its most ordinary form unless a test says otherwise. */
import { pullMarker } from '../../src/display/pull.ts';
import type { Change, Checks, Comment, Facts, Issue, Job, Pull, StageResult, Task } from '../../src/index.ts';
import { parseConfig, parseShared } from '../../src/index.ts';
import { BASE, BRANCH, HEAD, LABELLING, minute, passedTask } from './tasks.ts';

export const configWith = (yaml = '') => parseConfig(`tests: { run: npm test }\n${yaml}`);
export const STAGING = 'staging: { deploy: sh deploy.sh, health: "https://example.test/health" }';

export const CLAIM: Job = { kind: 'claim', labelled: null };
export const SWEEP: Job = { kind: 'ship', deploy: true, turn: 'none', sweep: true };
export const TURN: Job = { kind: 'ship', deploy: true, turn: 'now', sweep: true };
export const publishing = (results: StageResult[], ended: 'whole' | 'crashed' | 'cancelled' = 'whole'): Job => ({
  kind: 'publish',
  claimed: 'ledger',
  results,
  ended,
});

export const issue = (over: Partial<Issue> = {}): Issue => ({
  id: 1001,
  number: 1,
  parent: null,
  blockers: [],
  title: 'Add a greeting',
  body: 'Say hello.',
  open: true,
  editedAt: null,
  labels: ['agent'],
  labelling: LABELLING,
  comments: [],
  ...over,
});

export const comment = (over: Partial<Comment> = {}): Comment => ({
  id: 100,
  author: 'maintainer',
  bot: false,
  ours: false,
  body: 'In French.',
  at: minute(5),
  edited: false,
  ...over,
});

export const pull = (over: Partial<Pull> = {}): Pull => ({
  id: 'pull',
  number: 2,
  body: pullMarker(passedTask()),
  open: true,
  draft: false,
  base: 'trunk',
  head: HEAD,
  changesRequested: false,
  lacksReview: false,
  talk: '',
  queue: null,
  closedAt: null,
  merge: null,
  ...over,
});

export const change = (paths = ['src/greet.js'], over: Partial<Change> = {}): Change => ({
  sha: HEAD,
  files: paths.map((path) => ({ path, status: 'changed', link: false, before: null, after: null })),
  baseFiles: paths,
  baseTexts: new Map(),
  bytes: 500,
  instructions: [],
  brokenLfs: [],
  ...over,
});

export const checks = (over: Partial<Checks> = {}): Checks => ({
  sha: HEAD,
  results: [],
  runs: [],
  required: [],
  workflows: [],
  ...over,
});

export const facts = (over: Partial<Facts> = {}): Facts => ({
  now: minute(20),
  job: CLAIM,
  run: { id: 7, attempt: 1 },
  url: 'https://example.test/owner/app',
  base: { branch: 'trunk', sha: BASE },
  issue: issue(),
  task: null,
  ledger: over.task ? { commit: 'ledger', archived: false } : null,
  stop: null,
  shared: { commit: null, state: parseShared(null) },
  settings: { isPrivate: true, signatures: false, queueLength: 0, app: false },
  branches: new Map(),
  pull: null,
  done: new Set(),
  ...over,
});

/** This run holds the claim, and hands in what its stages made. */
export const handingIn = (task: Task, job: Job): Facts =>
  facts({ job, task: { ...task, claim: { run: 7, attempt: 1 } } });

/** A task whose turn it is, with nothing in the way of its merge. */
export const readyToMerge = (over: Partial<Facts> = {}): Facts =>
  facts({ job: TURN, task: passedTask(), branches: new Map([[BRANCH, HEAD]]), pull: pull(), ...over });
