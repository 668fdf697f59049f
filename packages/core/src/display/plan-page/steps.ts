/** The order in which the page shows one phase's tasks. */
import type { Part } from '../../plan/plan.ts';

export interface Placed {
  part: Part;
  /** Counted from 1, down the page. */
  number: number;
  /** One more than the last step that it waits for, so the tasks of a step can run side by side. */
  step: number;
  /** The tasks of the same phase that it waits for. */
  after: Placed[];
}

export function placed(parts: readonly Part[], phase: number): Placed[] {
  const tasks: Placed[] = [];
  for (const part of parts.filter((one) => one.phase === phase)) {
    const after = tasks.filter((task) => part.after.includes(task.part.title));
    tasks.push({ part, after, number: 0, step: 1 + Math.max(0, ...after.map(({ step }) => step)) });
  }
  tasks.sort((one, other) => one.step - other.step);
  for (const [index, task] of tasks.entries()) {
    task.number = index + 1;
    task.after.sort((one, other) => one.number - other.number);
  }
  return tasks;
}
