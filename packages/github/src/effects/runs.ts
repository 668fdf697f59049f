import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Control, PAGE, statusOf } from '../job/control.ts';

const PAUSE = { first: 2000, longest: 60_000 };

/** Runs the calling workflow again: for one issue, or with none, to ship what is ready. */
export async function dispatch({ api, repo, workflow }: Control, ref: string, issue?: number): Promise<void> {
  const inputs = issue === undefined ? {} : { issue: `${issue}` };
  await api.actions.createWorkflowDispatch({ ...repo, workflow_id: basename(workflow), ref, inputs });
}

/** A run that has ended meanwhile cannot be cancelled, and need not be. */
export async function cancel({ api, repo }: Control, run: number): Promise<void> {
  await api.actions.cancelWorkflowRun({ ...repo, run_id: run }).catch((error: unknown) => {
    if (statusOf(error) !== 409) throw error;
  });
}

/** Waits until a runner has taken a job of this run. If none does, it says which labels were wanted, and cancels the run. */
export async function cancelIfUntaken(
  control: Control,
  job: string,
  patience: number,
  tell: (labels: readonly string[]) => void,
): Promise<void> {
  const { api, repo, run } = control;
  const deadline = Date.now() + patience;
  for (let pause = PAUSE.first; ; pause = Math.min(pause * 2, PAUSE.longest)) {
    await setTimeout(pause);
    const { data } = await api.actions.listJobsForWorkflowRun({ ...repo, run_id: run.id, per_page: PAGE });
    const found = data.jobs.find(({ name }) => name.endsWith(job));
    if (found && found.status !== 'queued') return;
    if (Date.now() < deadline) continue;
    if (!found) return;
    tell(found.labels);
    return cancel(control, run.id);
  }
}
