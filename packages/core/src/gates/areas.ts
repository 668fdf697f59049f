/** A repository's areas each have their own paths, commands, proof and runner. */
import type { Area, Config } from '../config/config.ts';
import type { ProofConfig } from '../config/proof.ts';
import { UserError } from '../errors.ts';
import { listed } from '../text/lists.ts';
import type { FileChange } from './change.ts';
import { matcher } from './paths.ts';

export type NamedArea = Area & { name: string };

/** The areas that a task is known to be in, and those that its change reaches into. */
export function areasOf({ areas }: Config, known: readonly string[], changes: readonly FileChange[] = []): NamedArea[] {
  const paths = changes.map(({ path }) => path);
  return Object.entries(areas).flatMap(([name, area]) =>
    known.includes(name) || paths.some(matcher(area.paths)) ? { ...area, name } : [],
  );
}

/** The labels of the runner that these areas need. Empty if any runner will do. */
export function runnerFor(areas: readonly NamedArea[]): string[] {
  return areas.find(({ runner }) => runner.length > 0)?.runner ?? [];
}

/** One job proves the whole change, and a proof that did not run is not a pass. */
export function requireOneRunner(areas: readonly NamedArea[]): void {
  const bound = areas.filter(({ runner }) => runner.length > 0);
  if (new Set(bound.map(({ runner }) => runner.toSorted().join())).size <= 1) return;
  throw new UserError(
    `The areas ${listed(bound.map(({ name }) => name))} need different runners, so no one job can prove the change. Ask for each part by itself.`,
  );
}

export interface AreaProof {
  /** Null for the proof that every change gets. */
  area: string | null;
  proof: ProofConfig;
  sandboxed: boolean;
}

export function proofsFor(config: Config, areas: readonly NamedArea[]): AreaProof[] {
  const own = areas.flatMap(({ name, proof, sandbox }) =>
    proof ? { area: name, proof, sandboxed: sandbox !== 'none' } : [],
  );
  return config.proof ? [{ area: null, proof: config.proof, sandboxed: true }, ...own] : own;
}

export function needsHost(areas: readonly NamedArea[]): boolean {
  return areas.some(({ proof, sandbox }) => proof !== undefined && sandbox === 'none');
}

export function allProofs(config: Config): AreaProof[] {
  return proofsFor(config, areasOf(config, Object.keys(config.areas)));
}

export function flowPaths(config: Config): string[] {
  return allProofs(config).flatMap(({ proof }) => proof.flows);
}
