import { setTimeout } from 'node:timers/promises';
import { GitError, say } from '@slipway/workspace';

const PAUSES = [500, 2000, 8000];

/**
 * For reads alone. Octokit tries again by itself and git does not, and a job that dies on its first read loses the
 * labelling that started it, or the work that it was to save.
 */
export async function despiteGlitches<Result>(read: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSES) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      say(`Reading the repository failed, and is tried again. ${error.message}`);
      await setTimeout(pause);
    }
  }
  return read();
}
