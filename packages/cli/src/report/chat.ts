import { type Content, type Html, html } from '@slipway/core';
import type { ChatPost, Conversation } from '@slipway/rehearsal';
import type { Links } from './links.ts';

/** How the stand-ins spell a link's address, after its label or alone. */
const ADDRESS = /(https?:\/\/[^\s()]+)/;

export function chatView({ place, posts }: Conversation, links: Links): Html {
  return html`<article class="chat"><h3>${place}</h3>${posts.map((post) => postView(post, links))}</article>`;
}

export function reactionSign(name: string): string {
  return /check/.test(name) ? '✓' : `:${name}:`;
}

function postView({ person, text, inThread, files, reactions }: ChatPost, links: Links): Html {
  const signs = reactions.map((name) => html`<span class="badge good" title="${name}">${reactionSign(name)}</span>`);
  return html`<div class="card ${person ? 'person' : 'own'} ${inThread && 'reply'}">
    <header><b>${person ?? 'Slipway'}</b>${signs}</header>
    ${text !== '' && html`<p>${linked(text, links)}</p>`}
    ${files.map((name) => html`<p class="meta">[picture: ${name}]</p>`)}
  </div>`;
}

/** Only addresses that lead into the report become links. */
function linked(text: string, links: Links): Content {
  return text.split(ADDRESS).map((part, index) => {
    const href = index % 2 === 1 ? links.href(part) : undefined;
    return href?.startsWith('#') ? html`<a href="${href}">${part}</a>` : part;
  });
}
