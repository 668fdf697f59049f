/** The seams inside the proof driver, a program of its own that runs in the sandbox beside the product. */
import type { AppRequest, DatabaseConfig, IosConfig, ProofConfig } from '@slipway/core';

/** A checkout on which `setup` has run, and the whole environment for its commands. */
export interface Tree {
  dir: string;
  env: Readonly<Record<string, string>>;
}

/** A command of the project's failed, so there is nothing to observe. */
export interface Failure {
  why: string;
  log: string;
}

interface Proving {
  /** The default branch. Null if it cannot be set up, and there is then nothing to compare with. */
  before: Tree | null;
  after: Tree;
  /** An empty folder. A `Shot` names PNG files in it, by their absolute paths. */
  scratch: string;
  /** Prints progress, and the output of commands. */
  print(line: string): void;
}

export interface AppProving extends Proving {
  /** Its `start` is set. */
  proof: ProofConfig;
  /** The test-writer's, which come after the config's. On the default branch they may well fail. */
  task: { requests: readonly AppRequest[]; pages: readonly string[] };
  /** What `installBrowserDriver` returned. Null when there are no pages and no flows. */
  browserDriver: string | null;
  /** Empties, migrates and seeds the database, if there is one, and returns the variables that name it. */
  freshData(tree: Tree): Promise<{ env: Record<string, string> } | Failure>;
}

export interface MigrationProving extends Omit<Proving, 'before'> {
  database: DatabaseConfig;
  /** The previous release, and what a reader knows it by: a tag, or "the default branch". */
  release: Tree & { name: string };
  /** What the task may lose: `table` for its rows, `table.column` for that column's values. */
  declared: readonly string[];
  /** The lines that tell of what the default branch already loses. */
  earlier?: readonly string[];
  /** For each command, in milliseconds. */
  timeout: number;
}

export interface IosProving extends Proving {
  ios: IosConfig;
  /** The test-writer's links to the changed screens, which come after the config's. */
  screens: readonly string[];
  /** Old tests that the test-writer removed or renamed. */
  retired?: readonly string[];
  /** Makes the simulator's name this task's own. */
  label: string;
}
