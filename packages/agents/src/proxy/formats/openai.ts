/** OpenAI's two APIs, Responses and Chat Completions. */
import { z } from 'zod';
import type { Tokens } from '../prices.ts';
import { count, type Format, passed, type Report, refused } from './format.ts';

/** Not `x-codex-exclude`, which names the fields to leave out of a reply, and could name its usage. */
const HEADERS =
  /^(originator|(session|thread|x-client-request)-id|x-codex-(window-id|turn-(metadata|state)|beta-features)|x-openai-internal-codex-responses-lite)$/;

const cached = z.object({ cached_tokens: count, cache_write_tokens: count }).nullish();

/** The input includes its cached parts. Some providers count the model's reasoning only in the total. */
function tokensOf(input: number, output: number, total: number, details: z.infer<typeof cached>): Tokens {
  const { cached_tokens: cacheRead = 0, cache_write_tokens: cacheWrite = 0 } = details ?? {};
  return {
    input: Math.max(0, input - cacheRead - cacheWrite),
    output: Math.max(output, total - input),
    cacheRead,
    cacheWrite,
    cacheWriteHour: 0,
  };
}

function reportOf(usage: z.ZodType<Tokens>): z.ZodType<Report> {
  return z
    .object({ model: z.string().optional(), usage })
    .transform(({ model, usage: tokens }) => ({ model, tokens, final: true }));
}

const response = reportOf(
  z
    .object({ input_tokens: count, output_tokens: count, total_tokens: count, input_tokens_details: cached })
    .transform((used) => tokensOf(used.input_tokens, used.output_tokens, used.total_tokens, used.input_tokens_details)),
);

export const responses: Format = {
  title: 'Responses',
  route: /^\/v1\/responses$/,
  headers: HEADERS,
  body: z
    .object({
      ...passed('model', 'input', 'instructions', 'tool_choice', 'parallel_tool_calls', 'max_output_tokens'),
      ...passed('text', 'include', 'prompt_cache_key', 'client_metadata', 'temperature', 'top_p'),
      reasoning: z.object(passed('effort', 'summary', 'context')).nullish(),
      tools: z.array(z.unknown()).optional(),
      stream: z.boolean().nullish(),
      background: z.literal(false).nullish(),
      previous_response_id: refused,
      conversation: refused,
      prompt: refused,
    })
    // The provider stores a response unless it is told not to.
    .transform((body) => ({ ...body, store: false })),
  tool: z.union([
    z.object({ type: z.enum(['function', 'custom', 'namespace']) }),
    z.object({ type: z.literal('tool_search'), execution: z.literal('client') }),
  ]),
  report: z.union([response, z.object({ response }).transform((event) => event.response)]),
};

export const chat: Format = {
  title: 'Chat Completions',
  route: /^\/v1\/chat\/completions$/,
  headers: HEADERS,
  body: z
    .object({
      ...passed('model', 'messages', 'tool_choice', 'parallel_tool_calls', 'max_tokens', 'max_completion_tokens'),
      ...passed('response_format', 'reasoning_effort', 'thinking', 'enable_thinking', 'verbosity', 'prompt_cache_key'),
      ...passed('temperature', 'top_p', 'top_k', 'stop'),
      tools: z.array(z.unknown()).optional(),
      stream: z.boolean().nullish(),
    })
    // A stream tells its usage only when it is asked to.
    .transform((body) => (body.stream ? { ...body, stream_options: { include_usage: true } } : body)),
  tool: z.object({ type: z.enum(['function', 'custom']) }),
  report: reportOf(
    z
      .object({ prompt_tokens: count, completion_tokens: count, total_tokens: count, prompt_tokens_details: cached })
      .transform((used) =>
        tokensOf(used.prompt_tokens, used.completion_tokens, used.total_tokens, used.prompt_tokens_details),
      ),
  ),
};
