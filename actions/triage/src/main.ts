import { runStage } from '@slipway/github';
import { respond } from './respond.ts';
import { triage } from './triage.ts';

export function main(): Promise<void> {
  return runStage('triage', (job) => (job.task.brief || job.task.plan ? respond(job) : triage(job)));
}
