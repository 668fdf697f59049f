import type { EngineEvent, Outcome, OutputReader } from '../engine.ts';
import type { Activity } from '../types.ts';
import { parseEvent, type Result, type ToolResult, type ToolUse } from './events.ts';

const ANSWER_TOOL = 'StructuredOutput';
const MAX_SUBJECT = 100;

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
          return block?.type === 'text' ? [{ kind: 'activity', activity: { kind: 'said', text: block.text } }] : [];
        });
      case 'user':
        return event.message.content.flatMap((result) => (result ? this.#finishTool(result) : []));
      case 'result':
        return [{ kind: 'finished', outcome: outcomeOf(event) }];
      default:
        return [];
    }
  }

  unfinished(): Activity[] {
    return [...this.#running.values()].map((use) => toolActivity(use, 'This did not finish.', true));
  }

  #finishTool({ tool_use_id: id, content, is_error: failed }: ToolResult): EngineEvent[] {
    const use = this.#running.get(id);
    this.#running.delete(id);
    if (!use || (use.name === ANSWER_TOOL && !failed)) return [];
    const output = typeof content === 'string' ? content : content.map((part) => part?.text ?? '').join('\n');
    return [{ kind: 'activity', activity: toolActivity(use, output, failed) }];
  }
}

function toolActivity({ name, input }: ToolUse, output: string, failed: boolean): Activity {
  const subject = String(input.command ?? input.file_path ?? input.pattern ?? '').trim();
  const firstLine = subject.slice(0, MAX_SUBJECT).replace(/[\r\n].*/s, '');
  return {
    kind: 'tool',
    title: firstLine ? `${name}: ${firstLine.toWellFormed()}` : name,
    input: typeof input.command === 'string' ? input.command : JSON.stringify(input, null, 2),
    output,
    failed,
  };
}

function outcomeOf(result: Result): Outcome {
  const detail = [result.result ?? '', ...result.errors].join('\n').trim();
  if (result.subtype === 'error_max_structured_output_retries') return { failure: 'invalid-answer', detail };
  // When the provider fails, the subtype is still `success`.
  if (result.is_error || result.subtype !== 'success') return { failure: 'crashed', detail: detail || result.subtype };
  if (result.structured_output === undefined) return { failure: 'no-answer', detail };
  return { answer: result.structured_output };
}
