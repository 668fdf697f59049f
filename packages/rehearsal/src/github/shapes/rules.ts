import type { World } from '../world.ts';
import type { Shape } from './account.ts';

/** The rules of the default branch's ruleset, as REST lists them. */
export function ruleShapes(world: World): (Shape & { type: string })[] {
  const { checks, upToDate, signatures, approvals, resolvedThreads, mergeQueue } = world.rules.ruleset;
  const statusChecks = {
    required_status_checks: checks.map((context) => ({ context })),
    strict_required_status_checks_policy: upToDate,
  };
  const reviews = {
    required_approving_review_count: approvals,
    required_review_thread_resolution: resolvedThreads,
    dismiss_stale_reviews_on_push: false,
    require_code_owner_review: false,
    require_last_push_approval: false,
  };
  const queue = {
    check_response_timeout_minutes: 60,
    grouping_strategy: 'ALLGREEN',
    max_entries_to_build: 1,
    max_entries_to_merge: 1,
    merge_method: world.mergeMethods.includes('squash') ? 'SQUASH' : 'MERGE',
    min_entries_to_merge: 1,
    min_entries_to_merge_wait_minutes: 0,
  };
  return [
    ...(checks.length > 0 ? [{ type: 'required_status_checks', parameters: statusChecks }] : []),
    ...(signatures ? [{ type: 'required_signatures' }] : []),
    ...(approvals > 0 || resolvedThreads ? [{ type: 'pull_request', parameters: reviews }] : []),
    ...(mergeQueue ? [{ type: 'merge_queue', parameters: queue }] : []),
  ].map((rule) => ({ ...rule, ruleset_source_type: 'Repository', ruleset_source: world.fullName, ruleset_id: 1 }));
}
