import type { Config } from '../config/config.ts';
import type { FileError } from '../errors.ts';
import type { Change } from '../gates/change.ts';
import type { Checks } from '../gates/checks.ts';
import type { Deployment } from '../task/evidence.ts';
import type { Labelling, Task } from '../task/record.ts';
import type { StageResult } from '../task/result.ts';
import type { Effect } from './effects.ts';

export interface Comment {
  id: number;
  author: string;
  bot: boolean;
  /** Slipway wrote it. */
  ours: boolean;
  body: string;
  /** When it was written, or last edited. */
  at: string;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  open: boolean;
  /** When the title or the body last changed, if ever. */
  editedAt: string | null;
  labels: readonly string[];
  /** The last time that someone added the label that starts a task. */
  labelling: Labelling | null;
  comments: readonly Comment[];
}

export interface Pull {
  id: string;
  number: number;
  body: string;
  open: boolean;
  draft: boolean;
  base: string;
  head: string;
  changesRequested: boolean;
  closedAt: string | null;
  merge: { sha: string; at: string } | null;
}

/** Which control job is asking, with what only that job knows. */
export type Job =
  | {
      kind: 'claim';
      /** The issue as it stood in the `labeled` event that started this run, if one did. */
      labelled: { by: string; title: string; body: string } | null;
    }
  | {
      kind: 'publish';
      /** The ledger commit that holds this run's claim. */
      claimed: string;
      results: readonly StageResult[];
      ended: 'whole' | 'crashed' | 'cancelled';
    }
  | { kind: 'ship'; deploy: boolean; itsTurn: boolean }
  | { kind: 'record'; deployment: Deployment };

/** The default branch's config, or why it cannot be used. */
export type Policy = { config: Config } | { config: null; error: FileError };

export interface Facts {
  now: string;
  job: Job;
  run: { id: number; attempt: number };
  /** The repository's web address. */
  url: string;
  base: { branch: string; sha: string };
  issue: Issue;
  task: Task | null;
  ledger: { commit: string; archived: boolean } | null;
  /** The tips of the branches that are named for this issue. */
  branches: ReadonlyMap<string, string>;
  /** The newest pull request from the task's branch. */
  pull: Pull | null;

  // These cost requests or a download, so they are missing until `decide` asks for them.
  writers?: ReadonlyMap<string, boolean>;
  claimIsAlive?: boolean;
  change?: Change;
  checks?: Checks;
  mergedAsVerified?: boolean;

  /** What this job has done already. Some effects leave no trace to read. */
  done: ReadonlySet<Effect['type']>;
  /** What GitHub or git last refused to do, and in what words. */
  refused?: { effect: 'push' | 'show-pull' | 'merge' | 'catch-up'; message: string };
}

export type TaskFacts = Facts & { task: Task };
