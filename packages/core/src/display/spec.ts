/** A spec as Markdown, for the comment that shows a plan. */
import type { Decision, Foundation, Spec } from '../plan/plan.ts';
import { code, phrase, prose } from '../text/outgoing.ts';
import { type Block, blocks, bullets, headedList } from './page.ts';

/** Nothing of a plan is cut, since all of it is approved. */
export function whole(line: string): string {
  return phrase(line, line.length + 1);
}

export function section(heading: string, lines: readonly string[]): Block {
  return headedList(heading, lines.map(whole));
}

export function decisionItem({ question, recommended, why, alternatives }: Decision): string {
  const lines = [
    `**Recommended:** ${whole(recommended)}`,
    `Why: ${whole(why)}`,
    ...alternatives.map((choice) => `Or: ${whole(choice)}`),
  ];
  return [whole(question), ...lines].join('\n  - ');
}

export function technicalBlocks({ changes, contracts }: Spec): Block[] {
  return [
    section('#### What changes', changes),
    contracts.length > 0 && '#### Contracts',
    ...contracts.map(({ between, terms }) => blocks(`##### ${whole(between)}`, prose(terms))),
  ];
}

export function foundationText(foundation: Foundation): string {
  if (foundation.stack === 'starter')
    return "It starts from Slipway's starter app: a small Node.js web app with SQLite.";
  const commands = [...foundation.setup, ...foundation.checks, foundation.tests].map((command) => code(command, 2000));
  return blocks(
    `It is built with ${whole(foundation.name)}. These commands will check each change:`,
    bullets(commands, 100),
  );
}
