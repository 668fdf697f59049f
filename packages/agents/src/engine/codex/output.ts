import { z } from 'zod';
import { parseJson } from '../../proxy/json.ts';
import { said, UNFINISHED, usedTool } from '../activity.ts';
import { answerIn } from '../answer-form.ts';
import type { EngineEvent, OutputReader } from '../engine.ts';

const tool = z.object({ id: z.string(), status: z.string() });
const toolSchema = z.discriminatedUnion('type', [
  tool.extend({ type: z.literal('command_execution'), command: z.string(), aggregated_output: z.string() }),
  tool.extend({ type: z.literal('file_change'), changes: z.array(z.object({ path: z.string(), kind: z.string() })) }),
  tool.extend({
    type: z.literal('mcp_tool_call'),
    tool: z.string(),
    arguments: z.record(z.string(), z.unknown()).catch({}),
    result: z.object({ content: z.array(z.object({ text: z.string().default('') })) }).nullish(),
    error: z.object({ message: z.string() }).nullish(),
  }),
]);
type Tool = z.infer<typeof toolSchema>;

/** The lines of `exec --json` that we have a use for. */
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.uuid() }),
  z.object({ type: z.literal('item.started'), item: toolSchema }),
  z.object({
    type: z.literal('item.completed'),
    item: z.union([toolSchema, z.object({ type: z.literal('agent_message'), text: z.string() })]),
  }),
  z.object({ type: z.literal('turn.completed') }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

export class CodexReader implements OutputReader {
  readonly #running = new Map<string, Tool>();
  #message: string | undefined;

  read(line: string): EngineEvent[] {
    const event = parseJson(line, eventSchema);
    switch (event?.type) {
      case 'thread.started':
        return [{ kind: 'started', conversation: event.thread_id }];
      case 'item.started':
        this.#running.set(event.item.id, event.item);
        return this.#passOn();
      case 'item.completed': {
        const earlier = this.#passOn();
        if (event.item.type === 'agent_message') {
          this.#message = event.item.text;
          return earlier;
        }
        this.#running.delete(event.item.id);
        return [...earlier, activityOf(event.item)];
      }
      case 'turn.completed': {
        const outcome = answerIn(this.#message ?? '');
        if ('answer' in outcome) this.#message = undefined;
        return [...this.#passOn(), { kind: 'finished', outcome }];
      }
      case 'turn.failed':
        return [{ kind: 'finished', outcome: { failure: 'crashed', detail: event.error.message } }];
      default:
        return [];
    }
  }

  end(): EngineEvent[] {
    return [...this.#passOn(), ...[...this.#running.values()].map((item) => activityOf(item, UNFINISHED))];
  }

  /** A message that something follows is not the answer. */
  #passOn(): EngineEvent[] {
    const message = this.#message;
    this.#message = undefined;
    return message === undefined ? [] : [said(message)];
  }
}

function activityOf(item: Tool, output?: string): EngineEvent {
  const failed = item.status !== 'completed';
  switch (item.type) {
    case 'command_execution':
      return usedTool('shell', { command: item.command }, output ?? item.aggregated_output, failed);
    case 'file_change':
      return usedTool('patch', { path: item.changes[0]?.path, changes: item.changes }, output ?? '', failed);
    case 'mcp_tool_call': {
      const text = item.error?.message ?? item.result?.content.map((part) => part.text).join('\n') ?? '';
      return usedTool(item.tool, item.arguments, output ?? text, failed);
    }
  }
}
