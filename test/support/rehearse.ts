import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Prompt, type RehearsalOptions, startRehearsal } from '../../packages/rehearsal/src/index.ts';
import { inspect } from '../../packages/rehearsal/test/github/inspect.ts';
import { makeRepository, type Repository } from './repository.ts';
import { scratch } from './scratch.ts';
import { type Agents, GOOD_AGENTS } from './task.ts';
import { found, viewOf } from './view.ts';

export interface Setting extends Repository, Omit<RehearsalOptions, 'dir' | 'source'> {
  /** Laid over agents that do the task well. `scripts` sets turns for single issues. */
  agents?: Agents;
}

export type World = Awaited<ReturnType<typeof rehearse>>;

/**
 * The released workflows on the test repository. Hold it with `await using`, or return its `close` from `beforeAll`:
 * closing fails if any request or answer was off GitHub's schema.
 */
export async function rehearse({ config, files, blank, agents, scripts, github, ...options }: Setting = {}) {
  const held = new AsyncDisposableStack();
  const { dir } = held.use(scratch());
  const rehearsal = await startRehearsal({
    ...options,
    dir: join(dir, 'rehearsal'),
    source: makeRepository(join(dir, 'source'), { config, files, blank }),
    scripts: { '*': { ...GOOD_AGENTS, ...agents }, ...scripts },
    github: { ...github, inspect },
  });
  held.defer(rehearsal.close);

  /** The jobs that ran, oldest first, by their short names. */
  function jobs(name?: string) {
    return rehearsal.driver.runs
      .flatMap((run) => run.jobs)
      .flatMap(({ logFile, ...job }) => {
        if (!logFile) return [];
        // The runner adds this line to whatever a failed step says for itself.
        const annotations = job.annotations.filter(({ message }) => !message.startsWith('Process completed with'));
        return { ...job, name: job.name.replace(/^.* \/ /, ''), annotations, log: () => readFileSync(logFile, 'utf8') };
      })
      .filter((job) => name === undefined || job.name === name);
  }

  const close = () => held.disposeAsync();
  return {
    ...rehearsal,
    ...viewOf(rehearsal.github, dir),
    jobs,
    /** The newest of that name. */
    job: (name: string) => found(jobs(name).at(-1), `${name} job`),
    prompts: (role: Prompt['role']) => rehearsal.model.prompts.filter((prompt) => prompt.role === role),
    /** Who was prompted, in order. */
    roles: () => rehearsal.model.prompts.map(({ role }) => role),
    close,
    [Symbol.asyncDispose]: close,
  };
}
