/** The phases: those that are finished, the one whose turn it is, and those to come. */
import type { Plan } from '../../plan/plan.ts';
import { count } from '../../text/amounts.ts';
import { type Html, html } from '../../text/html.ts';
import { graphView } from './graph.ts';
import type { Placed } from './steps.ts';
import { finishedTaskView } from './task.ts';
import { bullets, words } from './words.ts';

export function phasesView(plan: Plan, tasks: readonly Placed[]): Html {
  return html`${plan.spec.phases.map(({ title, delivers }, index) => {
    const { tag, rest } = standingOf(plan, index, tasks);
    return html`<div class="card phase">
      <p class="label">Phase ${index + 1} of ${plan.spec.phases.length} ${tag}</p>
      <h3>${words(title)}</h3>
      ${bullets(delivers)}
      ${rest}
    </div>`;
  })}`;
}

function standingOf(plan: Plan, index: number, tasks: readonly Placed[]): { tag: Html; rest: Html | false } {
  if (index > plan.phase) {
    const rest = html`<p class="hint">Its tasks are worked out in detail when its turn comes.</p>`;
    return { tag: html`<span class="tag">Later</span>`, rest };
  }
  if (index === plan.phase) {
    const tag = html`<span class="tag now">${plan.approvedBy === null ? 'Up next' : 'Under way'}</span>`;
    return { tag, rest: tasks.length > 0 && graphView(tasks) };
  }
  const parts = plan.parts.filter(({ phase }) => phase === index);
  const rest = html`<details class="finished"><summary>${count(parts.length, 'finished task')}</summary>${parts.map(finishedTaskView)}</details>`;
  return { tag: html`<span class="tag good">Finished</span>`, rest: parts.length > 0 && rest };
}
