/** What staging and production have in common. */
import type { Config } from '../config/config.ts';
import type { Deployment } from '../task/evidence.ts';

export type Environment = 'staging' | 'production';
export type DeployCommands = NonNullable<Config['staging']>;

/** No deploy command has run, so what was live still is. */
export function notAttempted(sha: string, why: string): Deployment {
  return { sha, answer: '', failure: { why, log: '' }, attempted: false, rollback: null };
}
