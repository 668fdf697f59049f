/** The gates on tests that only the live proof runs. */
import {
  type Config,
  flowPaths,
  hidesSome,
  listed,
  matcher,
  proofRefusal,
  proofsFor,
  type Refusal,
  type Tests,
  targetOf,
} from '@slipway/core';
import { activeAreas, LiveProof, type ProofSite, type Prover } from '@slipway/proof';
import type { StageJob } from '@slipway/workspace';

/** The live proof runs before the hidden files are added, so a hidden flow would merge without having run. */
export function hiddenFlowRefusal(config: Config, { heldBack, canary }: Tests): Refusal | null {
  const flows = [...heldBack, ...(canary ? [canary.path] : [])].filter(matcher(flowPaths(config)));
  return flows.length > 0
    ? { gate: 'held-back', why: `A browser flow cannot be hidden: ${listed(flows)}.`, log: '' }
    : null;
}

/** For a task that names no test: the live proof must fail without the change. */
export async function liveRefusal(
  job: StageJob,
  site: ProofSite,
  prover: Prover,
  tests: Tests,
): Promise<Refusal | null> {
  const refuse = (why: string): Refusal => ({ gate: 'fails-first', why, log: '' });
  const wroteFiles = job.made.work.tests !== job.task.work.base;
  if (hidesSome(tests) || (!wroteFiles && [...tests.live.requests, ...tests.live.pages].length === 0))
    return refuse('No test was named.');
  // This job holds the model key, so it cannot run a proof that has no sandbox, nor see one fail.
  const own = proofsFor(job.config, await activeAreas(job));
  const tried = wroteFiles ? own : [targetOf(own, tests.live.area)];
  if (tried.some((proof) => proof?.sandboxed === false)) return null;

  const unready = await prover.setup();
  if (unready) return unready;
  const proofs = await new LiveProof({ ...job, task: { ...job.task, tests } }, site).run('sandboxed');
  return proofRefusal(proofs) ? null : refuse('No test was named, and the live proof passes without the change.');
}
