import { ledgerRefs, UserError } from '@slipway/core';
import { type Git, type GitError, listRemote, say } from '@slipway/workspace';

const EVERY = 15_000;

/** Checks that the run still holds its task, and aborts the signal once a person has stopped it. */
export async function watchForStop(
  git: Git,
  issue: number,
  claim: string,
): Promise<{ signal: AbortSignal } & Disposable> {
  const { open, stop } = ledgerRefs(issue);
  const stopped = new AbortController();
  const look = async (): Promise<boolean> => {
    const { refs } = await listRemote(git, [open, stop]);
    if (refs.get(stop) === claim) stopped.abort();
    return refs.get(open) === claim;
  };
  if (!(await look()))
    throw new UserError(
      'This run no longer holds the task, so nothing that it made would count. The issue says how to go on.',
    );

  const timer = setInterval(() => {
    look().catch((error: GitError) => say(`Slipway could not look whether it is to stop. ${error.message}`));
  }, EVERY).unref();
  return { signal: stopped.signal, [Symbol.dispose]: (): void => clearInterval(timer) };
}
