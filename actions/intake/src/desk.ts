import type { Config } from '@slipway/core';
import type { Control, InboxStore } from '@slipway/github';

/** What the job that holds the inbox's lease works with. */
export interface Desk {
  /** Its `workflow` is the one that runs tasks. */
  control: Control;
  /** The default branch's. */
  config: Config;
  inbox: InboxStore;
  /** The run's `advise` and `logs` jobs are yet to come, so they can be given errands. */
  hasRunners: boolean;
  /** Something is left that only a new run can do, so one is started once this job is done. */
  wantRun(): void;
  /** The job's time is nearly up. A new run then does the rest. */
  isLate(): boolean;
  /** Reports a fault that holds up nothing else. The job goes on, and fails at its end. */
  complain(error: unknown): void;
}
