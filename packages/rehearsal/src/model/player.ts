import { AGREEABLE_ANSWERS } from './answers.ts';
import { commandsFor } from './commands.ts';
import { ANSWER_TOOL, type Standing } from './request.ts';
import { type Turn, turnFor } from './scripts.ts';
import type { ModelOptions, Prompt } from './types.ts';
import type { Reply } from './wire.ts';

export type Move = Reply | { status: number } | 'hang';

interface Playing {
  record: Prompt;
  turn: Turn;
  commands: string[];
}

/** Plays the scripts: one turn for each prompt, however many requests that prompt takes. */
export class Player {
  readonly prompts: Prompt[] = [];
  readonly #options: ModelOptions;
  readonly #playing = new Map<string, Playing>();

  constructor(options: ModelOptions) {
    this.#options = options;
  }

  /** The same request always gets the same move, so a retry uses up nothing. */
  next(session: string, standing: Standing): Move {
    const key = `${session} ${standing.prompts.length}`;
    const playing = this.#playing.get(key) ?? this.#begin(standing);
    this.#playing.set(key, playing);
    const { record, turn, commands } = playing;

    const command = commands[standing.toolOutputs.length];
    if (command !== undefined) return { tool: 'Bash', input: { command } };
    // Any calls before the last only carried a long script over.
    record.toolOutputs = standing.toolOutputs.slice(-1);

    if (turn.fault === 'hang') return 'hang';
    if (turn.fault === 'no-answer') return { text: 'The script gives no answer here.' };
    if (turn.fault !== undefined) return { status: turn.fault };
    const { issue, verdicts, required, prompts } = standing;
    const question = { title: this.#options.titleOf(issue), verdicts, required, prompt: prompts[0] ?? '' };
    return { tool: ANSWER_TOOL, input: { ...AGREEABLE_ANSWERS[standing.role](question), ...turn.answer } };
  }

  #begin({ issue, role, system, prompts, model, images }: Standing): Playing {
    const earlier = this.prompts.filter((prompt) => prompt.issue === issue && prompt.role === role).length;
    const turn = turnFor(this.#options.scripts, this.#options.titleOf(issue), role, earlier);
    const record: Prompt = {
      issue,
      role,
      engine: 'claude',
      model,
      system,
      images,
      prompt: prompts.at(-1) ?? '',
      toolOutputs: [],
    };
    this.prompts.push(record);
    return { record, turn, commands: commandsFor(turn.run) };
  }
}
