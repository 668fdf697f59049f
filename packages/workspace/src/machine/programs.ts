import { execFile } from 'node:child_process';
import { messageOf, oneLine } from '@slipway/core';

const TIMEOUT_MS = 30_000;
const MAX_REASON = 300;

export interface Answer {
  ok: boolean;
  /** All that it printed. */
  text: string;
  /** One line on why it failed. */
  reason: string;
}

/** Asks a program of the machine's something harmless. It gets none of the job's secrets. */
export function ask(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Answer> {
  const { PATH, HOME, DEVELOPER_DIR } = process.env;
  const options = { cwd: '/', env: { PATH, HOME, DEVELOPER_DIR, ...env }, timeout: TIMEOUT_MS };
  return new Promise((resolve) => {
    execFile(program, args, { ...options, killSignal: 'SIGKILL' }, (error, stdout, stderr) => {
      const cause = error?.killed ? 'it did not answer' : stderr.trim() || messageOf(error);
      const reason = error?.code === 'ENOENT' ? 'it is not on PATH' : oneLine(cause, MAX_REASON).replace(/\.$/, '');
      resolve({ ok: !error, text: stdout + stderr, reason });
    });
  });
}
