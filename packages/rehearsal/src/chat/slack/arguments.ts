import { z } from 'zod';
import { refusal, type Workspace } from './workspace.ts';

export type Method = (workspace: Workspace, args: Record<string, unknown>) => object;

export const flag = z.union([z.boolean(), z.stringbool()]).optional();
export const PAGING = { cursor: z.string().optional(), limit: z.coerce.number().int().min(0).max(1000).optional() };

/** Slack ignores an argument that it does not know. The stand-in cannot tell those from the ones that it lacks. */
export function read<Fields extends z.ZodRawShape>(args: unknown, fields: Fields): z.output<z.ZodObject<Fields>> {
  const result = z.strictObject(fields).safeParse(args);
  if (result.success) return result.data as z.output<z.ZodObject<Fields>>;
  throw refusal('invalid_arguments', { response_metadata: { messages: [z.prettifyError(result.error)] } });
}

/** A cursor names the next item, so a message that arrives between two pages shifts nothing. */
export function pageOf<Item>(
  { pageSize }: Workspace,
  items: Item[],
  keyOf: (item: Item) => string,
  { cursor, limit }: { cursor?: string; limit?: number },
): { page: Item[]; has_more: boolean; response_metadata: { next_cursor: string } } {
  const cursorOf = (item: Item): string => btoa(`next:${keyOf(item)}`);
  const start = cursor ? items.findIndex((item) => cursorOf(item) === cursor) : 0;
  if (start < 0) throw refusal('invalid_cursor');
  const end = start + Math.min(limit || 100, pageSize);
  const next = items[end];
  return {
    page: items.slice(start, end),
    has_more: next !== undefined,
    response_metadata: { next_cursor: next === undefined ? '' : cursorOf(next) },
  };
}
