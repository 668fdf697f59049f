import type { Task } from '../task/record.ts';
import type { Answer, Citation } from '../task/talk.ts';
import { startOf } from '../text/clip.ts';
import { code, prose } from '../text/outgoing.ts';
import { blocks, bullets, page } from './page.ts';

export function answerMarker({ lastRun, stateSince }: Task): string {
  return `<!-- slipway:answer ${lastRun} ${stateSince} -->`;
}

/** Null if there is nothing to say, as after a word of thanks. */
export function answerComment(task: Task, { text, sources, sha, duplicateOf }: Answer, url: string): string | null {
  if (text === '' && duplicateOf === null) return null;
  const links = sources.map((source) => sourceLink(`${url}/blob/${sha}`, source));
  return page(
    answerMarker(task),
    duplicateOf !== null && `**#${duplicateOf} asks for the same,** so Slipway does not build this a second time.`,
    prose(startOf(text, 8000)),
    sources.length > 0 &&
      blocks('From the code:', bullets(links.map(({ link, label }) => `[${code(label)}](${link})`))),
    duplicateOf !== null && 'If they differ, or if that one is dropped, say so in a comment.',
  );
}

export function sourceLink(tree: string, { path, from, to }: Citation): { link: string; label: string } {
  const address = encodeURIComponent(path.toWellFormed())
    .replaceAll('%2F', '/')
    .replaceAll(/[()]/g, (bracket) => `%${bracket.charCodeAt(0).toString(16)}`);
  // GitHub renders Markdown and some other kinds of file without their lines, unless it is asked for the plain text.
  const [shown, lines] = from === to ? [from, `L${from}`] : [`${from}-${to}`, `L${from}-L${to}`];
  return { link: `${tree}/${address}?plain=1#${lines}`, label: `${path}:${shown}` };
}
