import { said, UNFINISHED, usedTool } from '../activity.ts';
import type { EngineEvent, Outcome, OutputReader } from '../engine.ts';
import { parseEvent, type Result, type ToolResult, type ToolUse } from './events.ts';

const ANSWER_TOOL = 'StructuredOutput';

export class ClaudeReader implements OutputReader {
  readonly #running = new Map<string, ToolUse>();

  read(line: string): EngineEvent[] {
    const event = parseEvent(line);
    switch (event?.type) {
      case 'system':
        return [{ kind: 'started', conversation: event.session_id }];
      case 'assistant':
        return event.message.content.flatMap((block) => {
          if (block?.type === 'tool_use') this.#running.set(block.id, block);
          return block?.type === 'text' ? [said(block.text)] : [];
        });
      case 'user':
        return event.message.content.flatMap((result) => (result ? this.#finishTool(result) : []));
      case 'result':
        return [{ kind: 'finished', outcome: outcomeOf(event) }];
      default:
        return [];
    }
  }

  end(): EngineEvent[] {
    return [...this.#running.values()].map(({ name, input }) => usedTool(name, input, UNFINISHED, true));
  }

  #finishTool({ tool_use_id: id, content, is_error: failed }: ToolResult): EngineEvent[] {
    const use = this.#running.get(id);
    this.#running.delete(id);
    if (!use || (use.name === ANSWER_TOOL && !failed)) return [];
    const output = typeof content === 'string' ? content : content.map((part) => part?.text ?? '').join('\n');
    return [usedTool(use.name, use.input, output, failed)];
  }
}

function outcomeOf(result: Result): Outcome {
  const detail = [result.result ?? '', ...result.errors].join('\n').trim();
  if (result.subtype === 'error_max_structured_output_retries') return { failure: 'invalid-answer', detail };
  // When the provider fails, the subtype is still `success`.
  if (result.is_error || result.subtype !== 'success') return { failure: 'crashed', detail: detail || result.subtype };
  if (result.structured_output === undefined) return { failure: 'no-answer', detail };
  return { answer: result.structured_output };
}
