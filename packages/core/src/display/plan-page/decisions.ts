/** What the owner decides: now, by approving, and later, on single tasks. */
import type { Decision, Plan } from '../../plan/plan.ts';
import { type Content, type Html, html } from '../../text/html.ts';
import type { Placed } from './steps.ts';
import { bullets, paragraphs, words } from './words.ts';

/** Null if there is nothing to decide. */
export function decisionsView({ spec, approvedBy }: Plan, tasks: readonly Placed[]): Html | null {
  const approved = approvedBy !== null;
  const now = spec.decisions.map((decision) => decisionView(decision, approved ? 'Chosen' : 'Recommended', null));
  const later = tasks.flatMap(({ part, number }) => {
    const note = html`<p class="hint">Approving the plan does not settle this one.
      You will be asked before task ${number} starts: “${words(part.title)}”.</p>`;
    return part.decision ? [decisionView(part.decision, 'Recommended', note)] : [];
  });
  if (now.length + later.length === 0) return null;

  const lead = approved
    ? 'Approving the plan took the recommended choices.'
    : 'Approving the plan takes the recommended choices. If you want another, say so in a comment on the issue.';
  return html`${now.length > 0 && html`<p class="hint">${lead}</p>`}${now}${later}`;
}

function decisionView({ question, recommended, why, alternatives }: Decision, label: string, note: Content): Html {
  return html`<div class="card decision">
    ${note && html`<span class="tag ask">Asked later</span>`}
    <h3>${words(question)}</h3>
    ${note}
    <div class="choice"><p class="label"><span aria-hidden="true">✓</span> ${label}</p><div class="chosen">${paragraphs(recommended)}</div>${paragraphs(why)}</div>
    ${alternatives.length > 0 && html`<p class="label">${alternatives.length === 1 ? 'The other choice' : 'Other choices'}</p>${bullets(alternatives)}`}
  </div>`;
}
