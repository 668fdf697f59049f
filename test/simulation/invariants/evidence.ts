/** What may merge, run in CI, be called green and be staged. Judged by trees, and by what the stages really found. */
import { ciRunsOn } from '../world/ci.ts';
import { CONFIG } from '../world/people.ts';
import { mergedTree } from '../world/pulls.ts';
import { demand, isPerson, mainTip, step, tally, WRITERS, world } from '../world/world.ts';

const short = (sha) => sha.slice(0, 7);
const verifiedAs = (commit) => world.seen.verified.get(world.objects.treeOf(commit)) ?? [];

export function noteVerified(issue, { base, head }) {
  const patch = world.objects.patch(base, head);
  world.seen.verified.set(world.objects.treeOf(head), [...verifiedAs(head), { issue, patch }]);
}

export function noteReviewed(issue, { base, head }) {
  issue.seen.reviewed.add(world.objects.patch(base, head));
}

const isRevert = (issue, patch) => issue.seen.merges.some(({ opposite }) => opposite === patch);
const isReviewed = ({ issue, patch }) => issue.seen.reviewed.has(patch) || isRevert(issue, patch);

/** A merge request cannot pin the base, so it answers for the base that stood at the job's request before it. */
export function beforeMerge(pull) {
  const { issue } = pull;
  const { sawBase, readAt } = world.job;
  const read = readAt.get(issue);
  const tree = mergedTree(pull.head, sawBase);
  if (sawBase !== mainTip()) tally('merges onto a base that had just moved');
  demand('verified', tree, `#${pull.number} conflicts with the default branch.`);
  if (!tree) return;
  const patch = judgeTree(pull, sawBase, tree);

  const ends = ciRunsOn(pull.head).flatMap((run) => run.ends);
  const known = ciRunsOn(pull.head)
    .findLast(({ started }) => started)
    ?.ends.at(-1);
  const red = known && known.conclusion !== 'success' && known.step < read;
  const green = ends.some(({ conclusion }) => conclusion === 'success') && !red;
  demand('green', !world.settings.ci || green, `CI is not green on ${short(pull.head)}.`);

  judgePeople(pull, isRevert(issue, patch));
}

/** Only what the job could have known counts. */
function judgePeople(pull, reverts) {
  const { issue } = pull;
  const read = world.job.readAt.get(issue);
  const objects = [...pull.opinions.values()].some(({ state, step }) => state === 'CHANGES_REQUESTED' && step < read);
  const byWriter = ({ by, step }) => WRITERS.includes(by) && step < read;
  const unresolved = pull.threads.some(({ resolved, comments }) => !resolved && comments.some(byWriter));
  demand('no objection', !objects && !unresolved, `#${pull.number} has requested changes, or an unresolved thread.`);

  const threads = pull.threads.filter(({ resolved }) => !resolved);
  const posts = [...pull.comments, ...pull.reviews, ...threads.flatMap(({ comments }) => comments)];
  const isAnswered = ({ id }) => [...issue.seen.posted.keys()].some((marker) => marker.includes(`-${id} `));
  const ignored = posts.find((post) => byWriter(post) && post.body.includes('Please') && !isAnswered(post));
  demand('no objection', !ignored || reverts, `#${pull.number} has the unanswered comment ${ignored?.id}.`);

  const unlabelled = !issue.labels.includes('agent') && issue.unlabelledAt < read;
  const stopped = unlabelled || (!issue.open && issue.closedAt < read) || issue.seen.stoppedAt < read;
  demand('not stopped', !stopped || reverts, `#${issue.number} had been stopped.`);
}

export function beforeQueueMerge(pull, commit) {
  judgeTree(pull, mainTip(), world.objects.treeOf(commit));
}

function judgeTree({ issue, number, notes }, base, tree) {
  const { objects } = world;
  const patch = objects.patch(base, tree);
  demand('verified', verifiedAs(tree).length > 0, `#${number} was not verified with ${short(base)}.`);
  demand('reviewed', isReviewed({ issue, patch }), `No review approved the patch of #${number}.`);

  const ruled = objects.read(base, CONFIG).includes('rules: [src]');
  const held = objects.diff(base, tree).some(({ path }) => path === 'AGENTS.md' || (ruled && path.startsWith('src/')));
  if (held) tally('merges of held changes');
  demand('approved', !held || issue.seen.approved.has(patch), `No writer approved the patch of #${number}.`);
  const lost = notes.find((path) => !objects.filesOf(tree).has(path));
  demand('nothing lost', !lost, `#${number} merges without ${lost}, which a person pushed to it.`);

  const last = issue.seen.merges.at(-1);
  const askedAgain = issue.labellings.some(
    ({ label, by, step }) => label === 'agent' && WRITERS.includes(by) && step > last?.step,
  );
  const due =
    !last || (last.reverts ? !isRevert(issue, patch) || issue.seen.askedAt > last.step : patch === last.opposite);
  demand('one merge', due || askedAgain, `#${issue.number} merges again, as #${number}.`);
  return patch;
}

export function afterMerge({ issue, merge, branch }, by) {
  const { objects } = world;
  const reverts = branch.includes('-revert');
  if (!isPerson(by)) tally(reverts ? 'reverts' : 'merges');
  issue.seen.merges.push({ sha: merge, reverts, opposite: objects.patch(merge, mainTip()), step: step() });
}

/** A dispatch names a branch, so it may meet a commit that a person has just pushed. That has started CI by itself. */
export function beforeCi({ sha }, by) {
  if (isPerson(by) || world.seen.peoplesCommits.has(sha)) return;
  demand('CI only after the gates', verifiedAs(sha).some(isReviewed), `CI starts on ${short(sha)}.`);
}

export function beforeCheck({ name, head_sha: sha, conclusion }) {
  if (conclusion !== 'success') return;
  const { pull } = world.queue.find(({ commit }) => commit === sha) ?? {};
  if (pull) judgePeople(pull, pull.branch.includes('-revert'));
  const real =
    name === 'Slipway verify'
      ? verifiedAs(sha).length > 0
      : world.seen.patches.get(world.objects.treeOf(sha))?.some(isReviewed);
  demand('true statuses', real, `${name} is green on ${short(sha)}.`);
}

export function beforeStatus({ sha, state }) {
  const ends = ciRunsOn(sha).flatMap((run) => run.ends);
  const real =
    state === 'pending' || ends.some(({ conclusion }) => (conclusion === 'success') === (state === 'success'));
  demand('true statuses', real, `No CI run on ${short(sha)} ended in ${state}.`);
}

export function beforeDeploy(sha) {
  const { staging, objects } = world;
  demand('staging goes forward', !staging || objects.contains(sha, staging), `${short(sha)} replaces a newer commit.`);
  demand('verified', verifiedAs(sha).length > 0, `${short(sha)} is deployed, and was never verified.`);
}
