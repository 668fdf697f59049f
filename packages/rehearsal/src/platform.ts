/** The seam between the GitHub stand-in and the workflow driver. Neither imports the other. */

export type Permissions = Readonly<Record<string, 'read' | 'write' | 'none'>>;
export type Conclusion = 'success' | 'failure' | 'cancelled' | 'skipped' | 'startup_failure';

/** Something happened on GitHub that may start workflows. */
export interface WorkflowEvent {
  name: string;
  /** The webhook body, which jobs read from `GITHUB_EVENT_PATH`. */
  payload: Record<string, unknown>;
  actor: string;
  ref: string;
  /** The commit whose workflow files apply. */
  sha: string;
  /** For `paths` filters, on the events that have them. */
  changedPaths?: readonly string[];
  /** The owner of the fork whose pull request this is about. Its runs get no secrets, and tokens that only read. */
  fork?: string;
}

export interface HostedJob {
  /** The job's `GITHUB_TOKEN`. It stops working at `finish`. */
  token: string;
  /** For artifacts and caches. */
  runtimeToken: string;
  /** Adds masked text to the job's log. */
  log(text: string): void;
  endStep(name: string, conclusion: Conclusion): void;
  finish(conclusion: Conclusion): void;
}

export interface HostedRun {
  id: number;
  /** Resolves when jobs may start: at once, or when a person approves a held run. */
  released: Promise<void>;
  /** True while the run waits for that approval. */
  readonly held: boolean;
  /** Begins attempt 1, or a re-run, and returns the attempt's number. */
  start(): number;
  /** The job waits for a runner with these labels, until `startJob` or `skipJob` names it. */
  queueJob(name: string, labels: readonly string[]): void;
  startJob(name: string, permissions: Permissions): HostedJob;
  /** Ends a job that never reached a runner, by default as skipped. */
  skipJob(name: string, conclusion?: Conclusion): void;
  /** Says how to cancel the run. Without this, cancelling ends the run and its jobs at once. */
  onCancel(cancel: () => void): void;
  finish(conclusion: Conclusion): void;
}

/** What the driver needs from GitHub. */
export interface Host {
  repository: { owner: string; name: string; defaultBranch: string; gitDir: string };
  urls: { server: string; api: string; graphql: string; results: string };
  createRun(workflow: { path: string; name: string }, event: WorkflowEvent): HostedRun;
  connect(actions: ActionsService): void;
}

/** What GitHub needs from the driver. */
export interface ActionsService {
  /** Starts every workflow that listens to the event. The driver is busy from the moment of this call. */
  trigger(event: WorkflowEvent): void;
  /** Starts one workflow by file name. The event's `payload.inputs` are checked against those it declares. */
  dispatch(file: string, event: WorkflowEvent): Promise<{ runId: number } | { status: 404 | 422; message: string }>;
}
