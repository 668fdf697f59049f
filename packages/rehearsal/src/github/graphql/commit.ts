import { latestStatuses } from '../model/checks.ts';
import { runProgress } from '../shapes/run.ts';
import type { World } from '../world.ts';
import { listOf, type Node } from './fields.ts';

export function commitNode(world: World, sha: string): Node {
  const { runs, checkRuns } = world.records;
  const checks = checkRuns.filter((check) => check.sha === sha);
  const ids = new Set([...runs.filter(({ headSha }) => headSha === sha), ...checks].map(({ suiteId }) => suiteId));
  const suiteNode = (id: number): Node => {
    const run = runs.find(({ suiteId }) => suiteId === id);
    const own = checks.filter(({ suiteId }) => suiteId === id);
    const telling = own.find(({ conclusion }) => conclusion !== 'success') ?? own[0];
    const { status = 'queued', conclusion = null } = run ? runProgress(world, run) : (telling ?? {});
    const times = [run?.updatedAt, ...own.map(({ startedAt, completedAt }) => completedAt ?? startedAt)];
    return {
      status: status.toUpperCase(),
      conclusion: conclusion?.toUpperCase() ?? null,
      updatedAt: times.filter(Boolean).sort().at(-1),
    };
  };
  const contexts = latestStatuses(world, sha).map(({ context, state, createdAt }) => ({
    context,
    state: state.toUpperCase(),
    createdAt,
  }));
  return {
    __typename: 'Commit',
    oid: sha,
    checkSuites: listOf([...ids], suiteNode),
    status: contexts.length > 0 ? { contexts } : null,
  };
}
