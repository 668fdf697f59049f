import { basename } from 'node:path';
import { z } from 'zod';
import type { Answer } from '../http.ts';
import { dispatch } from '../model/dispatch.ts';
import { cancelRun, findRun, releaseRun } from '../model/runs.ts';
import type { Run } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { latestAttempt, runProgress, runShape, workflowShape } from '../shapes/run.ts';
import { bodyOf, type Call, type Operation } from './operation.ts';
import { PAGING, pageOf } from './paging.ts';

const WORKFLOWS = '.github/workflows';
const RUN_FILTERS = [...PAGING, 'head_sha', 'branch', 'event', 'status'];

export const ACTIONS: Operation[] = [
  {
    id: 'actions/create-workflow-dispatch',
    route: 'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches',
    needs: 'actions:write',
    async answer(call): Promise<Answer> {
      const { world } = call;
      const { ref, inputs, return_run_details } = bodyOf(call, {
        ref: z.string(),
        inputs: z.record(z.string(), z.union([z.string(), z.boolean()])).default({}),
        return_run_details: z.boolean().optional(),
      });
      const id = await dispatch(world, { file: basename(workflowPath(call)), ref, inputs, by: call.caller.actor });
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
      const paths = call.world.git.pathsIn(WORKFLOWS).filter((path) => /\.ya?ml$/.test(path));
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
    query: RUN_FILTERS,
    answer: (call): Answer => listRuns(call, call.world.records.runs),
  },
  {
    id: 'actions/list-workflow-runs',
    route: 'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs',
    needs: 'actions:read',
    query: RUN_FILTERS,
    answer(call): Answer {
      const { world } = call;
      const path = workflowPath(call);
      const runs = world.records.runs.filter((run) => run.path === path);
      if (runs.length === 0 && !world.git.pathsIn(WORKFLOWS).includes(path)) throw new Refusal(404, 'Not Found');
      return listRuns(call, runs);
    },
  },
  {
    id: 'actions/approve-workflow-run',
    route: 'POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve',
    needs: 'actions:write',
    answer(call): Answer {
      const run = runOf(call);
      if (!run.held) throw new Refusal(403, 'This workflow run is not waiting for approval');
      if (!call.world.options.tokensApproveRuns) throw new Refusal(403, 'This run is not from a fork pull request');
      releaseRun(call.world, run);
      return { status: 201, body: {} };
    },
  },
  {
    id: 'actions/cancel-workflow-run',
    route: 'POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel',
    needs: 'actions:write',
    answer(call): Answer {
      cancelRun(call.world, runOf(call));
      return { status: 202, body: {} };
    },
  },
];

export function runOf({ world, params }: Call): Run {
  return findRun(world, Number(params.run_id));
}

/** A workflow goes by its id or by its file's name. */
function workflowPath({ world, params: { workflow_id } }: Call): string {
  const known = [...world.workflowIds].find(([, id]) => String(id) === workflow_id);
  return known?.[0] ?? `${WORKFLOWS}/${workflow_id}`;
}

function listRuns(call: Call, all: readonly Run[]): Answer {
  const runs = all.filter((run) => matches(run, call)).reverse();
  const { items, headers } = pageOf(call, runs);
  const workflow_runs = items.map((run) => runShape(call.world, run));
  return { status: 200, body: { total_count: runs.length, workflow_runs }, headers };
}

/** `status` matches a conclusion too. */
function matches(run: Run, { world, query }: Call): boolean {
  const { head_sha = run.headSha, branch = run.headBranch, event = run.event, status } = query;
  if (status !== undefined && !Object.values(runProgress(world, run)).includes(status)) return false;
  return head_sha === run.headSha && branch === run.headBranch && event === run.event;
}
