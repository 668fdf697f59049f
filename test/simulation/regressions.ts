/**
 * Bugs that a seed once found. Any change to the product plays a seed differently, so each is kept as a script: what
 * `happens`, `at` which request.
 */
import { after } from './world/clock.ts';
import { comment } from './world/issues.ts';
import { act } from './world/people.ts';
import { openPull, openPullOf, review } from './world/pulls.ts';
import { httpError } from './world/wire.ts';
import { demand, MINUTE, SECOND, TOKEN, world } from './world/world.ts';

const atEnqueue = { settings: { app: true, queue: true }, at: (label) => label === 'enqueuePullRequest' };
const isStartedPart = ({ seen }) => seen.part && seen.task?.state === 'working';

export const SCRIPTS = {
  'staging stays down after a revert': {
    settings: { staging: true },
    habits: { unhealthy: 1 },
    at: (label) => label === 'repos.createDeployment',
    happens: () => Object.assign(world.faults, { 'failed deploy': 1, 'failed rollback': 1 }),
  },
  'a push before the pull request is written': {
    habits: { setsRules: 1 },
    at: (label) => label === 'checks.create',
    happens(issue, job) {
      job.end('failure');
      act(issue, 'pushes to the branch');
    },
  },
  'a push to a file that the builder is changing': {
    settings: { ci: 'dispatched' },
    habits: { red: 1 },
    at: (_label, job, issue) => job.kind === 'builder' && openPullOf(issue),
    happens: (issue) => act(issue, 'edits the change'),
  },
  'a merge by hand breaks staging while the tests are being rewritten': {
    settings: { staging: true },
    habits: { unhealthy: 1, stuck: 1 },
    at: (label) => label === 'pulls.create',
    happens(issue) {
      comment(issue, 'One more thing.', 'maintainer');
      after(MINUTE, () => act(issue, 'labels', 'maintainer'));
      after(MINUTE + 25 * SECOND, () => act(issue, 'merges by hand'));
      issue.habits.unclear = 1;
    },
  },
  'a second pull request just after a merge by hand': {
    at: (label, _job, issue) => label === 'actions.createWorkflowDispatch' && openPullOf(issue),
    happens(issue) {
      const { branch, body } = openPullOf(issue);
      act(issue, 'merges by hand');
      openPull({ head: branch, body, draft: false }, TOKEN);
    },
  },
  'a thread as the task enters the queue': {
    ...atEnqueue,
    // It has no words for the responder, whose turn would take the task out of the queue anyway.
    happens: (issue) => review(openPullOf(issue), { lines: [{ path: 'src/1.txt', body: '<!-- -->' }] }, 'maintainer'),
  },
  'a stop as the task enters the queue': {
    ...atEnqueue,
    happens: (issue) => act(issue, 'stops', 'maintainer'),
    check: () => demand('not stopped', world.queue.length === 0, 'It is left in the merge queue.'),
  },
  'a rate limit just after a task of a plan has started': {
    settings: { parallel: 1, helpful: 1 },
    habits: { big: {} },
    at: (label) => label === 'issues.addLabels' && [...world.issues.values()].some(isStartedPart),
    happens(_issue, job) {
      job.faulted = true;
      throw httpError(403, 'API rate limit exceeded for installation.');
    },
  },
};
