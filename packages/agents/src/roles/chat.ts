/** What the shaper and the scout are told, and what they answer. */
import { blocks, type Config, fence, listed, type Neighbour, startOf, type Turn } from '@slipway/core';
import { z } from 'zod';
import { paragraphs } from './answers.ts';
import { featureMapLine } from './live-briefing.ts';
import { openTasksSection } from './triage.ts';

/** Of a message, for the scout. An ask shows in its first lines, and what follows is mostly a pasted log. */
const MAX_SCANNED = 4000;

const title = z.string().trim().min(1).max(200);

export const shaperAnswer = z.object({
  reply: paragraphs.min(1).describe('Your next message to the person. It does not repeat the draft.'),
  draft: z
    .object({ title, body: z.string().trim().min(1).max(8000).describe('It ends with the "Done when" lines.') })
    .nullable()
    .default(null)
    .describe('The whole issue, once nothing is left to ask. Otherwise null.'),
});

export function shaperBriefing(turns: readonly Turn[], config: Config): string {
  return blocks(
    config.docs.length > 0 && `The docs are in ${listed(config.docs)}.`,
    featureMapLine(config),
    '# The conversation',
    ...turns.map(({ from, text }) => `## ${from === 'person' ? 'The person' : 'You'} wrote\n\n${fence(text)}`),
    'Reply to what the person has written since your last message.',
  );
}

export function scoutAnswer(messages: number): z.ZodType<{ asks: { message: number; title: string }[] }> {
  const ask = z.object({ message: z.int().min(1).max(messages).describe("The message's number."), title });
  return z.object({ asks: z.array(ask).max(messages).describe('At most one for each message. Most often empty.') });
}

export function scoutBriefing(messages: readonly string[], tasks: readonly Neighbour[], config: Config): string {
  return blocks(
    featureMapLine(config),
    openTasksSection(tasks),
    '# The messages',
    ...messages.map((text, index) => `## Message ${index + 1}\n\n${fence(startOf(text, MAX_SCANNED))}`),
  );
}
