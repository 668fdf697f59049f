import type { World } from '../world.ts';

/** Code and comments come first, since an image inside them is not shown. */
const PIECE = new RegExp(
  [
    /(?<fence>`+|~{3,})[\s\S]*?\k<fence>|<!--[\s\S]*?-->/,
    /!\[[^\]]*\]\(([^\s)]+)(?:\s+"[^"]*")?\)/,
    /<img\s(?:[^>]*?\s)?src=["']?([^\s"'>]+)[^>]*>/,
    /[&<>"]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Renders uploaded images only, each inside a link to itself as on GitHub. All else is escaped text. */
export function bodyHtml(world: World, body: string): string {
  const html = body.replace(PIECE, (piece, _fence, markdown?: string, tag?: string) => {
    const link = world.attachments.link(markdown ?? tag ?? '');
    if (!link) return escaped(piece);
    return `<a target="_blank" href="${escaped(link)}"><img src="${escaped(link)}" style="max-width: 100%;"></a>`;
  });
  return `<p dir="auto">${html}</p>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
