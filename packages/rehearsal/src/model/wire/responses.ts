// OpenAI's Responses API.
import { z } from 'zod';
import {
  base64Of,
  type Conversation,
  type Entry,
  type Exchange,
  type Format,
  newId,
  parts,
  type Reply,
  textOf,
} from './format.ts';

const contentSchema = parts(z.object({ text: z.string().optional(), image_url: z.string().optional() })).default([]);

const bodySchema = z.object({
  model: z.string(),
  stream: z.literal(true),
  reasoning: z.object({ effort: z.string().optional() }).nullish(),
  instructions: z.string().default(''),
  input: z.array(
    z.object({
      type: z.string().default('message'),
      role: z.string().optional(),
      content: contentSchema,
      output: contentSchema,
    }),
  ),
});

export const responses: Format = { read, events };

function read(json: unknown): Conversation {
  const { model, stream, reasoning, instructions, input } = bodySchema.parse(json);
  const orders = input.filter(({ role }) => role === 'system' || role === 'developer');
  const entries = input.flatMap(({ type, role, content, output }): Entry[] => {
    if (type.endsWith('_call_output')) return [{ kind: 'output', text: textOf(output) }];
    return role === 'user' ? content.flatMap(({ text }) => (text === undefined ? [] : { kind: 'text', text })) : [];
  });
  return {
    model,
    stream,
    effort: reasoning?.effort,
    system: [instructions, ...orders.map(({ content }) => textOf(content))].join('\n'),
    entries,
    images: input
      .flatMap(({ content, output }) => [...content, ...output])
      .flatMap(({ image_url }) => (image_url ? base64Of(image_url) : [])),
  };
}

function events(reply: Reply, { model, tokens }: Exchange): object[] {
  const response = { id: newId('resp'), object: 'response', created_at: Math.floor(Date.now() / 1000), model };
  const id = newId('item');
  const { item, opening, delta } = partsOf(reply);
  const done = { id, ...item, status: 'completed' };
  const usage = {
    input_tokens: tokens.input + tokens.cached,
    input_tokens_details: { cached_tokens: tokens.cached },
    output_tokens: tokens.output,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: tokens.input + tokens.cached + tokens.output,
  };
  return [
    { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
    { type: 'response.output_item.added', output_index: 0, item: { ...done, ...opening, status: 'in_progress' } },
    { ...delta, item_id: id, output_index: 0 },
    { type: 'response.output_item.done', output_index: 0, item: done },
    { type: 'response.completed', response: { ...response, status: 'completed', output: [done], usage } },
  ];
}

function partsOf(reply: Reply): { item: object; opening: object; delta: object } {
  if ('text' in reply) {
    return {
      item: {
        type: 'message',
        role: 'assistant',
        content: [{ type: 'output_text', text: reply.text, annotations: [] }],
      },
      opening: { content: [] },
      delta: { type: 'response.output_text.delta', content_index: 0, delta: reply.text },
    };
  }
  const { tool: name, namespace, input } = reply;
  const call = { call_id: newId('call'), name, namespace };
  if (typeof input === 'string') {
    return {
      item: { type: 'custom_tool_call', ...call, input },
      opening: { input: '' },
      delta: { type: 'response.custom_tool_call_input.delta', delta: input },
    };
  }
  return {
    item: { type: 'function_call', ...call, arguments: JSON.stringify(input) },
    opening: { arguments: '' },
    delta: { type: 'response.function_call_arguments.delta', delta: JSON.stringify(input) },
  };
}
