import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { carryingOnMac, type RunOptions, type RunResult, runCommand } from '@slipway/workspace';
import { finishingFirst } from '../interruption.ts';

const MARK = 'SLIPWAY_PROOF_RUN';
/** The process has ended, or it is another user's. */
const OUT_OF_REACH = ['ENOENT', 'ESRCH', 'EACCES', 'EPERM'];

/** Runs a command, and then ends all that it started, even if the command itself ended first. */
export function runLeavingNothing(command: string, options: RunOptions & { cwd: string }): Promise<RunResult> {
  return finishingFirst(() => runAndSweep(command, options));
}

async function runAndSweep(command: string, options: RunOptions & { cwd: string }): Promise<RunResult> {
  const id = randomUUID();
  const announcement = new RegExp(`${id} (\\d+)\n?`);
  let group: number | undefined;
  try {
    // The shell leads the process group, and tells its number.
    const result = await runCommand(`echo "$${MARK} $$"; ${command}`, {
      ...options,
      env: { ...options.env, [MARK]: id },
      onLine: (line, stream) => {
        const announced = group === undefined && announcement.exec(line);
        if (announced) group = Number(announced[1]);
        else options.onLine?.(line, stream);
      },
    });
    return { ...result, tail: result.tail.replace(announcement, '') };
  } finally {
    if (group) kill(-group);
    for (const pid of await carrying(`${MARK}=${id}`)) kill(pid);
  }
}

/** A child that left the group still has the variable. */
async function carrying(variable: string): Promise<number[]> {
  if (process.platform === 'darwin') {
    try {
      return carryingOnMac(variable);
    } catch {
      // `ps` cannot run in a Mac's sandbox, which ends such processes itself.
      return [];
    }
  }
  const found: number[] = [];
  for (const pid of (await readdir('/proc')).map(Number).filter(Number.isInteger)) {
    const variables = await readFile(`/proc/${pid}/environ`).catch(allowOutOfReach);
    if (variables?.includes(variable)) found.push(pid);
  }
  return found;
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    allowOutOfReach(error);
  }
}

function allowOutOfReach(error: unknown): undefined {
  if (!OUT_OF_REACH.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
}
