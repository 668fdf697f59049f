import type { GitHub, Outcome, RunRecord } from '@slipway/rehearsal';

/** All that the report shows. */
export interface Facts {
  /** The repository's name. */
  subject: string;
  notes: readonly string[];
  outcome: Outcome;
  state: GitHub['state'];
  runs: readonly RunRecord[];
  /** The stand-in's address, which is gone by the time the report is read. */
  server: string;
}
