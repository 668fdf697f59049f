import { z } from 'zod';
import { type Role, roleSchema } from './scripts.ts';
import type { Conversation } from './wire/format.ts';

const INTRODUCTION = /^You are the (\S+) on a team of coding agents(?:, working on issue #(\d+))?\./m;
/** Text that a CLI itself puts into the user's side of a conversation. */
const FROM_THE_CLI = new RegExp(
  [
    ...['<system-reminder>', '\\[structured-output-enforce\\]', '\\[Image: '],
    ...['<environment_context>', '<turn_aborted>', '</?image\\b'],
    ...['Called the Read tool with ', 'Image read successfully$', 'Attached media from tool result'],
  ]
    .map((start) => `^${start}`)
    .join('|'),
);
/** Slipway ends a prompt with this where the engine has no answer tool. A reminder is nothing but this. */
const ANSWER_FORM = /(?:^|\n\n)<answer-form>\n(?:(?!<answer-form>\n).)*\n(\{[^\n]*\})\n<\/answer-form>\s*$/s;

const demanded = z.object({ minItems: z.int().optional() }).optional();
const verdictsSchema = z
  .object({ properties: z.object({ doneWhen: demanded, responses: demanded }) })
  .transform(({ properties }) => (properties.doneWhen ?? properties.responses)?.minItems);

/** Where a conversation stands. */
export interface Standing extends Pick<Conversation, 'model' | 'effort' | 'images'> {
  role: Role;
  issue: number | null;
  /** From Slipway's first line on. The CLI's own text comes before it. */
  system: string;
  /** All prompts of the conversation, the current one last. */
  prompts: string[];
  /** What each tool call since the current prompt gave back, the answer tool left out. */
  toolOutputs: string[];
  verdicts: number;
  required: string[];
}

/** Throws if the request is not from one of Slipway's agents. */
export function standingOf({ model, effort, images, system, entries, answerShape }: Conversation): Standing {
  const introduction = INTRODUCTION.exec(system);
  const role = roleSchema.safeParse(introduction?.[1]).data;
  if (!introduction || !role) throw new Error('The system text names no role that the scripted model knows.');

  const prompts: string[] = [];
  let toolOutputs: string[] = [];
  let shape = answerShape;
  for (const { kind, text } of entries) {
    if (kind === 'output') toolOutputs.push(text);
    if (kind === 'output' || FROM_THE_CLI.test(text)) continue;
    const form = ANSWER_FORM.exec(text);
    if (form?.[1]) shape = JSON.parse(form[1]);
    if (form?.index === 0) continue;
    prompts.push(text.slice(0, form?.index));
    toolOutputs = [];
  }

  return {
    model,
    effort,
    images,
    role,
    issue: introduction[2] ? Number(introduction[2]) : null,
    system: system.slice(introduction.index),
    prompts,
    toolOutputs,
    required: z.object({ required: z.array(z.string()) }).safeParse(shape).data?.required ?? [],
    verdicts: verdictsSchema.safeParse(shape).data ?? 0,
  };
}
