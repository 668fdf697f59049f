import { UserError } from '@slipway/core';
import { runProcess } from './process.ts';
import type { RunOptions, RunResult } from './types.ts';

/** Linux refuses to start a program with an argument or a variable of 128 KiB. */
const MAX_TEXT_BYTES = 100_000;

/**
 * Runs a trusted command without walls, with exactly `options.env`. What it leaves in the background lives on after a
 * normal exit.
 */
export async function runCommand(command: string, options: RunOptions & { cwd: string }): Promise<RunResult> {
  checkCommand(command, options.env);
  return await runProcess(bashArguments(command), options);
}

/** The shell that GitHub Actions gives to a `bash` step. */
export function bashArguments(command: string): string[] {
  return ['/bin/bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', '--', command];
}

export function checkCommand(command: string, env: RunOptions['env'] = {}): void {
  checkText('The command', command);
  for (const [name, value] of Object.entries(env)) {
    if (!/^[A-Za-z_]\w*$/.test(name)) {
      throw new UserError(`${JSON.stringify(name)} cannot name a variable. Use letters, digits and underscores.`);
    }
    checkText(`The variable ${name}`, value);
  }
}

function checkText(what: string, text: string): void {
  if (Buffer.byteLength(text) > MAX_TEXT_BYTES) {
    throw new UserError(`${what} is longer than ${MAX_TEXT_BYTES} bytes. Move the long part into a file.`);
  }
  if (text.includes('\0')) throw new UserError(`${what} holds a NUL character, which no shell can take. Remove it.`);
}
