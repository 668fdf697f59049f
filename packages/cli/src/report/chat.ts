import { type Content, type Html, html } from '@slipway/core';
import type { ChatPost, Conversation } from '@slipway/rehearsal';

/** A link to an issue or a pull request on the stand-in, which is gone by the time anybody reads this. */
const REFERENCE = /#(\d+) \(http:\/\/github\.localhost:\d+\/[\w.-]+\/[\w.-]+\/(?:issues|pull)\/\1\)/g;

export function chatView({ place, posts }: Conversation): Html {
  return html`<article class="chat"><h3>${place}</h3>${posts.map(postView)}</article>`;
}

export function reactionSign(name: string): string {
  return /check/.test(name) ? '✓' : `:${name}:`;
}

function postView({ person, text, inThread, files, reactions }: ChatPost): Html {
  const signs = reactions.map((name) => html`<span class="badge good" title="${name}">${reactionSign(name)}</span>`);
  return html`<div class="card ${person ? 'person' : 'own'} ${inThread && 'reply'}">
    <header><b>${person ?? 'Slipway'}</b>${signs}</header>
    ${text !== '' && html`<p>${linked(text)}</p>`}
    ${files.map((name) => html`<p class="meta">[picture: ${name}]</p>`)}
  </div>`;
}

export function withoutDeadAddresses(text: string): string {
  return text.replace(REFERENCE, '#$1');
}

/** Many machines have no emoji font, so the check mark is swapped for one that all have. */
function linked(text: string): Content {
  const parts = text.replaceAll('✅', '✓').split(REFERENCE);
  return parts.map((part, index) => (index % 2 === 0 ? part : html`<a href="#thread-${part}">#${part}</a>`));
}
