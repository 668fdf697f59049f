import type { IncomingHttpHeaders } from 'node:http';

export interface Knock {
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

export interface Admitted {
  /** What the sender has vouched for. */
  body: unknown;
  /** The same for a replay, and for no new webhook. Null if the format cannot tell them apart. */
  id: string | null;
}

/** Checks who sent a webhook, and throws a `Refusal` if it cannot tell. Null is for one that needs nothing more. */
export type Door = (knock: Knock) => Promise<Admitted | null>;

/** Its message is sent and logged, so it holds nothing of the request. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal(400, 'The body is not JSON.');
  }
}
