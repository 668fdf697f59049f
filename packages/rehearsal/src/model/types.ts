import type { Role, Scripts } from './scripts.ts';

/** One time that a role was prompted. */
export interface Prompt {
  issue: number;
  role: Role;
  engine: 'claude';
  model: string;
  system: string;
  /** The pictures in the conversation, in base64. */
  images: string[];
  prompt: string;
  /** What the engine's tools gave back during this prompt, the answer tool left out. */
  toolOutputs: string[];
}

export interface ModelOptions {
  scripts: Scripts;
  titleOf(issue: number): string;
}

export interface ScriptedModel {
  url: string;
  /** Made up. Any other key is refused. */
  key: string;
  /** In order of arrival. It grows as the model is used. */
  prompts: readonly Prompt[];
  close(): Promise<void>;
}
