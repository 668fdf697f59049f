/** The effects on the repository's own CI. */
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type CheckResult, type CiRuns, type Effect, type Facts, type Mirror, messageOf } from '@slipway/core';
import { say } from '@slipway/workspace';
import { z } from 'zod';
import { MIRROR } from '../facts/checks.ts';
import { type Control, ONCE, statusOf } from '../job/control.ts';
import { refusedWith } from './setback.ts';

const TIME_TO_APPEAR = 10_000;
const LONGEST_PAUSE = 20_000;
const STATES = { pending: 'pending', passed: 'success', failed: 'failure' } as const;

export function awaitRuns(): Promise<void> {
  return setTimeout(TIME_TO_APPEAR);
}

/** GitHub does not promise that a token may release a held run, and often it may not. */
export async function release({ api, repo }: Control, ci: CiRuns, runs: readonly number[]): Promise<CiRuns> {
  const released = new Set<number>();
  for (const run of runs) {
    try {
      await api.actions.approveWorkflowRun({ ...repo, run_id: run });
      released.add(run);
    } catch (error) {
      if (![403, 404].includes(statusOf(error) ?? 0) || /rate limit/i.test(messageOf(error))) throw error;
      say(`Run ${run} stays held. ${messageOf(error)}`);
    }
  }
  return {
    ...ci,
    runs: ci.runs.map((run) => (released.has(run.id) ? { ...run, state: 'pending', silent: true } : run)),
  };
}

/** A dispatch names a branch and not a commit. Only runs on the verified commit are ever counted. */
export async function start(
  { api, repo }: Control,
  ci: CiRuns,
  paths: readonly string[],
  ref: string,
): Promise<CiRuns> {
  const runs = [...ci.runs];
  for (const path of paths) {
    const { data } = await api.actions
      .createWorkflowDispatch({ ...repo, ...ONCE, workflow_id: basename(path), ref, return_run_details: true })
      .catch(refusedWith([403, 404, 422], 'start-ci'));
    const { workflow_run_id: id } = z.object({ workflow_run_id: z.int() }).parse(data);
    runs.push({ id, path, event: 'workflow_dispatch', state: 'pending', silent: true });
  }
  return { ...ci, runs };
}

export async function poll(
  control: Control,
  { runs, patience, limit }: Extract<Effect, { type: 'poll-ci' }>,
): Promise<void> {
  const began = Date.now();
  for (const run of runs) {
    let seen: Seen | undefined;
    for (let pause = 500; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      seen = await look(control, run, seen);
      if (seen.status === 'completed') break;
      if (Date.now() - began >= (seen.status === 'in_progress' ? limit : Math.min(patience, limit))) return;
      await setTimeout(pause);
    }
  }
}

interface Seen {
  status: string | null;
  etag: string | undefined;
}

/** An answer of "nothing new" costs no quota. */
async function look({ api, repo }: Control, run: number, before: Seen | undefined): Promise<Seen> {
  try {
    const headers = before?.etag ? { 'if-none-match': before.etag } : {};
    const { data, headers: answered } = await api.actions.getWorkflowRun({ ...repo, run_id: run, headers });
    return { status: data.status, etag: answered.etag };
  } catch (error) {
    if (before && statusOf(error) === 304) return before;
    // A run that has just been started may not be there yet.
    if (statusOf(error) === 404) return { status: null, etag: undefined };
    throw error;
  }
}

export async function mirror(
  { api, repo }: Control,
  { checks }: Facts,
  sha: string,
  { name, state, real, url }: Mirror,
): Promise<Partial<Facts>> {
  const status = { context: name, state: STATES[state], description: `${MIRROR}: ${real}.`, target_url: url };
  await api.repos.createCommitStatus({ ...repo, sha, ...status });
  const isOld = (result: CheckResult): boolean =>
    result.source === 'mirror' && result.name.toLowerCase() === name.toLowerCase();
  return {
    checks: checks && {
      ...checks,
      results: [...checks.results.filter((result) => !isOld(result)), { name, state, source: 'mirror' }],
    },
  };
}
