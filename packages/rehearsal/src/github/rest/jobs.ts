import type { Answer } from '../http.ts';
import { checkOf, jobsOf } from '../model/run-jobs.ts';
import { found } from '../refusal.ts';
import { jobShape } from '../shapes/run.ts';
import { runOf } from './actions.ts';
import type { Operation } from './operation.ts';
import { PAGING, pageOf } from './paging.ts';

export const JOBS: Operation[] = [
  {
    id: 'actions/list-jobs-for-workflow-run',
    route: 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs',
    needs: 'actions:read',
    query: [...PAGING, 'filter'],
    answer(call): Answer {
      const run = runOf(call);
      const all = jobsOf(call.world, run);
      const latest = all.filter((job) => !all.some(({ name, attempt }) => name === job.name && attempt > job.attempt));
      const listed = call.query.filter === 'all' ? all : latest;
      const { items, headers } = pageOf(call, listed);
      const jobs = items.map((job) => jobShape(call.world, run, job));
      return { status: 200, body: { total_count: listed.length, jobs }, headers };
    },
  },
  {
    id: 'actions/download-job-logs-for-workflow-run',
    route: 'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs',
    needs: 'actions:read',
    answer({ world, params }): Answer {
      const job = found(world.records.jobs.find(({ id }) => id === Number(params.job_id)));
      const path = found(checkOf(world, job).status === 'completed' ? world.logs.link(job.id) : undefined);
      return { status: 302, headers: { location: new URL(path, world.urls.results).href } };
    },
  },
];
