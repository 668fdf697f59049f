import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';

/** A process that resists being ended. It is found by its name, since the sandbox drops the runner's own mark. */
export function stubbornProcess() {
  const name = `stubborn-${randomUUID()}`;
  return {
    /** A shell command. */
    start: `(trap '' TERM HUP; exec setsid bash -c 'exec -a ${name} sleep 300') >/dev/null 2>&1 &\n`,
    isRunning: () =>
      new RegExp(`^${name} `, 'm').test(execFileSync('ps', ['-eww', '-o', 'args='], { encoding: 'utf8' })),
  };
}
