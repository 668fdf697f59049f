import { FOUNDATION_TITLE, parseYaml } from '@slipway/core';
import { z } from 'zod';
import { type Scenario, scenarioSchema } from './schema.ts';

const linkedScenario = scenarioSchema.transform(linkTitles);

/** Reads a scenario file's text. A fault is a `FileError`. */
export function parseScenario(text: string, file: string): Scenario {
  return parseYaml(text, linkedScenario, file);
}

/**
 * Spells each mention of an issue as its title is spelled. A mistyped one is refused: its script would be passed over
 * without a word, and the rehearsal would show something other than what was written.
 */
function linkTitles(scenario: Scenario, context: z.RefinementCtx): Scenario {
  const opened = plannedTitles(scenario);

  function link(mention: string, path: PropertyKey[]): string {
    const title = opened.includes(mention) ? mention : opened.findLast((known) => fold(known) === fold(mention));
    if (title !== undefined) return title;
    const message = `No issue with the title "${mention}" has been opened. Use a title from an earlier \`open\` step, or from a scripted plan.`;
    context.addIssue({ code: 'custom', path, message });
    return mention;
  }

  const steps = scenario.steps.map(({ open = [], comment, review, run }, index) => {
    if (comment) return { comment: { ...comment, on: link(comment.on, ['steps', index, 'comment', 'on']) } };
    if (review) return { review: { ...review, on: link(review.on, ['steps', index, 'review', 'on']) } };
    if (run) return { run };
    opened.push(...open.map((issue) => issue.title));
    return { open };
  });
  const agents = Object.entries(scenario.agents).map(([key, roles]) => [
    key.trim() === '*' ? '*' : link(key, ['agents', key]),
    roles,
  ]);
  return { steps, agents: Object.fromEntries(agents) };
}

/** A scripted answer may be invalid on purpose. */
const plannedSchema = z.array(z.object({ title: z.string().trim() }).nullable().catch(null)).catch([]);

/** The issues that Slipway itself may open. */
function plannedTitles({ agents }: Scenario): string[] {
  const turns = Object.values(agents).flatMap(({ plan = [] }) => plan);
  const titles = turns.flatMap(({ answer }) => plannedSchema.parse(answer?.tasks).flatMap((task) => task?.title ?? []));
  return turns.length > 0 ? [FOUNDATION_TITLE, ...titles] : [];
}

function fold(title: string): string {
  return title.trim().toLowerCase();
}
