/** From one version of a plan to the next. */
import { isDeepStrictEqual } from 'node:util';
import { fold } from '../gates/paths.ts';
import { listed } from '../text/lists.ts';
import { FOUNDATION_TITLE, foundationTask } from './blank.ts';
import { type Draft, type Part, type Plan, type Proposal, partsIn, type Spec } from './plan.ts';

/** Titles that differ only in letter case or spacing name the same task. */
export function titleKey(title: string): string {
  return fold(title).replaceAll(/\s+/g, ' ');
}

/** Returns `before` itself if the proposal changes nothing. Phases that are over stay as they were. */
export function revised(before: Plan | null, proposal: Proposal, blank: boolean): Plan {
  const phase = before?.phase ?? 0;
  const spec = specAfter(before, proposal);
  const past = before?.parts.filter((part) => part.phase < phase) ?? [];
  const drafts = proposal.tasks ?? (before ? partsIn(before, phase) : []);
  const current = phase === 0 && blank ? fromNothing(spec, drafts) : inOrder(drafts);

  const titles = new Map([...past, ...current].map(({ title }) => [titleKey(title), title]));
  const partOf = (draft: Draft): Part => {
    const after = [...new Set(draft.after.map((title) => titles.get(titleKey(title)) ?? title))];
    return { ...draft, after, phase, issue: null };
  };
  const parts = [...past, ...current.map(partOf)];
  if (before && isDeepStrictEqual([spec, parts], [before.spec, before.parts])) return before;

  const plan = { version: (before?.version ?? 0) + 1, spec, phase, parts, blank, approvedBy: null, page: null };
  return before && scopeChange(before, plan) === null ? { ...plan, approvedBy: before.approvedBy } : plan;
}

function specAfter(before: Plan | null, { spec }: Proposal): Spec {
  if (!spec) {
    if (!before) throw new Error('The first version of a plan needs a spec.');
    return before.spec;
  }
  if (!before || before.phase === 0) return spec;
  const { phases, foundation } = before.spec;
  return { ...spec, foundation, phases: [...phases.slice(0, before.phase), ...spec.phases] };
}

/** Why an approval of `before` does not reach to `after`. It does only if `after` just details the next phase. */
export function scopeChange(before: Plan, after: Plan): string | null {
  if (partsIn(before, before.phase).length > 0) return '';
  if (!isDeepStrictEqual(before.spec, after.spec)) return 'The spec has changed.';
  const parts = partsIn(after, after.phase);
  const delivers = after.spec.phases[after.phase]?.delivers ?? [];
  const titles = (some: readonly Part[]): string => listed(some.map(({ title }) => title));

  const missed = delivers.filter((_, index) => !parts.some(({ covers }) => covers.includes(index + 1)));
  if (missed.length > 0) return `No task delivers ${listed(missed)}.`;
  const extra = parts.filter(({ covers }) => !covers.some((line) => delivers[line - 1] !== undefined));
  if (extra.length > 0) return `These tasks go beyond what was approved: ${titles(extra)}.`;
  const lossy = parts.filter(({ mayLose }) => mayLose.length > 0);
  return lossy.length > 0 ? `These tasks delete stored data: ${titles(lossy)}.` : null;
}

/** The first task brings the spec, and perhaps the first code, so all others wait for it. */
function fromNothing({ foundation }: Spec, drafts: readonly Draft[]): Draft[] {
  const own = drafts.filter(({ title }) => !foundation || titleKey(title) !== titleKey(FOUNDATION_TITLE));
  const [first, ...rest] = inOrder(foundation ? [foundationTask(foundation), ...own] : own);
  if (!first) return [];
  return [first, ...rest.map((draft) => (draft.after.length > 0 ? draft : { ...draft, after: [first.title] }))];
}

/** Each after all that it waits for, and otherwise as given. Those in or behind a cycle come last. */
function inOrder(drafts: readonly Draft[]): Draft[] {
  const waiting = [...drafts];
  const ordered: Draft[] = [];
  while (waiting.length > 0) {
    const unplaced = new Set(waiting.map(({ title }) => titleKey(title)));
    const ready = waiting.findIndex(({ after }) => !after.some((title) => unplaced.has(titleKey(title))));
    ordered.push(...(ready < 0 ? waiting.splice(0) : waiting.splice(ready, 1)));
  }
  return ordered;
}
