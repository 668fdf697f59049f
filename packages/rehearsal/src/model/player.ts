import { AGREEABLE_ANSWERS } from './answers.ts';
import type { Caller } from './callers.ts';
import { commandsFor } from './commands.ts';
import type { Standing } from './request.ts';
import { type Turn, turnFor } from './scripts.ts';
import type { ModelOptions, Prompt } from './types.ts';
import type { Refusal } from './wire/errors.ts';
import type { Reply } from './wire/format.ts';

export type Move = Reply | { refusal: Refusal } | { silence: 'hang' | 'stall' | 'drop' };

interface Playing {
  record: Prompt;
  turn: Turn;
  commands: string[];
  faults: number;
}

/** Plays the scripts: one turn for each prompt, however many requests that prompt takes. */
export class Player {
  readonly prompts: Prompt[] = [];
  readonly #options: ModelOptions;
  readonly #playing = new Map<string, Playing>();

  constructor(options: ModelOptions) {
    this.#options = options;
  }

  /** A request that is sent again stays in its turn, so a retry uses up nothing. */
  next(caller: Caller, session: string, standing: Standing): { move: Move; turn: Turn } {
    const key = `${session} ${standing.prompts.length}`;
    const playing = this.#playing.get(key) ?? this.#begin(caller, standing);
    this.#playing.set(key, playing);
    playing.record.requests += 1;
    return { move: this.#move(playing, caller, standing), turn: playing.turn };
  }

  #move(playing: Playing, caller: Caller, standing: Standing): Move {
    const { record, turn, commands } = playing;
    const waiting = caller.wait?.(standing.toolOutputs.at(-1) ?? '');
    if (waiting) return waiting;

    const outputs = standing.toolOutputs.filter((output) => !caller.wait?.(output));
    const call = [...commands.map(caller.shell), ...(turn.calls ?? [])][outputs.length];
    if (call) return call;
    // Any commands before the last only carried a long script over.
    record.toolOutputs = outputs.slice(Math.max(0, commands.length - 1));

    if (turn.fault !== undefined && playing.faults < (turn.times ?? Number.POSITIVE_INFINITY)) {
      playing.faults += 1;
      return faultyMove(turn.fault, caller, outputs.length);
    }
    const { issue, verdicts, required, prompts } = standing;
    const question = { title: this.#titleOf(issue), verdicts, required, prompt: prompts[0] ?? '' };
    return caller.answer({ ...AGREEABLE_ANSWERS[standing.role](question), ...turn.answer });
  }

  #begin({ engine }: Caller, { issue, role, system, prompts, model, effort, images }: Standing): Playing {
    const earlier = this.prompts.filter((prompt) => prompt.issue === issue && prompt.role === role).length;
    const turn = turnFor(this.#options.scripts, this.#titleOf(issue), role, earlier);
    const prompt = prompts.at(-1) ?? '';
    const record: Prompt = { issue, role, engine, model, effort, system, images, prompt, toolOutputs: [], requests: 0 };
    this.prompts.push(record);
    return { record, turn, commands: commandsFor(turn.run), faults: 0 };
  }

  #titleOf(issue: number | null): string {
    return issue === null ? '*' : this.#options.titleOf(issue);
  }
}

function faultyMove(fault: NonNullable<Turn['fault']>, caller: Caller, calls: number): Move {
  if (fault === 'hang' || fault === 'stall' || fault === 'drop') return { silence: fault };
  if (fault === 'no-answer') return { text: 'The script gives no answer here.' };
  // Each call differs from the last, or an engine could notice the loop.
  if (fault === 'runaway') return caller.shell(`echo ${calls}`);
  return { refusal: fault };
}
