import { areasOf, secretOf, UserError } from '@slipway/core';
import type { StageJob } from '@slipway/workspace';
import type { Needs } from './needs.ts';

/** The claim job says which secrets are set, so no agent is paid for work that a later job could not check. */
export function requireSecrets({ config, task }: StageJob, needs: Needs): void {
  const isUnset = (output: string): boolean => needs.claim?.outputs[output] === 'false';
  if (config.database?.engine === 'postgres' && isUnset('has-database-admin-url')) {
    throw new UserError(
      'The secret DATABASE_ADMIN_URL is not set, and PostgreSQL needs it. Set it to postgres://user:password@host:5432/postgres, for a login that may create databases and roles.',
    );
  }
  if (isUnset('has-check-env')) for (const area of areasOf(config, task.areas)) secretOf(area, {});
}
