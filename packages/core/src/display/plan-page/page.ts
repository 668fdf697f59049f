/** A plan as one HTML file, for an owner who may be no engineer and may read it on a phone. */
import type { Plan } from '../../plan/plan.ts';
import { type Content, Html, html } from '../../text/html.ts';
import { visibleCharacters } from '../../text/incoming.ts';
import { decisionsView } from './decisions.ts';
import { engineersView } from './engineers.ts';
import { phasesView } from './phases.ts';
import { type Placed, placed } from './steps.ts';
import { STYLE } from './style.ts';
import { numbered } from './task.ts';
import { bullets, paragraphs, words } from './words.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** `title` and `url` are the issue's. The page runs no script and can fetch nothing. */
export function planPage({ title, url, plan }: { title: string; url: string; plan: Plan }): string {
  const { spec, approvedBy } = plan;
  const tasks = placed(plan.parts, plan.phase);
  const status =
    approvedBy === null
      ? html`${notYet(plan)} <a href="#answer">How to answer</a>`
      : html`Approved by ${words(approvedBy)}. ${issueLink(url, 'plain', 'Follow it on the issue')}`;

  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="referrer" content="no-referrer">
  <title>Plan: ${visibleCharacters(title)}</title>
  <style>${new Html(STYLE)}</style>
</head>
<body>
<main>
  <header>
    <h1>${words(title)}</h1>
    <p class="version">Plan, version ${plan.version}
      ${approvedBy === null ? html`<span class="tag ask">Waiting for you</span>` : html`<span class="tag good">Approved</span>`}</p>
    <p class="hint">${status}</p>
  </header>
  ${section('What we are building', paragraphs(spec.building))}
  ${section('What you will see', bullets(spec.visible))}
  ${section('Decisions', decisionsView(plan, tasks))}
  ${section('How we get there', phasesView(plan, tasks))}
  ${section('Not part of this plan', spec.outOfScope.length > 0 && bullets(spec.outOfScope))}
  ${section('For engineers', engineersView(spec))}
  ${approvedBy === null && answerView(url, plan, tasks)}
</main>
</body>
</html>
`.markup;
}

function section(heading: string, body: Html | false | null): Content {
  return body && html`<section><h2>${heading}</h2>${body}</section>`;
}

function answerView(url: string, plan: Plan, tasks: readonly Placed[]): Html {
  const deleting = tasks.filter(({ part }) => part.mayLose.length > 0);
  return html`<section class="card answer" id="answer">
    <h2>How to answer</h2>
    ${deleting.length > 0 && html`<p class="warning"><strong>This plan deletes stored data.</strong> Read ${numbered(deleting)} before you approve.</p>`}
    <p><strong>To start,</strong> write <code>/approve</code> in a comment on the issue.</p>
    <p><strong>To have the plan changed,</strong> write any other comment there, in your own words.</p>
    <p>${notYet(plan)}</p>
    ${issueLink(url, 'button', 'Open the issue')}
  </section>`;
}

function notYet({ phase }: Plan): string {
  return `Nothing ${phase > 0 ? 'more ' : ''}is built before you approve.`;
}

/** Escaping does not make an address safe to follow, so only a web address becomes a link. */
function issueLink(url: string, look: 'plain' | 'button', label: string): Content {
  return /^https?:\/\//i.test(url) && html`<a class="issue ${look}" href="${url}">${label}</a>`;
}
