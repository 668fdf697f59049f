/** Stands in for the planner. Every version has new tasks, so a title tells which version an issue came from. */
import { between, chance, nextId, pick, tally, world } from './world.ts';

const DECISION = { question: 'Which way?', recommended: 'This way.', why: 'It is shorter.' };

function someSpec() {
  const phases = ['First', 'Second'].slice(0, between(1, 2)).map((title) => ({ title, delivers: ['It works.'] }));
  const lists = { visible: ['More.'], changes: ['All.'], outOfScope: [], contracts: [], decisions: [] };
  return { building: 'A lot.', ...lists, phases };
}

/** Each waits only for those before it, so there is no cycle. */
function someTasks(count, inScope, { waits, decides }) {
  const titles = Array.from({ length: count }, () => `Part ${nextId()}`);
  return titles.map((title, index) => ({
    title,
    doneWhen: ['It works.'],
    after: titles.slice(0, index).filter(() => chance(waits)),
    priority: pick(['high', 'normal', 'low']),
    covers: inScope ? [1] : [],
    decision: chance(decides) ? DECISION : null,
  }));
}

export function planner({ task: { plan } }, parent) {
  const planned = (proposal) => ({ kind: 'planned', proposal, blank: false, page: null });
  const phase = plan?.phase ?? 0;
  const isRevision = plan?.parts.some((part) => part.phase === phase);
  if (isRevision && chance(0.25)) return planned({ message: 'It is best as it is.' });
  if (isRevision) tally('plans revised');

  const spec = plan ? null : someSpec();
  const inScope = phase === 0 || chance(0.5);
  const tasks = someTasks(phase === 0 ? between(2, 4) : between(1, 2), inScope, parent.habits.big ?? {});
  const version = {
    parent,
    titles: tasks.map(({ title }) => title),
    isLast: phase + 1 === (spec ?? plan.spec).phases.length,
    /** The tasks of the phase before. */
    earlier: plan?.parts.filter((part) => part.phase < phase).map(({ title }) => title) ?? [],
    onlyDetails: phase > 0 && inScope && !isRevision,
  };
  for (const { title, after, decision } of tasks) world.seen.parts.set(title, { version, after, decision });
  return planned({ spec, tasks });
}
