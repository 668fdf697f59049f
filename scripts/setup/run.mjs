import { spawnSync } from 'node:child_process';

/** A fault that the user can mend, shown without a stack. */
export class SetupError extends Error {}

/** Runs a command with all its output on stderr, and says whether it succeeded. */
export function run([program, ...args], options) {
  const { status, error } = spawnSync(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (error) console.error(`Could not start ${program}: ${error.message}`);
  return status === 0;
}
