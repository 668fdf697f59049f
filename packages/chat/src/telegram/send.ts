/** Sends text with a list of its formatted stretches, so that Telegram has no markup to parse. */
import type { Address, Note, Piece } from '@slipway/core';
import type { MessageEntity } from 'grammy/types';
import { type Limit, MAX_FORMATTED, plainText, shownText, tidy } from '../note.ts';
import type { Account, Sent } from '../service.ts';
import { call, Refusal } from './client.ts';
import { timeOf } from './message.ts';

/** In UTF-16 units, with room for all that `inert` may add. */
export const LIMIT: Limit = { max: 4096, size: (text) => text.replace(/[@/]/g, '..').length };

/** Outside code, Telegram makes a mention of `@name` and a button of `/command`. The next piece may hold the name. */
const LIVE = /((?<!\w)@(?:\w+|$)|(?<![\w/])\/(?:\w[\w/@]*|$))/;

export async function send(account: Account, to: Address, part: Note): Promise<Sent> {
  const note = tidy(part);
  const pieces = note.flatMap(defused);
  const entities = entitiesOf(pieces);

  const post = async ({ channel, thread }: Address, isFormatted: boolean): Promise<Sent> => {
    try {
      const { chat, message_id, date } = await call(account, (api) =>
        api.sendMessage(channel, isFormatted ? pieces.map(shownText).join('') : inert(plainText(note)), {
          link_preview_options: { is_disabled: true },
          ...(isFormatted && { entities }),
          ...(thread && { reply_parameters: { message_id: Number(thread), allow_sending_without_reply: true } }),
        }),
      );
      return { channel: String(chat.id), id: String(message_id), at: timeOf(date) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.movedTo && channel === to.channel && String(error.movedTo) !== channel)
        return await post({ ...to, channel: String(error.movedTo), thread: null }, isFormatted);
      // Bad formatting has many descriptions, so any bad request is tried once without it.
      if (error.status === 400 && isFormatted) return await post({ ...to, channel, thread }, false);
      throw error;
    }
  };
  return await post(to, entities.length <= MAX_FORMATTED);
}

function defused(piece: Piece): Piece[] {
  if (typeof piece !== 'string' && 'code' in piece) return [piece];
  if (typeof piece !== 'string' && 'link' in piece) return [{ ...piece, label: inert(piece.label) }];
  const plain = (text: string): Piece => (typeof piece === 'string' ? text : { bold: text });
  return shownText(piece)
    .split(LIVE)
    .map((text, index) => (index % 2 === 1 ? { code: text } : plain(text)));
}

/** Where there can be no code, an invisible word joiner keeps a name or a command from being one. */
function inert(text: string): string {
  return text.replace(/((?<!\w)@|(?<![\w/])\/)(?=\w)/g, '$1\u2060');
}

function entitiesOf(pieces: Note): MessageEntity[] {
  let end = 0;
  return pieces.flatMap((piece): MessageEntity[] => {
    const text = shownText(piece);
    const range = { offset: end, length: text.length };
    end += text.length;
    if (typeof piece === 'string' || text === '') return [];
    if ('link' in piece) return [{ type: 'text_link', url: piece.link, ...range }];
    if ('bold' in piece) return [{ type: 'bold', ...range }];
    return [text.includes('\n') ? { type: 'pre', ...range } : { type: 'code', ...range }];
  });
}
