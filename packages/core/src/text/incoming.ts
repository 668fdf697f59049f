import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { UserError } from '../errors.ts';
import { withoutControls } from './log.ts';

// Three flags are spelt in tag characters. Any other tags spell hidden text.
const TAGS = /\u{1f3f4}[\u{e0020}-\u{e007f}]+/u;
const FLAG = /^\p{RGI_Emoji_Tag_Sequence}/v;
const INVISIBLE_RUN = new RegExp(`${TAGS.source}|\\p{Default_Ignorable_Code_Point}+`, 'gu');
// Many scripts and emoji need one selector or joiner at a time. Of ASCII, only a keycap does.
const NEEDED =
  /(?<=[^\p{ASCII}\p{Default_Ignorable_Code_Point}])\p{Variation_Selector}?[\u200c-\u200f\u061c\u180e]?|\ufe0f(?=\u20e3)/uy;
const HTML_COMMENT = /<!--(?:-?>|[\s\S]*?(?:-->|$))|<[?!][^>]*>?/g;
const HTML_TAG = /<[a-z][^<>"']*(?:(?:"[^"]*"|'[^']*')[^<>"']*)*>/gi;
const HTML_ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'>]+)/g;
const MAY_HIDE = /<|\][(:]|```|~~~/;

// The parser's time grows with the square of each of these.
const MAX_LINES = 4000;
const MAX_MARKS = 6000;
const TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){100}/m;

/** A line of text without the characters that a reader cannot see. */
export function visibleCharacters(line: string): string {
  const text = withoutControls(line);
  return text.replaceAll(INVISIBLE_RUN, (run, at: number) => {
    if (TAGS.test(run)) return FLAG.exec(run)?.[0] ?? '\u{1f3f4}';
    NEEDED.lastIndex = at;
    return NEEDED.exec(text)?.[0] ?? '';
  });
}

/**
 * Markdown without what GitHub hides from its reader, who could not have agreed to it. Code stays whole.
 * Throws a `UserError` for text that would take too long to read.
 */
export function visibleMarkdown(markdown: string): string {
  const text = visibleCharacters(markdown);
  if (!MAY_HIDE.test(text)) return trimmed(text);
  if (text.split('\n').length > MAX_LINES || text.split(/[*_[\]<]/).length > MAX_MARKS || TOO_DEEP.test(text)) {
    throw new UserError(
      `A text in this issue has over ${MAX_LINES} lines, ${MAX_MARKS} Markdown marks or 99 levels of nesting, so Slipway cannot check it for hidden text. Shorten it, or split it into comments.`,
    );
  }

  const nodes = nodesOf(fromMarkdown(text));
  const used = new Set(nodes.flatMap((node) => ('referenceType' in node ? [node.identifier] : [])));
  let visible = '';
  let done = 0;
  for (const node of nodes) {
    const start = node.position?.start.offset ?? 0;
    const end = node.position?.end.offset ?? 0;
    const shown = start < done ? undefined : shownFor(node, text.slice(start, end), used);
    if (shown === undefined) continue;
    visible += text.slice(done, start) + shown;
    done = end;
  }
  return trimmed(visible + text.slice(done));
}

/** Keeps the indent that makes a first line code. */
function trimmed(text: string): string {
  return text
    .trimEnd()
    .replace(/^\s*\n/, '')
    .replace(/^ {1,3}(?! )/, '');
}

/** What stands in for a node that hides something. */
function shownFor(node: Nodes, source: string, used: Set<string>): string | undefined {
  switch (node.type) {
    case 'html':
      return source.replaceAll(HTML_COMMENT, '').replaceAll(HTML_TAG, withLinksOnly);
    case 'code':
      // What follows the language on a fence's first line is never shown.
      return node.meta ? source.replace(/^([`~]+[ \t]*\S+).*/, '$1') : undefined;
    case 'definition':
      return used.has(node.identifier) ? `[${node.label}]: ${node.url}` : '';
    case 'image':
      return `![](${node.url})`;
    case 'imageReference':
      return `![][${node.label}]`;
    case 'link': {
      if (!node.title) return undefined;
      const label = nodesOf(node).map((part) => (part.type === 'text' || part.type === 'inlineCode' ? part.value : ''));
      return `[${label.join('')}](${node.url})`;
    }
    default:
      return undefined;
  }
}

function withLinksOnly(tag: string): string {
  return tag.replaceAll(HTML_ATTRIBUTE, (attribute, name: string) => (/^(src|href)$/i.test(name) ? attribute : ''));
}

/** In the order of the text. A loop, because quotes can nest deeper than the call stack. */
function nodesOf(root: Nodes): Nodes[] {
  const nodes: Nodes[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node);
    if ('children' in node) for (const child of node.children.toReversed()) waiting.push(child);
  }
  return nodes;
}
