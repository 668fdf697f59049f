/** A plan as its owner is shown it. */
import type { Comment } from '../decide/facts.ts';
import { type Part, type Plan, partsIn } from '../plan/plan.ts';
import type { Task } from '../task/record.ts';
import { code, oneLine, prose } from '../text/outgoing.ts';
import { type Block, blocks, bullets, folded } from './page.ts';
import { decisionItem, foundationText, section, technicalBlocks, whole } from './spec.ts';

export function planMarker({ startedAt }: Task, { version }: Plan): string {
  return `<!-- slipway:plan ${startedAt} ${version} -->`;
}

/** The marker comes right after the notice's own, where no agent's text can stand. Slipway never edits a notice. */
export function showsPlan({ ours, edited, body }: Comment, task: Task, plan: Plan): boolean {
  const isNotice = ours && !edited && body.startsWith('<!-- slipway:notice');
  return isNotice && body.split('\n\n', 2)[1] === planMarker(task, plan);
}

export function planBlocks(plan: Plan): Block[] {
  const { spec, version, page, phase } = plan;
  const parts = partsIn(plan, phase);
  const losses = parts.flatMap(({ mayLose }) => mayLose).map((name) => code(name));
  const later = parts.flatMap(({ title, decision }) =>
    decision ? `Later, on its own issue, "${whole(title)}" will ask you: ${whole(decision.question)}` : [],
  );
  const decisions = [...spec.decisions.map(decisionItem), ...later];
  return [
    `## The plan, version ${version}`,
    page && `[Get it as a page](${page})`,
    '### What we are building',
    prose(spec.building),
    phase === 0 && spec.foundation && foundationText(spec.foundation),
    section('### What you will see', spec.visible),
    losses.length > 0 && `> [!WARNING]\n> This deletes stored data: ${losses.join(', ')}.`,
    decisions.length > 0 && blocks('### Decisions', bullets(decisions, 100)),
    '### Phases',
    graphOf(plan),
    ...spec.phases.map(({ title, delivers }, index) =>
      index < phase ? null : section(`#### ${index + 1}. ${whole(title)}`, delivers),
    ),
    phase + 1 < spec.phases.length &&
      'A later phase gets its tasks when its turn comes. You are asked again only if its scope has changed.',
    section('### Out of scope', spec.outOfScope),
    folded(
      `The tasks of phase ${phase + 1}`,
      blocks(...parts.flatMap((part) => [`#### ${whole(part.title)}`, ...partBlocks(part)])),
    ),
    folded('For engineers', blocks(...technicalBlocks(spec))),
  ];
}

export function partBlocks({
  summary,
  doneWhen,
  after,
  area,
  priority,
  difficulty,
  lines,
  mayLose,
  untested,
}: Part): Block[] {
  const traits = [
    `Priority: ${priority}.`,
    `Difficulty: ${difficulty}.`,
    `About ${lines} lines.`,
    area !== null && `Area: ${code(area)}.`,
    after.length > 0 && `After: ${after.map(whole).join('; ')}.`,
  ];
  return [
    prose(summary),
    section('Done when:', doneWhen),
    mayLose.length > 0 && `**This is meant to delete data:** ${mayLose.map((name) => code(name)).join(', ')}.`,
    untested !== null && `It needs no new test: ${whole(untested)}`,
    traits.filter(Boolean).join(' '),
  ];
}

function graphOf(plan: Plan): string {
  const parts = partsIn(plan, plan.phase);
  const ids = new Map(parts.map(({ title }, index) => [title, `task${index}`]));
  const tasks = parts.map(
    ({ title, decision }) => `    ${ids.get(title)}${decision ? `{{${label(title)}}}` : `[${label(title)}]`}`,
  );
  const edges = parts.flatMap(({ title, after }) =>
    after.flatMap((other) => (ids.has(other) ? `    ${ids.get(other)} --> ${ids.get(title)}` : [])),
  );
  const phases = plan.spec.phases.flatMap(({ title }, index) => {
    const name = label(`Phase ${index + 1}${index < plan.phase ? ', done' : ''}: ${title}`);
    return index === plan.phase
      ? [`  subgraph phase${index}[${name}]`, ...tasks, ...edges, '  end']
      : `  phase${index}([${name}])`;
  });
  const order = plan.spec.phases.slice(1).map((_, index) => `  phase${index} --> phase${index + 1}`);
  return ['```mermaid', 'flowchart TD', ...phases, ...order, '```'].join('\n');
}

/** Mermaid reads `#35;` as that character, so nothing in a title can be syntax or markup. */
function label(text: string): string {
  const plain = oneLine(text.replaceAll('`', ''), 60);
  return `"${plain.replaceAll(/[^\p{L}\p{M}\p{N} .,-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
