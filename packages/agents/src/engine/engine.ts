import type { EngineFailure } from './errors.ts';
import type { Activity, AgentOptions } from './types.ts';

/** One prompt, with all that an engine needs in order to start on it. */
export interface Request extends Pick<AgentOptions, 'executable' | 'access' | 'model'> {
  prompt: string;
  images: NonNullable<AgentOptions['images']>;
  /** The answer's JSON Schema. */
  schema: object;
  systemFile: string;
  /** The engine's own folder, which lasts from one prompt to the next. */
  state: string;
  proxy: { url: string; key: string };
  /** The conversation to continue, after the first prompt. */
  conversation: string | undefined;
}

export interface Invocation {
  argv: string[];
  env: Record<string, string>;
  stdin: string;
}

export type Outcome = { answer: unknown } | { failure: EngineFailure; detail: string };

export type EngineEvent =
  | { kind: 'started'; conversation: string }
  | { kind: 'activity'; activity: Activity }
  | { kind: 'finished'; outcome: Outcome };

/** Reads the standard output of one run. */
export interface OutputReader {
  read(line: string): EngineEvent[];
  /** The tools that were still running when the output ended. */
  unfinished(): Activity[];
}

/** All that is particular to one coding-agent CLI. */
export interface Engine {
  title: string;
  invocation(request: Request): Invocation;
  reader(): OutputReader;
}
