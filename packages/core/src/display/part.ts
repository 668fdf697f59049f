/** The sub-issues of a plan, and the parent's view of them. */
import type { Relative, TaskFacts } from '../decide/facts.ts';
import { type Part, type Plan, partsIn } from '../plan/plan.ts';
import { hasLanded } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { incidentMarker } from '../task/source.ts';
import { count } from '../text/amounts.ts';
import { startOf } from '../text/clip.ts';
import { inert, oneLine, phrase } from '../text/outgoing.ts';
import { type Block, blocks, page, table } from './page.ts';
import { partBlocks } from './plan.ts';

export const PART_MARKER = '<!-- slipway:part ';

export function partMarker({ issue, startedAt }: Task, { parts }: Plan, part: Part): string {
  return `${PART_MARKER}${issue} ${startedAt} ${parts.indexOf(part)} -->`;
}

export function partIssue(parent: Task, plan: Plan, part: Part): { title: string; body: string } {
  return {
    title: startOf(inert(oneLine(part.title, 200)), 250),
    body: page(
      partMarker(parent, plan, part) + incidentMarker(parent.source),
      `Part of #${parent.issue}, in phase ${part.phase + 1}.`,
      ...partBlocks(part),
    ),
  };
}

export function progressBlocks({ relatives }: TaskFacts, plan: Plan): Block[] {
  const relativeOf = ({ issue }: Part): Relative | null => relatives?.get(issue ?? 0) ?? null;
  const filed = plan.parts.filter(({ issue }) => issue !== null);
  const merged = filed
    .map(relativeOf)
    .filter((relative) => relative && hasLanded(relative.task) && !relative.task.revert);
  const phases = plan.spec.phases.map(({ title }, index) => {
    const rows = partsIn(plan, index).flatMap((part) =>
      part.issue === null ? [] : [[`#${part.issue}`, phrase(part.title), stateOf(relativeOf(part))]],
    );
    const tasks = rows.length > 0 ? table(['Issue', 'Task', 'State'], rows) : 'Its tasks are yet to come.';
    return blocks(`#### Phase ${index + 1}: ${phrase(title)}`, tasks);
  });
  if (filed.length === 0) return [];
  const version = `Plan version ${plan.version}${plan.page ? ` ([as a page](${plan.page}))` : ''}`;
  return [`${version}: ${merged.length} of ${count(filed.length, 'task')} merged.`, ...phases];
}

function stateOf(relative: Relative | null): string {
  if (!relative) return '⏳ blocked';
  const { task, archived } = relative;
  if (task.hold) return `✋ **needs a person** (${task.hold.reason})`;
  if (task.revert) return '↩️ being reverted';
  if (hasLanded(task)) return `✅ ${task.state === 'staged' ? 'staged' : 'merged'}`;
  if (archived) return '✖️ closed';
  return `${task.state === 'blocked' || task.state === 'paused' ? '⏳' : '🔨'} ${task.state}`;
}
