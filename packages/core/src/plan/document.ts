/** A spec as agents and the repository get it. Nothing is escaped, since its names and shapes must be exact. */
import { blocks, headedList } from '../display/page.ts';
import type { Spec } from './plan.ts';

export function specDocument(title: string, spec: Spec): string {
  const { building, foundation, visible, decisions, changes, contracts, phases, outOfScope } = spec;
  const choices = decisions.map(({ question, recommended }) => `${question} ${recommended}`);
  return `${blocks(
    `# ${title}`,
    building,
    foundation?.stack === 'named' && `It is built with ${foundation.name}.`,
    headedList('## What people will see', visible),
    headedList('## Decisions', choices),
    headedList('## What changes', changes),
    contracts.length > 0 && '## Contracts',
    ...contracts.flatMap(({ between, terms }) => [`### ${between}`, terms]),
    '## Phases',
    ...phases.map((phase, index) => headedList(`### ${index + 1}. ${phase.title}`, phase.delivers)),
    headedList('## Out of scope', outOfScope),
  )}\n`;
}
