import { named, type Refused, type ReleaseAsk, type ReleaseTrigger, releaseAskIn } from '@slipway/core';
import { mayWrite } from '../facts/look-up.ts';
import type { Control } from '../job/control.ts';
import { writeSummary } from '../job/summary.ts';

/** The ask, if it comes from people with write access. */
export async function readReleaseAsk(control: Control, trigger: ReleaseTrigger): Promise<ReleaseAsk | Refused> {
  const ask = releaseAskIn(trigger);
  if ('why' in ask) return ask;
  for (const login of ask.people) {
    if (!(await mayWrite(control, login))) return { why: `${named(login)} has no write access.` };
  }
  return ask;
}

/** A manual run has no thread, and its summary is the answer. */
export async function answerRelease({ api, repo }: Control, thread: number | null, body: string): Promise<void> {
  await writeSummary(body);
  // Unlike other comments, this one is tried again: nothing later would make up for it, and two do less harm than none.
  if (thread !== null) await api.issues.createComment({ ...repo, issue_number: thread, body });
}
