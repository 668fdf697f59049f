// Anthropic's Messages API.
import { z } from 'zod';
import {
  type Conversation,
  type Entry,
  type Exchange,
  type Format,
  newId,
  parts,
  type Reply,
  textOf,
} from './format.ts';

export const ANSWER_TOOL = 'StructuredOutput';

const partSchema = z.object({ text: z.string().optional(), source: z.object({ data: z.string() }).optional() });

const blockSchema = partSchema.extend({
  type: z.string(),
  id: z.string().optional(),
  name: z.string().optional(),
  tool_use_id: z.string().optional(),
  content: parts(partSchema).default([]),
});

const bodySchema = z.object({
  model: z.string(),
  stream: z.boolean().default(false),
  output_config: z.object({ effort: z.string().optional() }).optional(),
  system: parts(partSchema),
  tools: z.array(z.object({ name: z.string(), input_schema: z.unknown() })),
  messages: z.array(z.object({ role: z.string(), content: parts(blockSchema) })),
});

export const messages: Format = { read, events, whole };

function read(json: unknown): Conversation {
  const body = bodySchema.parse(json);
  const blocks = body.messages.flatMap(({ role, content }) => content.map((block) => ({ ...block, role })));
  const answers = new Set(blocks.filter(({ name }) => name === ANSWER_TOOL).map(({ id }) => id));
  const entries = blocks.flatMap(({ role, type, text = '', content, tool_use_id }): Entry[] => {
    if (type === 'tool_result') return answers.has(tool_use_id) ? [] : [{ kind: 'output', text: textOf(content) }];
    return type === 'text' && role === 'user' ? [{ kind: 'text', text }] : [];
  });
  return {
    model: body.model,
    stream: body.stream,
    effort: body.output_config?.effort,
    system: textOf(body.system),
    entries,
    images: blocks.flatMap((block) => [block, ...block.content]).flatMap(({ source }) => source?.data ?? []),
    answerShape: body.tools.find(({ name }) => name === ANSWER_TOOL)?.input_schema,
  };
}

function whole(reply: Reply, exchange: Exchange): object {
  const { block, stop_reason } = partsOf(reply);
  return { ...envelope(exchange), content: [block], stop_reason, usage: usageOf(exchange) };
}

function events(reply: Reply, exchange: Exchange): object[] {
  const { opening, delta, stop_reason } = partsOf(reply);
  const usage = usageOf(exchange);
  const message = { ...envelope(exchange), content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: opening },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage },
    { type: 'message_stop' },
  ];
}

function envelope({ model }: Exchange): object {
  return { id: newId('msg'), type: 'message', role: 'assistant', model, stop_sequence: null };
}

function partsOf(reply: Reply): { block: object; opening: object; delta: object; stop_reason: string } {
  if ('text' in reply) {
    return {
      block: { type: 'text', text: reply.text },
      opening: { type: 'text', text: '' },
      delta: { type: 'text_delta', text: reply.text },
      stop_reason: 'end_turn',
    };
  }
  const call = { type: 'tool_use', id: newId('toolu'), name: reply.tool };
  return {
    block: { ...call, input: reply.input },
    opening: { ...call, input: {} },
    delta: { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) },
    stop_reason: 'tool_use',
  };
}

function usageOf({ tokens }: Exchange): Record<string, number> {
  return {
    input_tokens: tokens.input,
    cache_read_input_tokens: tokens.cached,
    cache_creation_input_tokens: 0,
    output_tokens: tokens.output,
  };
}
