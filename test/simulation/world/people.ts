/** What people do. Each deed returns false if there is nothing to do it to. */
import { noteCommand } from '../invariants/posts.ts';
import { ciRunsOn, startCi } from './ci.ts';
import { dispatch, sweep } from './events.ts';
import { addLabel, comment, removeLabel, setOpen } from './issues.ts';
import { closePull, mergedTree, mergePull, openPullOf, replyInThread, review } from './pulls.ts';
import { entryOf } from './queue.ts';
import { cancelRun } from './runs.ts';
import { setRef, signedCommit } from './server.ts';
import { chance, MAIN, mainTip, nextId, note, pick, tally, WRITERS, world } from './world.ts';

export const CONFIG = '.github/slipway.yml';
const REMARKS = ['Please change this.', 'Please answer this.', 'Nice.'];

export function configText({ staging, parallel = 3, budget }, rules = []) {
  const deploys = staging ? 'staging: { deploy: ship-it, health: ask-it }\n' : '';
  const limits = budget ? `budget: { run: $${budget.run}, task: $${budget.task}, day: $${budget.day} }\n` : '';
  return `${limits}tests: { run: test-it, paths: [test/**] }\nrules: [${rules}]\nqueueTimeout: 30m\nmerge: { timeout: 10m }\nplans: { parallel: ${parallel} }\n${deploys}`;
}

function label(issue, by) {
  if (issue.labels.includes('agent')) removeLabel(issue, 'agent', by);
  setOpen(issue, true, by);
  addLabel(issue, 'agent', by);
  noteCommand(issue, 'label', by);
}

const command = (text) => (issue, by) => {
  const pull = chance(0.3) ? openPullOf(issue) : undefined;
  comment(issue, text, by, pull);
  noteCommand(issue, text.split(' ')[0], by);
};

function replyOnIssue(issue, by) {
  comment(issue, 'Do it another way.', by);
  noteCommand(issue, 'remark', by);
}

const onPull = (deed) => (issue, by) => (openPullOf(issue) ? deed(openPullOf(issue), by) : false);

const remark = (deed) =>
  onPull((pull, by) => {
    const body = pick(REMARKS);
    if (body.includes('change')) noteCommand(pull.issue, 'remark', by);
    return deed(pull, body, by);
  });

function push(ref, texts, by, parents = [world.refs.get(ref)], tree = parents[0]) {
  const commit = signedCommit(world.objects.edited(tree, texts), parents, 'A push');
  world.seen.peoplesCommits.add(commit);
  setRef(ref, commit, by);
}

/** Null if there is no such branch, or the merge queue has locked it. */
function branchOf(issue) {
  const ref = `refs/heads/${issue.seen.task?.branch}`;
  return world.refs.has(ref) && !entryOf(openPullOf(issue)) ? ref : null;
}

function pushToBranch(issue, by, texts = {}) {
  if (!branchOf(issue)) return false;
  const path = `notes/${nextId()}.txt`;
  openPullOf(issue)?.notes.push(path);
  return push(branchOf(issue), { [path]: 'A note', ...texts }, by);
}

function editChange(issue, by) {
  return pushToBranch(issue, by, { [`src/${issue.number}.txt`]: `${nextId()} ${pick(['broken', 'ugly', 'good'])}` });
}

const cured = (tree, flaws) =>
  Object.fromEntries(
    [...world.objects.filesOf(tree).keys()]
      .filter((path) => flaws.test(world.objects.read(tree, path)))
      .map((path) => [path, `mended ${nextId()}`]),
  );

function mendMain(_issue, by) {
  const texts = cured(mainTip(), /broken|clash|unhealthy|red|<<<<<<</);
  return Object.keys(texts).length > 0 && push(MAIN, texts, by);
}

/** Merges a commit into the task's branch, and settles what conflicts. */
function mergeIn(issue, commit, by) {
  const { objects, refs } = world;
  const ref = branchOf(issue);
  const tip = refs.get(ref);
  if (!tip || objects.contains(tip, commit)) return false;
  const { tree } = objects.merge(objects.mergeBase(tip, commit), tip, commit);
  return push(ref, cured(tree, /<<<<<<</), by, [tip, commit], tree);
}

function runCi(pull, by) {
  const newest = new Map(ciRunsOn(pull.head).map((run) => [run.event, run]));
  const runs = [...newest.values()].filter(
    ({ status, conclusion }) => status === 'completed' && conclusion !== 'success',
  );
  for (const run of runs) startCi(run, by);
  return runs.length > 0;
}

function settle(pull, by) {
  for (const thread of pull.threads) thread.resolved = true;
  for (const writer of new Set([by, ...pull.opinions.keys()])) review(pull, { state: 'APPROVED' }, writer);
}

function cancel(issue) {
  const run = [...world.runs.values()].findLast(
    (run) => run.status === 'in_progress' && (!run.issue || run.issue === issue),
  );
  return run ? cancelRun(run) : false;
}

/** Strangers do these too. Some strangers may label. */
const OPEN_DEEDS = {
  labels: label,
  approves: command('/approve'),
  'approves on a condition': (issue, by) =>
    Boolean(issue.seen.task?.plan) && command('/approve But change this.')(issue, by),
  retries: command('/retry'),
  'retries with guidance': command('/retry Try another way.'),
  stops: command('/stop'),
  'replies on the issue': replyOnIssue,
  comments: remark((pull, body, by) => comment(pull.issue, body, by, pull)),
  'starts a thread': remark((pull, body, by) => review(pull, { lines: [{ path: 'src/common.txt', body }] }, by)),
  'replies in a thread': remark(
    (pull, body, by) => pull.threads.length > 0 && replyInThread(pull, pick(pull.threads), body, by),
  ),
  'requests changes': remark((pull, body, by) => review(pull, { state: 'CHANGES_REQUESTED', body }, by)),
};

const DEEDS = {
  ...OPEN_DEEDS,
  unlabels: (issue, by) => issue.labels.includes('agent') && removeLabel(issue, 'agent', by),
  'closes the issue': (issue, by) => issue.open && setOpen(issue, false, by),
  'closes the issue as not planned': (issue, by) => issue.open && setOpen(issue, false, by, 'not_planned'),
  'closes the pull request': onPull(closePull),
  'settles the reviews': onPull(settle),
  'runs CI': onPull(runCi),
  'pushes to the branch': pushToBranch,
  'edits the change': editChange,
  'updates the branch': (issue, by) => mergeIn(issue, mainTip(), by),
  'merges by hand': onPull((pull, by) => mergedTree(pull.head) !== null && mergePull(pull, by)),
  'pushes to main': (_, by) => push(MAIN, { 'docs/news.txt': `${nextId()}` }, by),
  'pushes a conflict to main': (_, by) =>
    push(MAIN, { [pick(['src/common.txt', 'test/shared.txt'])]: `${nextId()}` }, by),
  'changes the rules': (_, by) => push(MAIN, { [CONFIG]: configText(world.settings, chance(0.7) ? ['src'] : []) }, by),
  'mends main': mendMain,
  'merges the kept work': (issue, by) => mergeIn(issue, issue.seen.task?.work.head, by),
  'cancels a run': cancel,
  'runs the workflow': (issue, by) => (chance(0.5) ? sweep() : dispatch(`${issue.number}`, by)),
};

export const DEED_NAMES = Object.keys(DEEDS);

export function act(issue, name, by = name in OPEN_DEEDS && chance(0.2) ? 'stranger' : pick(WRITERS)) {
  const { job } = world;
  world.job = null;
  if (DEEDS[name](issue, by) !== false) {
    note(`${name} (#${issue.number})`, by);
    tally(`someone ${name}`);
  }
  world.job = job;
}
