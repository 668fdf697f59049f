import type { z } from 'zod';
import { block, text, timeout, word } from './values.ts';

export const ENGINES = ['claude', 'codex', 'opencode'] as const;
export type EngineName = (typeof ENGINES)[number];

export const EFFORTS = ['low', 'medium', 'high', 'max'] as const;
export type Effort = (typeof EFFORTS)[number];

const engine = word(['claude']);
const model = text.regex(/^\w[\w.:/@[\]-]*$/, 'Write a model name, such as sonnet.');

const agent = (usual: string): z.ZodType<{ engine: 'claude'; model: string; timeout: number }, unknown> =>
  block({ engine: engine.default('claude'), model: model.default(usual), timeout: timeout.prefault('45m') }).prefault(
    {},
  );

/** What it leaves out is the builder's. */
const rival = block({ engine: engine.optional(), model: model.optional(), timeout: timeout.optional() }).prefault({});

export const agentsSchema = block({
  triage: agent('sonnet'),
  plan: agent('opus'),
  'test-writer': agent('sonnet'),
  builder: agent('sonnet'),
  'builder-2': rival,
  'builder-3': rival,
  documenter: agent('sonnet'),
  reviewer: agent('opus'),
  responder: agent('sonnet'),
}).prefault({});
