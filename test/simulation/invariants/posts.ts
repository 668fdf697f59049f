/** What Slipway posts, and what people's commands entitle it to. */
import { answerNotice } from '../world/help.ts';
import { beforeOutageNotice } from '../world/provider.ts';
import { demand, isPerson, step, tally, WRITERS, world } from '../world/world.ts';
import { noteShownPlan } from './plans.ts';

/** GitHub has no way to post only if nobody else has, so two jobs that overlap may both post. */
export function beforePost(issue, body, by) {
  if (!isPerson(by) && body.startsWith('<!-- slipway:quota')) beforeOutageNotice(body.split('\n')[0]);
  const [marker, kind] = (!isPerson(by) && /^<!-- slipway:(notice|reply|alarm|answer) .*? -->/.exec(body)) || [];
  if (!marker) return;
  const { job } = world;
  const first = issue.seen.posted.get(marker);
  const again = first && (first.job === job || first.step < job.began);
  demand('said once', !again, `#${issue.number} gets ${marker} twice.`);
  tally(first ? 'posts doubled by overlapping jobs' : `${kind} posts`);
  issue.seen.posted.set(marker, first ?? { job, step: step() });
  if (kind !== 'notice') return;

  const [, shown] = /To let `(\w+)` merge/.exec(body) ?? [];
  const patches = shown ? [...world.seen.patches.values()].flat() : [];
  issue.seen.shown = patches.findLast(({ head }) => head.startsWith(shown))?.patch ?? issue.seen.shown;
  noteShownPlan(issue, body);
  answerNotice(issue, body);
}

export function noteCommand({ seen }, command, by) {
  if (!WRITERS.includes(by)) return;
  if (command === '/approve' && seen.shownPlan) seen.shownPlan.approved = true;
  if (command === '/retry') seen.retriedAt = step();
  if (command === '/approve' || command === '/retry') seen.decided = true;
  if (command === '/approve') seen.approved.add(seen.shown);
  else if (command === '/stop') seen.stoppedAt ??= step();
  else {
    seen.asks += 1;
    seen.askedAt = step();
    if (command !== 'remark') seen.stoppedAt = undefined;
  }
  if (command === '/stop') seen.everStopped = true;
}
