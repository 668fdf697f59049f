/** Slack's markup in a message's text. */

const CONTROL = /<([^<>|]+)(?:\|([^<>]*))?>/g;

/** What Slack makes of the words that a person types. */
export function marked(typed: string): string {
  const escaped = typed.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return escaped.replace(/https?:\/\/\S*[\w/]/g, '<$&>');
}

export function unescaped(text: string): string {
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

export function shownText(text: string, names: ReadonlyMap<string, string>): string {
  const plain = text.replace(CONTROL, (_, target: string, label?: string) => {
    if (/^[@!]/.test(target)) return `@${names.get(target.slice(1)) ?? target.slice(1)}`;
    return shownLink(target, label);
  });
  return unescaped(plain);
}

export function shownLink(url: string, label?: string): string {
  return label && label !== url ? `${label} (${url})` : url;
}

/** With `linksNames`, Slack also takes a bare `@here` for a mention. */
export function pingsIn(text: string, linksNames: boolean): string[] {
  const formal = text.matchAll(/<(?:@|!subteam\^|!(?=channel|here|everyone))(\w+)(?:\|[^<>]*)?>/g);
  const bare = linksNames ? text.matchAll(/(?<![\w<])@(channel|here|everyone)\b/g) : [];
  return [...formal, ...bare].flatMap(([, name]) => name ?? []);
}
