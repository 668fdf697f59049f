import type { EngineFailure } from './errors.ts';
import type { Activity, AgentOptions } from './types.ts';

/** What holds for all prompts of a conversation. Paths are real. */
export interface Setup extends Pick<AgentOptions, 'executable' | 'access' | 'model' | 'effort' | 'system'> {
  workspace: string;
  /** A folder that the engine can read and not change. */
  orders: string;
  /** Holds `system`. */
  systemFile: string;
  /** The engine's own folder, which lasts from one prompt to the next. */
  state: string;
  proxy: { url: string; key: string };
  /** What stands behind the proxy. */
  provider: Pick<AgentOptions['endpoint'], 'api' | 'auth' | 'compatible'>;
}

/** One prompt, with all that an engine needs in order to start on it. */
export interface Request extends Setup {
  prompt: string;
  images: readonly (NonNullable<AgentOptions['images']>[number] & { file: string })[];
  /** The answer's JSON Schema. */
  schema: object;
  /** The conversation to continue, after the first prompt. */
  conversation: string | undefined;
}

export interface Invocation {
  argv: string[];
  env: Record<string, string>;
  stdin: string;
  /** Folders that it needs to see, beside its program's. */
  readable?: string[];
}

export type Outcome<Answer = unknown> = { answer: Answer } | { failure: EngineFailure; detail: string };

export type EngineEvent =
  | { kind: 'started'; conversation: string }
  | { kind: 'activity'; activity: Activity }
  | { kind: 'finished'; outcome: Outcome };

/** Reads the standard output of one run. */
export interface OutputReader {
  read(line: string): EngineEvent[];
  /** What only the end of the output can tell, such as the tools that never finished. */
  end(): EngineEvent[];
}

/** All that is particular to one coding-agent CLI, but for its pin. */
export interface Engine {
  title: string;
  /** Whether it holds the model to a schema. If not, the answer is the JSON in the model's last message. */
  takesSchema: boolean;
  /** Whether it prints while a command runs or a reply arrives, so that its silence means that it hangs. */
  showsLife: boolean;
  /** Its own files by their paths, which are written before the first prompt. */
  files?(setup: Setup): Promise<Record<string, string>>;
  invocation(request: Request): Invocation;
  reader(): OutputReader;
}
