/** A spec as agents and the repository get it. Nothing is escaped, since its names and shapes must be exact. */
import { type Block, blocks, bullets } from '../display/page.ts';
import type { Spec } from './plan.ts';

export function specDocument(title: string, spec: Spec): string {
  const { building, foundation, visible, decisions, changes, contracts, phases, outOfScope } = spec;
  const choices = decisions.map(({ question, recommended }) => `${question} ${recommended}`);
  return `${blocks(
    `# ${title}`,
    building,
    foundation?.stack === 'named' && `It is built with ${foundation.name}.`,
    list('## What people will see', visible),
    list('## Decisions', choices),
    list('## What changes', changes),
    contracts.length > 0 && '## Contracts',
    ...contracts.flatMap(({ between, terms }) => [`### ${between}`, terms]),
    '## Phases',
    ...phases.map((phase, index) => list(`### ${index + 1}. ${phase.title}`, phase.delivers)),
    list('## Out of scope', outOfScope),
  )}\n`;
}

function list(heading: string, lines: readonly string[]): Block {
  return lines.length > 0 && blocks(heading, bullets(lines));
}
