/** A model's plain text on the page. Backticks and fences mark code, and nothing else has a meaning. */
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { type Content, type Html, html } from '../../text/html.ts';
import { visibleCharacters } from '../../text/incoming.ts';

const ALL_BUT_CODE = [
  'attention',
  'autolink',
  'blockQuote',
  'characterEscape',
  'characterReference',
  'codeIndented',
  'definition',
  'hardBreakEscape',
  'headingAtx',
  'htmlFlow',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
  'list',
  'setextUnderline',
  'thematicBreak',
];

/** A title or a line, isolated so that right-to-left text cannot reorder the words around it. */
export function words(text: string): Html {
  return html`<bdi>${inline(text)}</bdi>`;
}

/** A text that may have several paragraphs, and fenced code. */
export function paragraphs(text: string): Html {
  return html`${blocksOf(text, ALL_BUT_CODE).map((block) => {
    if (block.type !== 'code') return html`<p class="text" dir="auto">${spansOf(block)}</p>`;
    // What follows the opening fence may be more than a language, and the reader approves that too.
    const caption = [block.lang, block.meta].join(' ').trim();
    return html`<pre>${caption !== '' && html`<small>${caption}</small>`}<code>${block.value}</code></pre>`;
  })}`;
}

export function bullets(lines: readonly string[]): Html {
  return html`<ul class="bullets">${lines.map((line) => html`<li class="text" dir="auto">${inline(line)}</li>`)}</ul>`;
}

function inline(text: string): Content {
  return blocksOf(text, [...ALL_BUT_CODE, 'codeFenced']).map((block, index) => [index > 0 && '\n', spansOf(block)]);
}

function blocksOf(text: string, disabled: string[]): Nodes[] {
  return fromMarkdown(visibleCharacters(text), { extensions: [{ disable: { null: disabled } }] }).children;
}

function spansOf(node: Nodes): Content {
  if (node.type === 'inlineCode') return html`<code>${node.value}</code>`;
  if ('children' in node) return node.children.map(spansOf);
  return 'value' in node ? node.value : '\n';
}
