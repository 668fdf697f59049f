import { z } from 'zod';
import { type Role, roleSchema } from './scripts.ts';

export const ANSWER_TOOL = 'StructuredOutput';

const INTRODUCTION = /^You are the (\S+) on a team of coding agents, working on issue #(\d+)\./m;
/** Text that the CLI itself puts into the user's side of a conversation. */
const FROM_THE_CLI = /^(<system-reminder>|\[structured-output-enforce\]|\[Image: )/;

/** Content is a string or a list of blocks. A string reads as one text block. */
function blocks<Block>(block: z.ZodType<Block>): z.ZodType<Block[]> {
  return z.preprocess((value) => (typeof value === 'string' ? [{ type: 'text', text: value }] : value), z.array(block));
}

const textSchema = blocks(z.object({ text: z.string().default('') })).transform((parts) =>
  parts.map(({ text }) => text).join('\n'),
);

const blockSchema = z.object({
  type: z.string(),
  text: z.string().default(''),
  id: z.string().optional(),
  name: z.string().optional(),
  tool_use_id: z.string().optional(),
  content: textSchema.default(''),
  source: z.object({ data: z.string() }).optional(),
});

const demanded = z.object({ minItems: z.int().optional() }).optional();
const verdictsSchema = z
  .object({ properties: z.object({ doneWhen: demanded, responses: demanded }) })
  .transform(({ properties }) => (properties.doneWhen ?? properties.responses)?.minItems);

const bodySchema = z.object({
  model: z.string(),
  stream: z.boolean().default(false),
  system: textSchema,
  tools: z.array(z.object({ name: z.string(), input_schema: z.unknown() })),
  messages: z.array(z.object({ role: z.string(), content: blocks(blockSchema) })),
});

/** What a Messages request says about where its conversation stands. */
export interface Standing {
  model: string;
  stream: boolean;
  role: Role;
  issue: number;
  /** From Slipway's first line on. The CLI's own text comes before it. */
  system: string;
  /** All prompts of the conversation, the current one last. */
  prompts: string[];
  /** What each tool call since the current prompt gave back, the answer tool left out. */
  toolOutputs: string[];
  images: string[];
  verdicts: number;
  required: string[];
}

/** Throws if the request is not from one of Slipway's agents. */
export function readRequest(json: string): Standing {
  const body = bodySchema.parse(JSON.parse(json));
  const introduction = INTRODUCTION.exec(body.system);
  const role = roleSchema.safeParse(introduction?.[1]).data;
  if (!introduction || !role) throw new Error('The system text names no role that the scripted model knows.');

  const prompts: string[] = [];
  const answerCalls = new Set<string | undefined>();
  let toolOutputs: string[] = [];
  for (const { role: speaker, content } of body.messages) {
    for (const block of content) {
      if (block.type === 'tool_use' && block.name === ANSWER_TOOL) answerCalls.add(block.id);
      if (block.type === 'tool_result' && !answerCalls.has(block.tool_use_id)) toolOutputs.push(block.content);
      if (block.type === 'text' && speaker === 'user' && !FROM_THE_CLI.test(block.text)) {
        prompts.push(block.text);
        toolOutputs = [];
      }
    }
  }

  const answerShape = body.tools.find(({ name }) => name === ANSWER_TOOL)?.input_schema;
  return {
    model: body.model,
    stream: body.stream,
    role,
    issue: Number(introduction[2]),
    system: body.system.slice(introduction.index),
    prompts,
    toolOutputs,
    images: body.messages.flatMap(({ content }) => content.flatMap(({ source }) => source?.data ?? [])),
    required: z.object({ required: z.array(z.string()) }).safeParse(answerShape).data?.required ?? [],
    verdicts: verdictsSchema.safeParse(answerShape).data ?? 0,
  };
}
