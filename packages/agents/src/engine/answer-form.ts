// Answers from engines that take no schema. OpenCode has no option for one. Codex's checks nothing itself, and has the
// provider demand a strict schema, which allows neither maps nor optional fields.
import { z } from 'zod';
import { parseJson } from '../proxy/json.ts';
import type { Outcome } from './engine.ts';

const objectSchema = z.record(z.string(), z.unknown());
const MAX_PROBLEM = 4000;

const INSTRUCTION =
  'When you have finished, give your answer as your last message. That message must be one JSON object that fits this ' +
  'JSON Schema, and nothing else.';

export function withAnswerForm(prompt: string, schema: object): string {
  return `${prompt}\n\n${form(INSTRUCTION, schema)}`;
}

export function reminder(problem: string, schema: object): string {
  return form(`Your last message was not a valid answer.\n${problem.slice(0, MAX_PROBLEM)}\n${INSTRUCTION}`, schema);
}

function form(words: string, schema: object): string {
  return `<answer-form>\n${words}\n${JSON.stringify(schema)}\n</answer-form>`;
}

/**
 * Models like to put a fence around it. An object in the middle of other words is not taken: it may be one that the
 * model quotes from the change under test.
 */
export function answerIn(message: string): Outcome {
  const text = message.trim();
  const answer = parseJson(/^```(?:json)?\r?\n(.*)\n```$/is.exec(text)?.[1] ?? text, objectSchema);
  return answer ? { answer } : { failure: 'no-answer', detail: text };
}
