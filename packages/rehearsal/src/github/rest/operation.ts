import { z } from 'zod';
import type { Answer } from '../http.ts';
import type { Caller, Need } from '../jobs.ts';
import { invalid, unimplemented } from '../refusal.ts';
import type { SeenRequest } from '../types.ts';
import type { World } from '../world.ts';

export interface Call extends SeenRequest {
  world: World;
  caller: Caller;
}

export interface Operation {
  /** The `operationId` in GitHub's OpenAPI description. */
  id: string;
  /** The method, and the path as that description spells it. */
  route: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
  /** `jwt` is for what only an App may ask, with a token that it signed itself. */
  needs: 'jwt' | Need | ((call: Call) => Need);
  /** The query parameters that it understands. */
  query?: readonly string[];
  answer(call: Call): Answer | Promise<Answer>;
}

/** A field that `fields` lacks may well be one that GitHub acts on, so it is never ignored. */
export function bodyOf<Fields extends z.ZodRawShape>(call: Call, fields: Fields): z.output<z.ZodObject<Fields>> {
  const result = z.strictObject(fields).safeParse(call.body ?? {});
  if (result.success) return result.data as z.output<z.ZodObject<Fields>>;
  const unknown = result.error.issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) throw unimplemented(`${unknown.keys.join(', ')} in ${call.operation}`);
  throw invalid(result.error.issues[0]?.path.join('.') ?? '', z.prettifyError(result.error));
}
