/** Anthropic's Messages API. */
import { z } from 'zod';
import type { Tokens } from '../prices.ts';
import { count, type Format, passed, type Report, refused } from './format.ts';

const counts = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  cache_creation: z.object({ ephemeral_1h_input_tokens: count }).nullish(),
});
type Counts = z.infer<typeof counts>;

/** The provider's own compaction of a conversation is counted only in `iterations`. */
const usage = counts.extend({ iterations: z.array(counts).nullish() }).transform((whole): Tokens => {
  const total = (read: (part: Counts) => number): number =>
    Math.max(read(whole), whole.iterations?.reduce((sum, part) => sum + read(part), 0) ?? 0);
  return {
    input: total((part) => part.input_tokens),
    output: total((part) => part.output_tokens),
    cacheRead: total((part) => part.cache_read_input_tokens),
    cacheWrite: total((part) => part.cache_creation_input_tokens),
    cacheWriteHour: total((part) => part.cache_creation?.ephemeral_1h_input_tokens ?? 0),
  };
});

/** A whole reply and a `message_delta` event have this shape, and `message_start` has it one level down. */
const reply = z
  .object({ model: z.string().optional(), usage })
  .transform(({ model, usage: tokens }): Report => ({ model, tokens, final: true }));

export const messages: Format = {
  title: 'Messages',
  route: /^\/v1\/messages(\/count_tokens)?(\?beta=true)?$/,
  headers: /^(anthropic-(beta|version)|x-app|x-claude-code-.*|x-stainless-.*)$/,
  body: z.object({
    ...passed('model', 'messages', 'system', 'tool_choice', 'max_tokens', 'metadata', 'cache_control'),
    ...passed('thinking', 'output_config', 'output_format', 'context_management'),
    ...passed('temperature', 'top_p', 'top_k', 'stop_sequences'),
    tools: z.array(z.unknown()).optional(),
    stream: z.boolean().nullish(),
    mcp_servers: refused,
    container: refused,
  }),
  tool: z.object({ type: z.literal('custom').nullish() }),
  report: z.union([reply, z.object({ message: reply }).transform(({ message }) => ({ ...message, final: false }))]),
};
