import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { withoutControls } from './log.ts';

// Flags are spelt in tag characters, and many scripts and emoji need one joiner or selector at a time.
const NEEDED = /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}|\p{Variation_Selector}?[\u200c-\u200f\u061c]?/uy;
const INVISIBLE_RUN = /\u{1f3f4}?\p{Default_Ignorable_Code_Point}+/gu;
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const HTML_TAG = /<[a-z][^<>"']*(?:(?:"[^"]*"|'[^']*')[^<>"']*)*>/gi;
const HTML_ATTRIBUTE = /\s(?!src=|href=)[\w:.-]+=(?:"[^"]*"|'[^']*')/gi;

/** A line of text without the characters that a reader cannot see. */
export function visibleCharacters(text: string): string {
  return withoutControls(text).replaceAll(INVISIBLE_RUN, (run) => {
    NEEDED.lastIndex = 0;
    return NEEDED.exec(run)?.[0] || (run.startsWith('\u{1f3f4}') ? '\u{1f3f4}' : '');
  });
}

/** Markdown without what GitHub hides from its reader, who could not have agreed to it. Code stays whole. */
export function visibleMarkdown(markdown: string): string {
  const text = visibleCharacters(markdown);
  if (!/<|\][(:]/.test(text)) return text.trim();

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
  return (visible + text.slice(done)).trim();
}

/** What stands in for a node that hides something. */
function shownFor(node: Nodes, source: string, used: Set<string>): string | undefined {
  switch (node.type) {
    case 'html':
      return source.replaceAll(HTML_COMMENT, '').replaceAll(HTML_TAG, (tag) => tag.replaceAll(HTML_ATTRIBUTE, ''));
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
