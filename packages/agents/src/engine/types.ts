import type { Effort, EngineName, IMAGE_TYPES, Purse, Usage } from '@slipway/core';
import type { Sandbox, SandboxRunOptions } from '@slipway/workspace';
import type { ZodType } from 'zod';
import type { Endpoint } from '../proxy/endpoint.ts';

/** One thing that an agent did. All of its text is the agent's, and so untrusted. */
export type Activity =
  { kind: 'said'; text: string } | { kind: 'tool'; title: string; input: string; output: string; failed: boolean };

export interface AgentOptions {
  engine: EngineName;
  /** What `installEngine` returned. */
  executable: string;
  sandbox: Sandbox;
  /** An empty folder, hidden from the sandbox's other commands, for the engine's own files. */
  scratch: string;
  /** The standing orders: the role's prompt and the repository's instructions. */
  system: string;
  /** They go with the first prompt. */
  images?: readonly { type: (typeof IMAGE_TYPES)[number]; content: Buffer }[];
  /** `read` gives no shell and a read-only workspace. */
  access: 'read' | 'write';
  /** Absolute paths that a writing agent cannot change. */
  locked: readonly string[];
  /** What a writing agent's shell commands get beyond the sandbox's own. A reading agent gets none of it. */
  grants?: Pick<SandboxRunOptions, 'env' | 'readable' | 'writable' | 'unixSockets'>;
  /** Its full name. The proxy serves no other. */
  model: string;
  /** Without it, the engine chooses. */
  effort?: Effort | undefined;
  /** The provider. The key stays in this process, behind the proxy. */
  endpoint: Endpoint;
  /** Pays for each request. Once it is empty, `ask` throws `Postponed`. */
  purse: Purse;
  /** For each prompt. */
  timeoutMs: number;
  /** For silence from the model. A shell command that is still running does not count as silence. */
  idleMs: number;
  onActivity(activity: Activity): void;
}

export interface Agent {
  /**
   * Each call after the first continues the conversation. Throws `EngineError` unless a valid answer came. An engine that
   * had to be ended may not have saved its conversation, so the work then goes on with a new agent.
   */
  ask<Answer>(prompt: string, schema: ZodType<Answer>): Promise<Answer>;
  /** What all prompts so far have used, failed ones included. */
  usage(): Usage;
  /** Also ends a prompt that is still running. */
  close(): Promise<void>;
}
