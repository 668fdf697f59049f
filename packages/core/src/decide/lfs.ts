import { handOver } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { listed } from '../text/lists.ts';
import { type Rule, save } from './effects.ts';

/** In place of a push. No approval could make these files whole, so this is no `rule-change`. */
export function stopForLfs(task: Task, files: readonly string[]): ReturnType<Rule> {
  const message = `The change touches files that Git LFS keeps: ${listed(files)}. Slipway cannot upload their content, so it has not pushed the work. Fetch it, add those files again with Git LFS installed, and open a pull request yourself.`;
  const { hold } = task;
  if (!hold || hold.liftsItself) return save(handOver(task, { reason: 'stuck', message }));
  if (hold.message.includes(message)) return undefined;
  return save({ ...task, hold: { ...hold, message: `${hold.message}\n\n${message}` } });
}
