import { endOf, type Role, startOf } from '@slipway/core';
import { redactAll, say, sayFolded } from '@slipway/workspace';
import type { Activity } from '../engine/index.ts';

const MAX_LOGGED = 20_000;

/** Puts what an agent is asked, does and answers into the job's log, in order. */
export class Transcript {
  readonly #role: Role;
  #written = Promise.resolve();

  constructor(role: Role) {
    this.#role = role;
  }

  prompt(prompt: string, model: string): void {
    sayFolded(`${this.#role}: the prompt (${model})`, startOf(prompt, MAX_LOGGED));
  }

  activity(activity: Activity): void {
    this.#written = this.#written.then(() => log(this.#role, activity));
  }

  async answer(answer: unknown): Promise<void> {
    sayFolded(`${this.#role}: the answer`, JSON.stringify(await redactAll(answer), null, 2));
  }

  flush(): Promise<void> {
    return this.#written;
  }
}

/** An agent that writes a secret into a file has typed it into a tool first. */
async function log(role: Role, raw: Activity): Promise<void> {
  const activity = await redactAll(raw);
  if (activity.kind === 'said') {
    say(`${role}: ${startOf(activity.text, MAX_LOGGED)}`);
    return;
  }
  const { title, input, output, failed } = activity;
  sayFolded(
    `${role}: ${title}${failed ? ' (failed)' : ''}`,
    `${startOf(input, MAX_LOGGED)}\n\n${endOf(output, MAX_LOGGED)}`,
  );
}
