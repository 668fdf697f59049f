/** Cuts a note into parts before it is put in any service's terms, so that no cut can break its formatting. */
import type { Note, Piece } from '@slipway/core';

export interface Limit {
  max: number;
  /** What a text counts for: the sum over its characters, and never less than its length. */
  size(text: string): number;
}

/** Telegram keeps 100 formatted stretches in a message, and Slack bounds the size of its blocks. */
export const MAX_FORMATTED = 100;

/** What a reader sees of a piece where it is formatted. */
export function shownText(piece: Piece): string {
  if (typeof piece === 'string') return piece;
  if ('link' in piece) return piece.label.trim() ? piece.label : piece.link;
  return 'bold' in piece ? piece.bold : piece.code;
}

/** The same where there is no formatting, so that a link spells out its address. */
export function plainText(note: Note): string {
  const spelled = (piece: Piece): string =>
    typeof piece !== 'string' && 'link' in piece && shownText(piece) !== piece.link
      ? `${piece.label} (${piece.link})`
      : shownText(piece);
  return note.map(spelled).join('');
}

/** The note without empty pieces or half characters. A link that leads off the web, such as `tg:`, becomes text. */
export function tidy(note: Note): Note {
  return note
    .map((piece): Piece => {
      if (typeof piece === 'string' || !('link' in piece)) return withText(piece, shownText(piece).toWellFormed());
      const url = URL.parse(piece.link);
      if (url && /^https?:$/.test(url.protocol)) return { link: url.href, label: piece.label.toWellFormed() };
      return plainText([piece]).toWellFormed();
    })
    .filter((piece) => shownText(piece) !== '');
}

/** Each part fits even as plain text. Parts of white space alone, which every service refuses, are left out. */
export function split(note: Note, limit: Limit): Note[] {
  const parts: Note[] = [];
  let [part, room]: [Note, number] = [[], limit.max];
  const add = (piece: Piece): void => {
    part.push(piece);
    room -= limit.size(plainText([piece]));
  };
  const close = (): void => {
    parts.push(part);
    [part, room] = [[], limit.max];
  };
  const fits = (piece: Piece, space: number): boolean => {
    const text = plainText([piece]);
    return text.length <= space && limit.size(text) <= space;
  };

  for (let piece of tidy(note)) {
    if (typeof piece !== 'string') {
      const isFull = part.filter((each) => typeof each !== 'string').length === MAX_FORMATTED;
      if (isFull || (!fits(piece, room) && fits(piece, limit.max))) close();
      if ('link' in piece && !fits(piece, room)) piece = plainText([piece]);
    }
    while (!fits(piece, room)) {
      const text = shownText(piece);
      const fitting = text.slice(0, lengthWithin(text, room, limit));
      const end = lastBreak(fitting) || (part.length === 0 ? lastCharacter(text, fitting.length) : 0);
      if (end > 0) add(withText(piece, text.slice(0, end)));
      close();
      piece = withText(piece, text.slice(end));
    }
    add(piece);
  }
  close();
  return parts.filter((each) => plainText(each).trim() !== '');
}

function withText(piece: Piece, text: string): Piece {
  if (typeof piece === 'string') return text;
  return 'bold' in piece ? { bold: text } : { code: text };
}

function lengthWithin(text: string, room: number, { size }: Limit): number {
  let [length, left] = [0, room];
  for (const point of text) {
    left -= size(point);
    if (left < 0) break;
    length += point.length;
  }
  return length;
}

/** After the last line, if that is in the second half, or else after the last word. 0 if there is neither. */
function lastBreak(text: string): number {
  const line = text.lastIndexOf('\n') + 1;
  return line > text.length / 2 ? line : Math.max(line, text.lastIndexOf(' ') + 1);
}

/** An emoji may be many code points. Only a character that is longer than a whole message is cut. */
function lastCharacter(text: string, end: number): number {
  return new Intl.Segmenter().segment(text.slice(0, end + 2)).containing(end)?.index || end;
}
