import type { ZodType } from 'zod';

/** The value in `text`, or nothing if it is not JSON of that shape. */
export function parseJson<Value>(
  text: string,
  schema: ZodType<Value>,
  visit?: (field: string, value: unknown) => unknown,
): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(text, visit)).data;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
