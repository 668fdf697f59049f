import { type AreaProof, areasOf, type NamedArea, named, proofsFor, type Refusal, secretOf } from '@slipway/core';
import { changesBetween, type GivenSecrets, type StageJob } from '@slipway/workspace';
import type { Grant, Prover } from './prover.ts';

/** Those that the task was known to be in, and those that the work so far touches. */
export async function activeAreas({ git, config, made }: StageJob): Promise<NamedArea[]> {
  if (Object.keys(config.areas).length === 0) return [];
  return areasOf(config, made.areas, await changesBetween(git, made.work.base, made.work.head));
}

export async function hostProofsOf(job: StageJob): Promise<AreaProof[]> {
  return proofsFor(job.config, await activeAreas(job)).filter(({ sandboxed }) => !sandboxed);
}

export async function setupOf(job: StageJob): Promise<string[]> {
  return [...job.config.setup, ...(await activeAreas(job)).flatMap(({ setup }) => setup)];
}

export async function testCommandsOf(job: StageJob): Promise<string[]> {
  return [job.config.tests.run, ...(await activeAreas(job)).flatMap(({ tests }) => tests?.run ?? [])];
}

/** The areas' checks, but for those that need a secret. */
export async function checkAreas(job: StageJob, prover: Prover): Promise<Refusal | null> {
  for (const area of await activeAreas(job)) {
    const refusal = area.secret ? null : await check(prover, area, {});
    if (refusal) return refusal;
  }
  return null;
}

/** Each gets the one secret that its area names. The code under test can read it, so the builder gets no output. */
export async function checkSecretAreas(job: StageJob, prover: Prover, secrets: GivenSecrets): Promise<Refusal | null> {
  for (const area of await activeAreas(job)) {
    if (!area.secret) continue;
    const refusal = await check(prover, area, { env: secretOf(area, secrets.variables), redact: secrets.redact });
    if (refusal) return { ...refusal, logIsHidden: true };
  }
  return null;
}

async function check(prover: Prover, area: NamedArea, grant: Grant): Promise<Refusal | null> {
  const refusal = await prover.commands('area', area.checks, { ...grant, hosts: area.network });
  return refusal && { ...refusal, why: `The change touches the area ${named(area.name)}. ${refusal.why}` };
}
