import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { UserError } from '@slipway/core';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** Runs git as the person who owns the checkout, with their settings. Returns its output without the last newline. */
export async function git(cwd: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  try {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: MAX_OUTPUT_BYTES };
    const { stdout } = await promisify(execFile)('git', args, options);
    return stdout.replace(/\n$/, '');
  } catch (error) {
    throw new UserError(`Git stopped in ${cwd}. ${(error as Error).message.trim()}`, { cause: error });
  }
}
