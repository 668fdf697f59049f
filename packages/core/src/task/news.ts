import type { Deployment } from './evidence.ts';
import { hasLanded, isHalted } from './progress.ts';
import type { Task } from './record.ts';

/** Whether somebody in a chat waits to hear of this change: the owner when a task needs a person, or else the asker. */
export function isNews(before: Task | null, after: Task): boolean {
  if (after.state === 'needs-human') return before?.state !== after.state || before.handOvers !== after.handOvers;
  if (failedRollback(after) && !(before && failedRollback(before))) return true;
  if (after.source?.kind !== 'chat') return false;
  if (hasLanded(after)) return !before || !hasLanded(before);
  const isShown = after.state === 'answered' || after.state === 'in-review' || isHalted(after);
  return isShown && (before?.state !== after.state || before.stateSince !== after.stateSince);
}

/** The deploy after which staging is down. */
export function failedRollback({ revert, staged }: Task): Deployment | undefined {
  return [revert?.deployment, staged].find((deployment) => deployment?.rollback?.failure) ?? undefined;
}
