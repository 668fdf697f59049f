// OpenAI's Chat Completions API, which most compatible providers and local servers speak.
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

const partSchema = z.object({ text: z.string().optional(), image_url: z.object({ url: z.string() }).optional() });

const bodySchema = z.object({
  model: z.string(),
  stream: z.literal(true),
  reasoning_effort: z.string().optional(),
  messages: z.array(z.object({ role: z.string(), content: parts(partSchema).default([]) })),
});

export const chat: Format = { read, events };

function read(json: unknown): Conversation {
  const { model, stream, reasoning_effort, messages } = bodySchema.parse(json);
  const entries = messages.flatMap(({ role, content }): Entry[] => {
    if (role === 'tool') return [{ kind: 'output', text: textOf(content) }];
    return role === 'user' ? content.flatMap(({ text }) => (text === undefined ? [] : { kind: 'text', text })) : [];
  });
  return {
    model,
    stream,
    effort: reasoning_effort,
    system: textOf(messages.flatMap(({ role, content }) => (role === 'system' ? content : []))),
    entries,
    images: messages
      .flatMap(({ content }) => content)
      .flatMap(({ image_url }) => (image_url ? base64Of(image_url.url) : [])),
  };
}

function events(reply: Reply, { model, tokens }: Exchange): object[] {
  const chunk = {
    id: newId('chatcmpl'),
    object: 'chat.completion.chunk',
    created: Math.floor(Date.now() / 1000),
    model,
  };
  const usage = {
    prompt_tokens: tokens.input + tokens.cached,
    prompt_tokens_details: { cached_tokens: tokens.cached },
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.cached + tokens.output,
  };
  return [
    { ...chunk, choices: [{ index: 0, delta: { role: 'assistant', content: '' }, finish_reason: null }] },
    { ...chunk, choices: [{ index: 0, delta: deltaOf(reply), finish_reason: null }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: 'text' in reply ? 'stop' : 'tool_calls' }] },
    { ...chunk, choices: [], usage },
  ];
}

function deltaOf(reply: Reply): object {
  if ('text' in reply) return { content: reply.text };
  const call = { name: reply.tool, arguments: JSON.stringify(reply.input) };
  return { tool_calls: [{ index: 0, id: newId('call'), type: 'function', function: call }] };
}
