import { Html, html } from '@slipway/core';
import MarkdownIt, { type Token } from 'markdown-it';
import { sign } from './badges.ts';
import { LIMITS } from './limits.ts';
import type { Links } from './links.ts';

const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const FOLD_TAG = /(<details(?: open)?>|<\/details>|<summary>[^\n]{0,1000}?<\/summary>)/i;
const INLINE_TAG = /^<\/?(b|code|sub)>$/i;
const DEEPEST_FOLD = 10;

const parser = new MarkdownIt({ html: true, linkify: true, breaks: true });
// A relative link would lead into the reader's own files, since the report is opened from disk.
parser.validateLink = (url): boolean => /^https?:\/\//i.test(url);
// Many machines have no emoji font, and these two carry the verdicts.
parser.renderer.rules.text = (tokens, index): string =>
  parser.utils
    .escapeHtml(tokens[index]?.content ?? '')
    .replaceAll('✅', sign('passed').markup)
    .replaceAll('❌', sign('failed').markup);

/** GitHub's Markdown. Raw HTML is shown as text, except for folds, line breaks and a few marks; comments are hidden. */
export function markdown(text: string, links: Links): Html {
  const tokens = parser.parse(text.slice(0, LIMITS.markdown), {});
  let depth = 0;

  function inline(source: string): string {
    const children = parser.parseInline(source, {})[0]?.children ?? [];
    return parser.renderer.renderInline(tamed(children, links), parser.options, {});
  }

  function foldPart(part: string, index: number): string {
    if (index % 2 === 0) return part.trim() && `<p>${inline(part.trim())}</p>`;
    if (/^<summary>/i.test(part))
      return `<summary>${inline(part.slice('<summary>'.length, -'</summary>'.length))}</summary>`;
    const step = part.startsWith('</') ? -1 : 1;
    // One closing tag too many would end a fold of the page's own.
    if (depth + step < 0 || depth + step > DEEPEST_FOLD) return html`<p>${part}</p>`.markup;
    depth += step;
    return part;
  }

  for (const token of tokens) {
    if (token.children) token.children = tamed(token.children, links);
    if (token.type === 'th_open' || token.type === 'td_open') alignByClass(token);
    if (token.type !== 'html_block') continue;
    const visible = token.content.replace(COMMENT, '');
    // Inside a list or a quote, the browser would close a fold by itself and our count would be off.
    token.content = token.level === 0 ? visible.split(FOLD_TAG).map(foldPart).join('') : foldPart(visible, 0);
  }

  const body = new Html(parser.renderer.render(tokens, parser.options, {}) + '</details>'.repeat(depth));
  const cut = text.length > LIMITS.markdown && html`<p class="cut">The rest of this text is too long to show.</p>`;
  return html`<div class="markdown">${body}${cut}</div>`;
}

function tamed(tokens: Token[], links: Links): Token[] {
  const marks = pairedMarks(tokens);
  for (const token of tokens) {
    if (token.type === 'link_open') {
      const href = links.href(String(token.attrGet('href')));
      token.attrs = href ? [['href', href]] : null;
    }
    if (token.type === 'image') embed(token, links);
    if (token.type !== 'html_inline' || marks.has(token) || /^<br ?\/?>$/i.test(token.content)) continue;
    Object.assign(token, { type: 'text', content: token.content.replace(COMMENT, '') });
  }
  return tokens;
}

function embed(image: Token, links: Links): void {
  const src = links.src(String(image.attrGet('src')));
  if (src) image.attrs = Object.entries({ src, alt: '' });
  else Object.assign(image, { type: 'text', content: `[image: ${image.content}]` });
}

/** A mark that is left open would spread over the rest of the page, so only whole pairs count. */
function pairedMarks(tokens: Token[]): Set<Token> {
  const paired = new Set<Token>();
  const open: Token[] = [];
  for (const token of tokens.filter(({ type, content }) => type === 'html_inline' && INLINE_TAG.test(content))) {
    const last = open.at(-1);
    if (!token.content.startsWith('</')) open.push(token);
    else if (last?.content === token.content.replace('/', '')) paired.add(token).add(open.pop() ?? last);
  }
  return paired;
}

/** The page's policy allows no `style` attribute. */
function alignByClass(cell: Token): void {
  const side = String(cell.attrGet('style') ?? '').replace('text-align:', '');
  cell.attrs = side ? [['class', side]] : null;
}
