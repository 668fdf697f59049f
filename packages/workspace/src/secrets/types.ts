export interface Secret {
  /** What it is, in a few words that hold nothing of the secret. */
  kind: string;
  value: string;
  /** `text.slice(start, end)` is the value. */
  start: number;
  end: number;
}
