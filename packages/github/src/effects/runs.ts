import { basename } from 'node:path';
import { type Control, statusOf } from '../job/control.ts';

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
