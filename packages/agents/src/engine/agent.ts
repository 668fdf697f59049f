import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ZodType, z } from 'zod';
import { startProxy } from '../proxy/server.ts';
import { claude } from './claude/index.ts';
import type { Request } from './engine.ts';
import { explainFailure } from './failures.ts';
import { runEngine } from './run.ts';
import type { Agent, AgentOptions } from './types.ts';

/** Opens a conversation with an engine that runs in the sandbox. The process stays alive until it is closed. */
export async function openAgent(options: AgentOptions): Promise<Agent> {
  const engine = claude;
  const files = await prepareFiles(options);
  const proxy = await startProxy(options.endpoint, options.purse, options.model);
  const closed = new AbortController();
  let conversation: string | undefined;

  async function ask<Answer>(prompt: string, schema: ZodType<Answer>): Promise<Answer> {
    const request: Request = {
      ...files,
      access: options.access,
      model: options.model,
      proxy: { url: proxy.url, key: proxy.key },
      prompt,
      images: (conversation === undefined && options.images) || [],
      schema: z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }),
      conversation,
    };
    const run = await runEngine(engine, request, options, AbortSignal.any([closed.signal, proxy.fatal]));
    conversation = run.conversation;

    // The proxy saw what the provider said, where the engine only retells it.
    const providerFault = proxy.takeFault();
    if ('failure' in run.outcome) {
      throw providerFault ?? explainFailure(run.outcome.failure, run.outcome.detail, engine.title, options);
    }
    const answer = schema.safeParse(run.outcome.answer);
    if (!answer.success) throw explainFailure('invalid-answer', z.prettifyError(answer.error), engine.title, options);
    return answer.data;
  }

  function close(): Promise<void> {
    closed.abort();
    return proxy.close();
  }

  return { ask, usage: proxy.usage, close };
}

/**
 * Nothing is written here later: once an agent has run, a file in its reach may be a link to anywhere.
 * Paths are real, because the sandbox may hide the folder that a link lies in.
 */
async function prepareFiles(options: AgentOptions): Promise<Pick<Request, 'executable' | 'systemFile' | 'state'>> {
  await mkdir(options.scratch, { recursive: true });
  const scratch = await realpath(options.scratch);
  const orders = join(scratch, 'orders');
  const state = join(scratch, 'state');
  // Not `recursive`: a folder that is already there holds another agent's conversation.
  for (const folder of [orders, state]) await mkdir(folder, { mode: 0o700 });

  const systemFile = join(orders, 'system.md');
  await writeFile(systemFile, options.system);
  return { executable: await realpath(options.executable), systemFile, state };
}
