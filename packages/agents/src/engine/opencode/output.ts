import { z } from 'zod';
import { parseJson } from '../../proxy/json.ts';
import { said, usedTool } from '../activity.ts';
import { answerIn } from '../answer-form.ts';
import type { EngineEvent, OutputReader } from '../engine.ts';

const toolSchema = z.object({
  tool: z.string(),
  state: z.object({
    input: z.record(z.string(), z.unknown()).catch({}),
    output: z.string().default(''),
    error: z.string().optional(),
    metadata: z.object({ exit: z.number().nullish() }).optional(),
  }),
});

const errorSchema = z.object({ name: z.string(), data: z.object({ message: z.string().optional() }).optional() });

/** The lines of `run --format json` that we have a use for. A step is one reply of the model, with its tools. */
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step_start'), sessionID: z.string().regex(/^\w+$/) }),
  z.object({ type: z.literal('text'), part: z.object({ text: z.string() }) }),
  z.object({ type: z.literal('tool_use'), part: toolSchema }),
  z.object({ type: z.literal('error'), error: errorSchema }),
]);

export class OpenCodeReader implements OutputReader {
  #message: string | undefined;

  read(line: string): EngineEvent[] {
    const event = parseJson(line, eventSchema);
    if (!event) return [];
    // A message that something follows is not the answer.
    const earlier = this.#message === undefined ? [] : [said(this.#message)];
    this.#message = undefined;
    switch (event.type) {
      case 'step_start':
        return [...earlier, { kind: 'started', conversation: event.sessionID }];
      case 'text':
        this.#message = event.part.text;
        return earlier;
      case 'tool_use': {
        const { input, output, error, metadata } = event.part.state;
        const failed = error !== undefined || (metadata?.exit !== undefined && metadata.exit !== 0);
        return [...earlier, usedTool(event.part.tool, input, error ?? output, failed)];
      }
      case 'error': {
        const detail = event.error.data?.message ?? event.error.name;
        return [...earlier, { kind: 'finished', outcome: { failure: 'crashed', detail } }];
      }
    }
  }

  /** OpenCode prints no result: it only exits. */
  end(): EngineEvent[] {
    if (this.#message === undefined) return [];
    const outcome = answerIn(this.#message);
    return [...('answer' in outcome ? [] : [said(this.#message)]), { kind: 'finished', outcome }];
  }
}
