import type { IncomingHttpHeaders } from 'node:http';
import type { EngineName } from '@slipway/core';
import type { Role, Scripts } from './scripts.ts';

/** One time that a role was prompted. */
export interface Prompt {
  /** Null for a role that works on no task. */
  issue: number | null;
  role: Role;
  engine: EngineName;
  model: string;
  /** As the engine sent it. */
  effort: string | undefined;
  system: string;
  /** The pictures in the conversation, in base64. */
  images: string[];
  prompt: string;
  /** What the engine's tools gave back during this prompt, the answer tool left out. */
  toolOutputs: string[];
  /** How many this prompt has taken so far. */
  requests: number;
}

export interface ModelOptions {
  scripts: Scripts;
  titleOf(issue: number): string;
  /** Also serves a request that brings no key at all, as a local server does. */
  keyless?: boolean;
  onRequest?(request: { headers: IncomingHttpHeaders; body: string }): void;
}

export interface ScriptedModel {
  url: string;
  /** Made up. Any other key is refused. */
  key: string;
  /** In order of arrival. It grows as the model is used. */
  prompts: readonly Prompt[];
  close(): Promise<void>;
}
