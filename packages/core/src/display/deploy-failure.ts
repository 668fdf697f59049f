import type { Deployment } from '../task/evidence.ts';
import { short } from '../text/amounts.ts';
import { named } from '../text/lists.ts';

/** Why a deploy to staging failed, and what staging runs now. Plain text. */
export function deployFailure({ failure, rollback }: Deployment): string {
  if (!rollback) return failure?.why ?? '';
  const commit = named(short(rollback.sha));
  return rollback.failure
    ? `${failure?.why} The rollback to ${commit} failed too. ${rollback.failure.why}`
    : `${failure?.why} Staging was rolled back to ${commit}, and health showed that commit.`;
}
