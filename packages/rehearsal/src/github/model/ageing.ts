import { timeText } from '../clock.ts';
import type { World } from '../world.ts';

/** Moves back the times of all runs, jobs, checks and statuses. Threads keep theirs, which ledgers refer to. */
export function age({ records }: World, minutes: number): void {
  const earlier = (time: string): string => timeText(Date.parse(time) - minutes * 60_000);
  const { runs, jobs, statuses, queue, checkRuns } = records;
  for (const record of [...runs, ...jobs, ...statuses, ...queue]) record.createdAt = earlier(record.createdAt);
  for (const record of [...checkRuns, ...runs.flatMap(({ attempts }) => attempts)]) {
    record.startedAt = earlier(record.startedAt);
  }
  for (const run of runs) run.updatedAt = earlier(run.updatedAt);
  for (const check of checkRuns) check.completedAt &&= earlier(check.completedAt);
}
