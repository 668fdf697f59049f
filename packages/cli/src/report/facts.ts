import type { Task } from '@slipway/core';
import type { Conversation, GitHub, Outcome, RunRecord } from '@slipway/rehearsal';

/** All that the report shows. */
export interface Facts {
  /** The repository's name. */
  subject: string;
  notes: readonly string[];
  outcome: Outcome;
  state: GitHub['state'];
  runs: readonly RunRecord[];
  chat: readonly Conversation[];
  /** The ledger's records, by issue. */
  tasks: ReadonlyMap<number, Task | undefined>;
  /** On the stand-in, which is gone by the time the report is read. */
  repositoryUrl: string;
  /** The files beside the report that hold plans, by their artifacts' ids. */
  pages: ReadonlyMap<number, string>;
}
