/** Telegram's three ways to format a message. Each ends as plain text with entities. */
import { Refused } from '../service.ts';
import type { TelegramEntity } from './types.ts';

export interface Formatted {
  text: string;
  entities: TelegramEntity[];
}

const TAGS = new Map(
  Object.entries({
    bold: ['b', 'strong'],
    italic: ['i', 'em'],
    underline: ['u', 'ins'],
    strikethrough: ['s', 'strike', 'del'],
    spoiler: ['tg-spoiler'],
    text_link: ['a'],
    code: ['code'],
    pre: ['pre'],
    blockquote: ['blockquote'],
  }).flatMap(([type, tags]) => tags.map((tag) => [tag, type] as const)),
);
const MARKS: Record<string, string> = {
  '*': 'bold',
  _: 'italic',
  __: 'underline',
  '~': 'strikethrough',
  '||': 'spoiler',
};
const NAMED: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"' };
const FOUND = { bot_command: /(?<!\S)\/\w{1,64}(@\w+)?/g, mention: /(?<!\w)@\w{5,32}/g, url: /https?:\/\/\S*[\w/]/g };
const TYPES = new Set([...TAGS.values(), ...Object.keys(FOUND), 'expandable_blockquote']);

function unparsable(why: string): Refused {
  return new Refused(400, `Bad Request: can't parse entities: ${why}`);
}

export function fromHtml(source: string): Formatted {
  const open: { tag: string; entity: Omit<TelegramEntity, 'length'> }[] = [];
  const result: Formatted = { text: '', entities: [] };
  for (const [token, slash, name = '', attributes = ''] of source.matchAll(/<(\/?)([\w-]*)([^<>]*)>?|[^<]+/g)) {
    const [tag, offset] = [name.toLowerCase(), result.text.length];
    const type = TAGS.get(tag);
    if (slash === undefined) result.text += decoded(token);
    else if (!type || !token.endsWith('>')) throw unparsable(`Unsupported start tag "${tag}"`);
    else if (slash === '') {
      const href = /href=(["'])(.*?)\1/.exec(attributes)?.[2];
      open.push({ tag, entity: { type, offset, ...(href && { url: decoded(href) }) } });
    } else {
      const last = open.pop();
      if (last?.tag !== tag) throw unparsable(`Unmatched end tag "${tag}"`);
      result.entities.push({ ...last.entity, length: offset - last.entity.offset });
    }
  }
  if (open[0]) throw unparsable(`Can't find end tag corresponding to start tag "${open[0].tag}"`);
  return result;
}

function decoded(html: string): string {
  return html.replace(/&(?:lt|gt|amp|quot|#(\d{1,6}|x[\da-f]{1,5}));/g, (entity, code?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (NAMED[entity] ?? entity),
  );
}

export function fromMarkdown(source: string): Formatted {
  const tokens = /\\([!-~])|(```|`)((?:\\.|[^\\`])*)\2|\]\(((?:\\.|[^\\)])*)\)|(?<![^\n])(>)|__|\|\||./gs;
  const open: { mark: string; offset: number }[] = [];
  const result: Formatted = { text: '', entities: [] };
  const bare = (text: string): string => text.replace(/\\(.)/gs, '$1');
  const end = (type: string, offset: number, url?: string): number =>
    result.entities.push({ type, offset, length: result.text.length - offset, ...(url && { url }) });

  for (const [token, escaped, fence, code = '', url, quote] of source.matchAll(tokens)) {
    const [last, offset] = [open.at(-1), result.text.length];
    const type = url === undefined ? MARKS[token] : 'text_link';
    if (quote) continue;
    if (fence) {
      result.text += bare(fence === '`' ? code : code.replace(/^\w*\n/, ''));
      end(fence === '`' ? 'code' : 'pre', offset);
    } else if (type && last?.mark === (url === undefined ? token : '[')) {
      end(type, last.offset, url && bare(url));
      open.pop();
    } else if (token === '[' || MARKS[token]) open.push({ mark: token, offset });
    else if (/^[[\]()`>#+=|{}.!-]/.test(token))
      throw unparsable(`Character '${token[0]}' is reserved and must be escaped with the preceding '\\'`);
    else result.text += escaped ?? token;
  }
  if (open[0]) throw unparsable(`Can't find end of the entity starting at offset ${open[0].offset}`);
  return result;
}

export function checkEntities({ text, entities }: Formatted): void {
  for (const { type, offset, length, url } of entities) {
    const where = `Entity beginning at UTF-16 offset ${offset}`;
    if (!TYPES.has(type)) throw unparsable('Unsupported type specified');
    if (offset + length > text.length) throw unparsable(`${where} ends after the end of the text`);
    if (!text.slice(offset, offset + length).isWellFormed()) throw unparsable(`${where} splits a UTF-16 symbol`);
    if (type === 'text_link' && !/^(https?|tg):$/.test(URL.parse(url ?? '')?.protocol ?? ''))
      throw new Refused(400, 'Bad Request: entity URL is invalid: Wrong HTTP URL');
  }
}

/** What Telegram finds by itself in the words that a person types. */
export function foundEntities(text: string): TelegramEntity[] {
  return Object.entries(FOUND)
    .flatMap(([type, pattern]) =>
      [...text.matchAll(pattern)].map((hit) => ({ type, offset: hit.index, length: hit[0].length })),
    )
    .sort((a, b) => a.offset - b.offset);
}

export function shownText({ text, entities }: Formatted): string {
  const links = entities.filter(({ url, offset, length }) => url && url !== text.slice(offset, offset + length));
  let shown = text;
  for (const { url, offset, length } of links.sort((a, b) => b.offset - a.offset))
    shown = `${shown.slice(0, offset + length)} (${url})${shown.slice(offset + length)}`;
  return shown;
}
