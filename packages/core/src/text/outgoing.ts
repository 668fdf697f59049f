/** Untrusted text on its way to GitHub. It cannot mention, close, command, embed or forge a marker. */
import { startOf } from './clip.ts';
import { quoted, withoutControls } from './log.ts';

const JOINER = '\u2060';
const CLOSING_WORD = /\b(clos|fi|resol)(?=(?:e[sd]?|x(?:e[sd])?|ve[sd]?)\b[\s:]+(?:https?:|gh-|[\w./-]{0,140}#))/gi;
const SKIP_CI = /\[(?=(?:skip|no|ci|actions)[ -](?:ci|skip|actions)\])|skip(?=-checks)/gi;
// A fence that is never closed runs to the end, as it does in Markdown.
const CODE = /^ {0,3}```[^`\n]*\n([\s\S]*?)(?:^ {0,3}```[ \t]*$|(?![\s\S]))|`([^`\n]+)`/gm;

/** For where GitHub acts on words but renders no Markdown: titles and commit messages. */
export function inert(text: string): string {
  return withoutControls(text)
    .replaceAll(CLOSING_WORD, `$1${JOINER}`)
    .replaceAll(SKIP_CI, `$&${JOINER}`)
    .replaceAll(/@(?=[\w-])|#(?=\d)|\bgh-(?=\d)/gi, `$&${JOINER}`)
    .replaceAll(/^([^\S\n]*)\//gm, `$1${JOINER}/`);
}

export function oneLine(text: string, limit: number): string {
  return startOf(withoutControls(text).replaceAll(/\s+/g, ' ').trim(), limit);
}

/** Paragraphs. Code spans and fenced code keep their look, and all else shows as it was typed. */
export function prose(text: string): string {
  const clean = withoutControls(text).trim();
  let markdown = '';
  let done = 0;
  for (const { 0: whole, 1: fenced, 2: span, index } of clean.matchAll(CODE)) {
    const gap = index === done && done > 0 ? ' ' : escaped(clean.slice(done, index));
    markdown += gap + (span === undefined ? `\n${fence(fenced ?? '')}\n` : `\`${span}\``);
    done = index + whole.length;
  }
  return markdown + escaped(clean.slice(done));
}

/** One line of a list. */
export function phrase(text: string, limit = 500): string {
  return prose(oneLine(text, limit));
}

/** A path, a command or a name. */
export function code(text: string, limit = 200): string {
  const line = startOf(withoutControls(quoted(text.trim())), limit).replaceAll('\n', ' ');
  const ticks = '`'.repeat(longestTicks(line) + 1);
  return ticks.length > 1 || line === '' ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** A log or a file, which nothing in it can close. */
export function fence(text: string): string {
  const clean = withoutControls(text).trimEnd();
  const ticks = '`'.repeat(Math.max(3, longestTicks(clean) + 1));
  return `${ticks}\n${clean}\n${ticks}`;
}

/** A bare address is not left to become a link, which would swallow the backslash or backtick that follows it. */
function escaped(text: string): string {
  return inert(text)
    .replaceAll(/[\\`*_[\]<>&#|~$]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replaceAll(/\n[^\S\n]+/g, '\n')
    .replaceAll(/^(?=[:=-]+[^\S\n]*$)/gm, '\\');
}

function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
