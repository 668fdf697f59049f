import type { Facts, LookUp } from '@slipway/core';
import { fetchCommits, treeOf } from '@slipway/workspace';
import { type Control, statusOf } from '../job/control.ts';
import { loadWork } from '../ledger.ts';
import { readChange } from './change.ts';
import { readChecks } from './checks.ts';

export async function lookUp(control: Control, facts: Facts, wanted: LookUp): Promise<Partial<Facts>> {
  const { git } = control;
  switch (wanted.what) {
    case 'writers': {
      const writers = new Map(facts.writers);
      for (const login of wanted.logins) writers.set(login, await mayWrite(control, login));
      return { writers };
    }
    case 'claim':
      return { claimIsAlive: await isAlive(control, wanted.run) };
    case 'checks':
      return { checks: await readChecks(control, wanted.task.work.head, facts.base, wanted.event) };
    case 'change':
      await loadWork(git, facts);
      return { change: await readChange(git, wanted.task) };
    case 'merge':
      await loadWork(git, facts);
      await fetchCommits(git, [wanted.sha]);
      return { mergedAsVerified: (await treeOf(git, wanted.sha)) === (await treeOf(git, wanted.verified)) };
  }
}

/** GitHub answers 404 for some accounts that can act on an issue, such as Copilot. */
export function mayWrite({ api, repo }: Control, username: string): Promise<boolean> {
  const asked = api.repos.getCollaboratorPermissionLevel({ ...repo, username });
  return asked.then(({ data }) => ['admin', 'write'].includes(data.permission), noIfMissing);
}

function isAlive({ api, repo }: Control, run: number): Promise<boolean> {
  return api.actions
    .getWorkflowRun({ ...repo, run_id: run })
    .then(({ data }) => data.status !== 'completed', noIfMissing);
}

function noIfMissing(error: unknown): false {
  if (statusOf(error) !== 404) throw error;
  return false;
}
