import { z } from 'zod';
import { parseJson } from '../../proxy/json.ts';

const textSchema = z.object({ type: z.literal('text'), text: z.string() });

const toolUseSchema = z.object({
  type: z.literal('tool_use'),
  id: z.string(),
  name: z.string(),
  input: z.record(z.string(), z.unknown()),
});
export type ToolUse = z.infer<typeof toolUseSchema>;

const toolResultSchema = z.object({
  type: z.literal('tool_result'),
  tool_use_id: z.string(),
  content: z.union([z.string(), z.array(textSchema.nullable().catch(null))]).default(''),
  is_error: z.boolean().default(false),
});
export type ToolResult = z.infer<typeof toolResultSchema>;

const resultSchema = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.string().nullish(),
  errors: z.array(z.string()).default([]),
  structured_output: z.unknown().optional(),
});
export type Result = z.infer<typeof resultSchema>;

/** Blocks of other types, such as thinking and images, read as null. */
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('system'), subtype: z.literal('init'), session_id: z.uuid() }),
  z.object({
    type: z.literal('assistant'),
    message: z.object({ content: z.array(z.union([textSchema, toolUseSchema]).nullable().catch(null)) }),
  }),
  z.object({
    type: z.literal('user'),
    message: z.object({ content: z.array(toolResultSchema.nullable().catch(null)) }),
  }),
  resultSchema,
]);

/** One line of `--output-format stream-json`, or nothing for the many lines that we have no use for. */
export function parseEvent(line: string): z.infer<typeof eventSchema> | undefined {
  return parseJson(line, eventSchema);
}
