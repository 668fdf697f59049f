import type { EngineName } from '@slipway/core';
import { type ZodType, z } from 'zod';
import { startProxy } from '../proxy/server.ts';
import { reminder, withAnswerForm } from './answer-form.ts';
import { claude } from './claude/index.ts';
import { codex } from './codex/index.ts';
import type { Engine, Outcome } from './engine.ts';
import { explainFailure } from './failures.ts';
import { opencode } from './opencode/index.ts';
import { runEngine } from './run.ts';
import { prepare } from './setup.ts';
import type { Agent, AgentOptions } from './types.ts';

const ENGINES: Record<EngineName, Engine> = { claude, codex, opencode };

/** For an engine that does not itself send the model back to mend its answer. */
const MAX_REMINDERS = 2;

/** Opens a conversation with an engine that runs in the sandbox. The process stays alive until it is closed. */
export async function openAgent(options: AgentOptions): Promise<Agent> {
  const engine = ENGINES[options.engine];
  const proxy = await startProxy(options.endpoint, options.purse, options.model);
  const setup = await prepare(engine, options, proxy).catch(async (error: unknown) => {
    await proxy.close();
    throw error;
  });
  const closed = new AbortController();
  let conversation: string | undefined;

  async function run(prompt: string, schema: object, deadline: number): Promise<Outcome> {
    const request = { ...setup, prompt, schema, conversation, images: conversation === undefined ? setup.images : [] };
    const stop = AbortSignal.any([closed.signal, proxy.fatal]);
    const ran = await runEngine(engine, request, options, { stop, deadline, silentMs: proxy.silentMs });
    conversation = ran.conversation;

    // The proxy saw what the provider said, where the engine only retells it.
    const providerFault = proxy.takeFault();
    if (providerFault && 'failure' in ran.outcome) throw providerFault;
    return ran.outcome;
  }

  async function ask<Answer>(prompt: string, schema: ZodType<Answer>): Promise<Answer> {
    const shape = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
    const deadline = performance.now() + options.timeoutMs;
    let text = engine.takesSchema ? prompt : withAnswerForm(prompt, shape);
    for (let reminders = engine.takesSchema ? 0 : MAX_REMINDERS; ; reminders -= 1) {
      const outcome = checked(await run(text, shape, deadline), schema);
      if ('answer' in outcome) return outcome.answer;
      const { failure, detail } = outcome;
      const canMend = (failure === 'no-answer' || failure === 'invalid-answer') && conversation !== undefined;
      if (!canMend || reminders === 0) throw explainFailure(failure, detail, engine.title, options);
      text = reminder(failure === 'invalid-answer' ? detail : 'It was not one JSON object.', shape);
    }
  }

  function close(): Promise<void> {
    closed.abort();
    return proxy.close();
  }

  return { ask, usage: proxy.usage, close };
}

function checked<Answer>(outcome: Outcome, schema: ZodType<Answer>): Outcome<Answer> {
  if ('failure' in outcome) return outcome;
  const answer = schema.safeParse(outcome.answer);
  return answer.success
    ? { answer: answer.data }
    : { failure: 'invalid-answer', detail: z.prettifyError(answer.error) };
}
