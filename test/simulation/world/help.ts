/** People who read what Slipway asks of them, and do it. */
import { after } from './clock.ts';
import { act } from './people.ts';
import { openPullOf } from './pulls.ts';
import { between, chance, MINUTE, pick, SECOND, world } from './world.ts';

const REMEDIES = [
  [/Fetch the work, merge it/, ['merges the kept work', 'retries']],
  [/To let `|To go ahead with version|To take the recommended choice/, ['approves']],
  [/To go on without that/, ['retries']],
  [/requested changes|unresolved thread|ask for a review/, ['settles the reviews', 'approves']],
  [/holds these workflows|Run them again\./, ['runs CI']],
  [/have not ended|These checks failed:/, ['pushes to the branch']],
  [/has a merge queue|GitHub refused the merge/, ['merges by hand']],
  [/Merge its pull request yourself/, ['updates the branch', 'merges by hand']],
  [/settle the conflict and push/, ['updates the branch', 'retries']],
  [/Once the cause is mended/, ['mends main', 'retries']],
];

/** The last two leave an approval in flight while the plan changes. */
const SECOND_THOUGHTS = [
  ['replies on the issue'],
  ['approves on a condition'],
  ['replies on the issue', 'approves'],
  ['retries with guidance', 'approves'],
];

function remediesFor(notice) {
  return REMEDIES.find(([words]) => words.test(notice))?.[1] ?? [pick(['retries', 'retries with guidance', 'labels'])];
}

export function answerNotice(issue, notice) {
  if (!world.meddle || !chance(world.settings.helpful)) return;
  const hesitates = notice.includes('To go ahead with version') && chance(0.35);
  after(between(2 * SECOND, 5 * MINUTE), () => {
    if (world.meddle) for (const deed of hesitates ? pick(SECOND_THOUGHTS) : remediesFor(notice)) act(issue, deed);
  });
}

export function help(issue) {
  if (issue.seen.task?.state === 'blocked') return;
  const posts = [...issue.comments, ...(openPullOf(issue)?.comments ?? [])].sort((a, b) => a.step - b.step);
  const notice = posts.findLast(({ body }) => /^<!-- slipway:notice|Use `\/retry` to have that verified/.test(body));
  const waits = issue.labels.includes('agent') && issue.labels.includes('agent:needs-human');
  for (const deed of ['mends main', ...(waits ? remediesFor(notice.body) : ['labels'])]) act(issue, deed, 'maintainer');
}
