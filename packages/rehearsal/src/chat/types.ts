export interface ChatOptions {
  /** The service's time in milliseconds, for each new message. Defaults to the machine's. */
  now?: () => number;
}

/** With neither `status` nor `connection`, Slack answers 200 with `ok: false`, and the others 500. */
export interface ChatFault {
  status?: number;
  /** Slack's error code, or the others' description. */
  error?: string;
  /** In seconds. It makes the status 429. */
  retryAfter?: number;
  /** No answer at all: the connection breaks, or stays silent. */
  connection?: 'drop' | 'hang';
  /** Carries the call out first, so that only its answer is lost. */
  afterEffect?: boolean;
}

export interface ChatCall {
  /** The API's own name for it, or `download`, or ntfy's `publish`. */
  method: string;
  args: Record<string, unknown>;
  /** What it was refused with, if it was. */
  error: string | null;
}

export interface Upload {
  name: string;
  content: Uint8Array;
  /** Defaults to the picture type that the name suggests. */
  type?: string;
}

/** What all the chat stand-ins share. */
export interface StandIn {
  url: string;
  token: string;
  /** Every call so far, oldest first. */
  readonly calls: readonly ChatCall[];
  /** Spoils the next `times` calls of a method, by default one. Returns a function that ends this early. */
  fail(method: string, fault?: ChatFault, times?: number): () => void;
  /** Answers every call with 503, until the returned function is called. */
  outage(): () => void;
  close(): Promise<void>;
}
