import { z } from 'zod';
import type { Answer } from '../http.ts';
import { dispatch } from '../model/dispatch.ts';
import type { Run } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import { latestAttempt, runProgress, runShape, workflowShape } from '../shapes/run.ts';
import { ACTIONS_BOT } from '../world.ts';
import { bodyOf, type Call, type Operation } from './operation.ts';
import { PAGING, pageOf } from './paging.ts';

export const ACTIONS: Operation[] = [
  {
    id: 'actions/create-workflow-dispatch',
    route: 'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches',
    needs: 'actions:write',
    async answer(call): Promise<Answer> {
      const { world, params } = call;
      const { ref, inputs, return_run_details } = bodyOf(call, {
        ref: z.string(),
        inputs: z.record(z.string(), z.union([z.string(), z.boolean()])).default({}),
        return_run_details: z.boolean().optional(),
      });
      const id = await dispatch(world, { file: params.workflow_id ?? '', ref, inputs, by: ACTIONS_BOT });
      if (!return_run_details) return { status: 204 };
      const path = `/actions/runs/${id}`;
      return {
        status: 200,
        body: { workflow_run_id: id, run_url: world.apiUrl + path, html_url: world.htmlUrl + path },
      };
    },
  },
  {
    id: 'actions/list-repo-workflows',
    route: 'GET /repos/{owner}/{repo}/actions/workflows',
    needs: 'actions:read',
    query: PAGING,
    answer(call): Answer {
      const paths = call.world.git.pathsIn('.github/workflows').filter((path) => /\.ya?ml$/.test(path));
      const { items, headers } = pageOf(call, paths);
      const workflows = items.map((path) => workflowShape(call.world, path));
      return { status: 200, body: { total_count: paths.length, workflows }, headers };
    },
  },
  {
    id: 'actions/get-workflow-run',
    route: 'GET /repos/{owner}/{repo}/actions/runs/{run_id}',
    needs: 'actions:read',
    answer: (call): Answer => ({ status: 200, body: runShape(call.world, runOf(call)) }),
  },
  {
    id: 'actions/get-workflow-run-attempt',
    route: 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}',
    needs: 'actions:read',
    answer(call): Answer {
      const run = runOf(call);
      const attempt = Number(call.params.attempt_number);
      if (!Number.isInteger(attempt) || attempt < 1 || attempt > latestAttempt(run))
        throw new Refusal(404, 'Not Found');
      return { status: 200, body: runShape(call.world, run, attempt) };
    },
  },
  {
    id: 'actions/list-workflow-runs-for-repo',
    route: 'GET /repos/{owner}/{repo}/actions/runs',
    needs: 'actions:read',
    query: [...PAGING, 'head_sha', 'branch', 'event', 'status'],
    answer(call): Answer {
      const runs = call.world.records.runs.filter((run) => matches(run, call.query)).reverse();
      const { items, headers } = pageOf(call, runs);
      const workflow_runs = items.map((run) => runShape(call.world, run));
      return { status: 200, body: { total_count: runs.length, workflow_runs }, headers };
    },
  },
];

function runOf({ world, params }: Call): Run {
  return found(world.records.runs.find((run) => run.id === Number(params.run_id)));
}

/** `status` matches a conclusion too. */
function matches(run: Run, query: Call['query']): boolean {
  const { head_sha = run.headSha, branch = run.headBranch, event = run.event, status } = query;
  if (status !== undefined && !Object.values(runProgress(run)).includes(status)) return false;
  return head_sha === run.headSha && branch === run.headBranch && event === run.event;
}
