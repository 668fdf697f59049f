/** The proofs of areas with `sandbox: none`, which the host-proof job runs. */
import type { Config } from '../../config/config.ts';
import type { Proof, Refusal } from '../../task/evidence.ts';
import { MAX_TRIES } from '../../task/progress.ts';
import type { Task } from '../../task/record.ts';
import { named } from '../../text/lists.ts';
import { type AreaProof, allProofs } from '../areas.ts';
import { proofRefusal } from '../live.ts';

export const HOST_PROOF_ADVICE = `It runs without the sandbox, so you cannot run it here. When you answer \`done\`, Slipway runs it on the area's machine. If it fails, you get the result and go on, with up to ${MAX_TRIES} tries in all.`;

/** Only then does the host-proof job get a secret: the PostgreSQL admin's login. */
export function hostNeedsDatabase(config: Config): boolean {
  return config.database?.engine === 'postgres' && allProofs(config).some((own) => !own.sandboxed && own.proof.start);
}

/**
 * What verify takes over from that job, whose code can make it say anything. So it speaks only for the areas that are
 * `due`, and each of their proofs must have passed on this very commit.
 */
export function hostEvidence(
  { hostProof, work }: Pick<Task, 'hostProof' | 'work'>,
  due: readonly AreaProof[],
): { proofs: Proof[]; refusal: Refusal | null } {
  const shown = hostProof?.sha === work.head && !hostProof.refusal ? hostProof.proofs : [];
  const proofs = shown.filter(({ area, kind }) => kind !== 'database' && due.some((own) => own.area === area));
  for (const { area, proof } of due) {
    const kinds = [proof.start ? ('server' as const) : [], proof.ios ? ('ios' as const) : []].flat();
    const gate = kinds.find((kind) => !proofs.some((part) => part.area === area && part.kind === kind));
    if (!gate) continue;
    const why = `The proof of the area ${named(`${area}`)} has not passed on this commit. The host-proof job runs it once the builder is done, so the change itself may need no mending.`;
    return { proofs: [], refusal: { gate, why, log: '' } };
  }
  return { proofs, refusal: proofRefusal(proofs) };
}
