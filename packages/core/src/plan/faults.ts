/** The gate on a plan. No person is shown one that it refuses. */
import type { Config } from '../config/config.ts';
import { blocks } from '../display/page.ts';
import { planBlocks } from '../display/plan.ts';
import type { Refusal } from '../task/evidence.ts';
import { listed, named } from '../text/lists.ts';
import { MAX_IN_PHASE, MAX_PARTS, MAX_PHASES, type Part, type Plan, partsIn } from './plan.ts';
import { titleKey } from './revise.ts';

const MOST_LINES = 1500;
const FEWEST_LINES = 10;
/** A comment must show all that is approved, and have room for the rest of a notice. */
const MAX_SHOWN = 44_000;

/** A line of nothing but these names no behaviour. */
const FILLER = new Set(
  `it this that the all everything feature code task is are be should must and as very of for to no n a none
  test tests pass passes passing functions high quality user users has have been bugs errors
  work works working done finished complete completed implemented tested ready expected intended tbd todo
  look looks feels well good great fine nice ok okay better clean fast robust correct correctly properly`.split(/\s+/),
);

export interface Repository {
  config: Config;
  hasConfig: boolean;
}

export function planRefusal(plan: Plan, repository: Repository): Refusal | null {
  const parts = partsIn(plan, plan.phase);
  const faults = [
    ...shapeFaults(plan, repository),
    ...graphFaults(plan),
    ...parts.flatMap((part) =>
      taskFaults(part, repository.config, parts.length).map((fault) => `${named(part.title)} ${fault}`),
    ),
  ];
  return faults.length > 0 ? { gate: 'plan', why: faults.slice(0, 30).join('\n'), log: '' } : null;
}

function shapeFaults(plan: Plan, { hasConfig }: Repository): string[] {
  const { spec, parts, phase, blank } = plan;
  const current = partsIn(plan, phase).length;
  return [
    current === 0 && 'The phase has no tasks.',
    (current > MAX_IN_PHASE || parts.length > MAX_PARTS || spec.phases.length > MAX_PHASES) &&
      `A plan may have ${MAX_PHASES} phases and ${MAX_PARTS} tasks, with ${MAX_IN_PHASE} in one phase.`,
    phase === 0 && !blank && spec.foundation && 'The repository has code already, so `foundation` must be null.',
    !hasConfig && !spec.foundation && 'The repository is blank, so the spec needs a `foundation`.',
    Buffer.byteLength(blocks(...planBlocks(plan))) > MAX_SHOWN &&
      'The plan is too long for one comment. Shorten it, or move tasks to a later phase.',
  ].filter((fault) => typeof fault === 'string');
}

/** The parts are in order wherever they can be, so one that waits for itself or a later one shows a cycle. */
function graphFaults({ parts }: Plan): string[] {
  const twins = [...Map.groupBy(parts, ({ title }) => titleKey(title)).values()].filter(({ length }) => length > 1);
  if (twins.length > 0) return twins.map(([part]) => `Two tasks have the title ${named(part?.title ?? '')}.`);

  const places = new Map(parts.map(({ title }, index) => [title, index]));
  const unknown = parts.flatMap(({ title, after }) =>
    after.flatMap((other) =>
      places.has(other)
        ? []
        : `${named(title)} waits for ${named(other)}, which is no task of this phase or an earlier one.`,
    ),
  );
  const stuck = parts.findIndex(({ after }, index) => after.some((other) => (places.get(other) ?? -1) >= index));
  if (stuck < 0) return unknown;
  return [...unknown, `These tasks wait for each other in a cycle: ${listed(cycleAmong(parts.slice(stuck)))}.`];
}

/** Leaves out those that only wait for a cycle. */
function cycleAmong(parts: readonly Part[]): string[] {
  const awaited = parts.filter(({ title }) => parts.some(({ after }) => after.includes(title)));
  return awaited.length === parts.length ? parts.map(({ title }) => title) : cycleAmong(awaited);
}

function taskFaults({ doneWhen, area, lines, decision }: Part, { areas }: Config, tasks: number): string[] {
  const vague = doneWhen.filter((line) =>
    (line.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).every((word) => FILLER.has(word)),
  );
  const known = Object.keys(areas);
  return [
    doneWhen.length === 0 && 'has no "Done when" line, so nothing could check it.',
    vague.length > 0 &&
      `has "Done when" lines that nothing could check: ${listed(vague)}. Name a behaviour and its result.`,
    area !== null &&
      !known.includes(area) &&
      `names the area ${named(area)}. ${known.length > 0 ? `The repository has ${listed(known)}.` : 'The repository has none.'}`,
    lines > MOST_LINES && `is too large for one pull request. Split it into tasks of at most ${MOST_LINES} lines.`,
    lines < FEWEST_LINES &&
      tasks > 1 &&
      !decision &&
      'is too small to stand alone. Make it part of the task that needs it.',
  ].filter((fault) => typeof fault === 'string');
}
