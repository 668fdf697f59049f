import { z } from 'zod';
import type { Answer } from '../http.ts';
import { checkLength } from '../limits.ts';
import { addCheckRun, conclude, latestCheckRuns, latestStatuses } from '../model/checks.ts';
import { advanceQueue } from '../model/queue.ts';
import { addStatus } from '../model/statuses.ts';
import type { CommitStatus } from '../records.ts';
import { found, invalid, Refusal } from '../refusal.ts';
import { accountShape } from '../shapes/account.ts';
import { checkRunShape, statusShape } from '../shapes/check.ts';
import { repositoryShape } from '../shapes/repository.ts';
import type { World } from '../world.ts';
import { bodyOf, type Operation } from './operation.ts';
import { PAGING, pageOf } from './paging.ts';

export const CHECKS: Operation[] = [
  {
    id: 'checks/create',
    route: 'POST /repos/{owner}/{repo}/check-runs',
    needs: 'checks:write',
    answer(call): Answer {
      const { world } = call;
      const body = bodyOf(call, {
        name: z.string().min(1),
        head_sha: z.hash('sha1'),
        status: z.enum(['queued', 'in_progress', 'completed']).default('queued'),
        conclusion: z
          .enum(['success', 'failure', 'neutral', 'cancelled', 'skipped', 'timed_out', 'action_required'])
          .optional(),
        output: z.strictObject({ title: z.string(), summary: z.string(), text: z.string().optional() }).optional(),
        details_url: z.url().optional(),
        external_id: z.string().default(''),
      });
      if (body.status === 'completed' && !body.conclusion) throw invalid('conclusion', 'conclusion is missing');
      checkLength('summary', body.output?.summary ?? '');
      checkLength('text', body.output?.text ?? '');
      const check = addCheckRun(world, {
        app: call.caller.actor.replace(/\[bot\]$/, ''),
        name: body.name,
        sha: commitOf(world, body.head_sha),
        status: body.status,
        output: body.output ?? null,
        detailsUrl: body.details_url ?? null,
        externalId: body.external_id,
        startedAt: world.clock.tick(),
      });
      if (body.conclusion) conclude(check, body.conclusion, check.startedAt);
      advanceQueue(world);
      return { status: 201, body: checkRunShape(world, check) };
    },
  },
  {
    id: 'checks/list-for-ref',
    route: 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
    needs: 'checks:read',
    query: [...PAGING, 'filter', 'check_name'],
    answer(call): Answer {
      const { world, params, query } = call;
      const sha = commitOf(world, params.ref ?? '');
      const all = world.records.checkRuns.filter((check) => check.sha === sha).reverse();
      const listed = query.filter === 'all' ? all : latestCheckRuns(world, sha);
      const checks = listed.filter((check) => check.name === (query.check_name ?? check.name));
      const { items, headers } = pageOf(call, checks);
      const check_runs = items.map((check) => checkRunShape(world, check));
      return { status: 200, body: { total_count: checks.length, check_runs }, headers };
    },
  },
  {
    id: 'repos/create-commit-status',
    route: 'POST /repos/{owner}/{repo}/statuses/{sha}',
    needs: 'statuses:write',
    answer(call): Answer {
      const { world, params } = call;
      const { target_url, ...body } = bodyOf(call, {
        state: z.enum(['error', 'failure', 'pending', 'success']),
        context: z.string().min(1).max(255).default('default'),
        description: z.string().nullable().default(null),
        target_url: z
          .url({ protocol: /^https?$/ })
          .nullable()
          .default(null),
      });
      const sha = commitOf(world, params.sha ?? '');
      if (sha !== params.sha) throw invalid('sha', 'sha must be a valid hex object ID');
      const status = addStatus(world, { ...body, sha, targetUrl: target_url, creator: call.caller.actor });
      return { status: 201, body: { ...statusShape(world, status), creator: accountShape(world, status.creator) } };
    },
  },
  {
    id: 'repos/get-combined-status-for-ref',
    route: 'GET /repos/{owner}/{repo}/commits/{ref}/status',
    needs: 'statuses:read',
    query: PAGING,
    answer(call): Answer {
      const { world, params } = call;
      const sha = found(world.git.resolve(params.ref ?? ''), 'Ref not found');
      const statuses = latestStatuses(world, sha);
      const { items, headers } = pageOf(call, statuses);
      const body = {
        sha,
        state: combine(statuses),
        total_count: statuses.length,
        statuses: items.map((status) => statusShape(world, status)),
        repository: repositoryShape(world),
        commit_url: `${world.apiUrl}/commits/${sha}`,
        url: `${world.apiUrl}/commits/${sha}/status`,
      };
      return { status: 200, body, headers };
    },
  },
];

function commitOf(world: World, ref: string): string {
  const sha = world.git.resolve(ref);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return sha;
}

/** A commit without any status is pending. */
function combine(statuses: readonly CommitStatus[]): string {
  if (statuses.some(({ state }) => state === 'error' || state === 'failure')) return 'failure';
  return statuses.length > 0 && statuses.every(({ state }) => state === 'success') ? 'success' : 'pending';
}
