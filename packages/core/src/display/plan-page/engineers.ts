/** The part of the spec that the owner need not read. */
import type { Foundation, Spec } from '../../plan/plan.ts';
import { type Html, html } from '../../text/html.ts';
import { visibleCharacters } from '../../text/incoming.ts';
import { entry } from './task.ts';
import { bullets, paragraphs, words } from './words.ts';

export function engineersView({ changes, contracts, foundation }: Spec): Html {
  return html`<details class="card engineers">
    <summary>The technical details</summary>
    <h3>What changes in the code</h3>
    ${bullets(changes)}
    ${contracts.length > 0 && html`<h3>What the parts must agree on</h3>`}
    ${contracts.map(({ between, terms }) => html`<h4>${words(between)}</h4>${paragraphs(terms)}`)}
    ${foundation && html`<h3>The first code</h3>${foundationView(foundation)}`}
  </details>`;
}

function foundationView(foundation: Foundation): Html {
  if (foundation.stack === 'starter')
    return html`<p>The repository is blank, so it starts from Slipway's starter app.</p>`;
  const commands = (name: string, lines: readonly string[]): Html | false =>
    lines.length > 0 && entry(name, html`<pre><code>${visibleCharacters(lines.join('\n'))}</code></pre>`);
  return html`<p>The repository is blank, so it starts with ${words(foundation.name)}.</p>
    <dl>${commands('Setup', foundation.setup)}${commands('Checks', foundation.checks)}${commands('Tests', [foundation.tests])}</dl>`;
}
