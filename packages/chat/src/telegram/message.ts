/** Reads one of Telegram's messages as a `Message`. */
import { type ChatFile, MAX_IMAGE_BYTES, type Message } from '@slipway/core';
import type { MessageEntity, Message as Raw, UserFromGetMe } from 'grammy/types';
import { isPicture } from '../picture.ts';

/** A message with none of these tells of a join, a pin or the like. */
const CONTENT: readonly (keyof Raw)[] = [
  'text',
  'photo',
  'document',
  'audio',
  'checklist',
  'contact',
  'dice',
  'game',
  'live_photo',
  'location',
  'paid_media',
  'poll',
  'rich_message',
  'sticker',
  'story',
  'video',
  'video_note',
  'voice',
];

/** Null if nobody wrote it. */
export function messageOf(raw: Raw, self: UserFromGetMe): Message | null {
  if (!raw.from || !CONTENT.some((key) => key in raw)) return null;
  // In a forum, every message counts as a reply to the one that made its topic.
  const parent = raw.reply_to_message?.forum_topic_created ? undefined : raw.reply_to_message;
  const { text, addressee } = wordsOf(raw, self);
  return {
    service: 'telegram',
    channel: String(raw.chat.id),
    id: String(raw.message_id),
    thread: parent ? String(parent.message_id) : null,
    sender: String(raw.sender_chat?.id ?? raw.from.id),
    secondHand: Boolean(raw.forward_origin || raw.via_bot || raw.sender_chat || raw.from.is_bot),
    at: timeOf(raw.date),
    editedAt: raw.edit_date ? timeOf(raw.edit_date) : null,
    text,
    files: picturesOf(raw),
    direct: raw.chat.type === 'private',
    mentioned: addressee ? addressee === 'self' : parent?.from?.id === self.id,
  };
}

export function timeOf(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}

function wordsOf(raw: Raw, self: UserFromGetMe): { text: string; addressee: 'self' | 'another bot' | null } {
  const written = raw.text ?? raw.caption ?? '';
  const entities = raw.entities ?? raw.caption_entities ?? [];
  const wordOf = ({ offset, length }: MessageEntity): string => written.slice(offset, offset + length);
  const name = `@${self.username}`.toLowerCase();
  const namesSelf = (entity: MessageEntity): boolean =>
    entity.type === 'text_mention'
      ? entity.user.id === self.id
      : entity.type === 'mention' && wordOf(entity).toLowerCase() === name;

  const command = entities.find(({ type, offset }) => type === 'bot_command' && offset === 0);
  const [verb = '', bot = self.username] = command ? wordOf(command).split('@') : [];
  if (`@${bot}`.toLowerCase() !== name) return { text: written, addressee: 'another bot' };

  let text = written;
  for (const entity of entities.toSorted((a, b) => b.offset - a.offset)) {
    const [before, after] = [text.slice(0, entity.offset), text.slice(entity.offset + entity.length)];
    if (entity === command) text = verb + after;
    else if (namesSelf(entity)) text = before + after.replace(/^[,:]? ?/, '');
  }
  // The address of a link with a label is not in the text.
  const links = entities.flatMap((entity) => (entity.type === 'text_link' ? [`${wordOf(entity)}: ${entity.url}`] : []));
  return { text: [text.trim(), ...links].join('\n'), addressee: command || entities.some(namesSelf) ? 'self' : null };
}

function picturesOf({ photo = [], document }: Raw): ChatFile[] {
  if (document && isPicture(document.mime_type))
    return [{ id: document.file_id, name: document.file_name ?? 'picture' }];
  const sizes = photo.toSorted((a, b) => b.width * b.height - a.width * a.height);
  const largest = sizes.find(({ file_size = 0 }) => file_size <= MAX_IMAGE_BYTES) ?? sizes[0];
  return largest ? [{ id: largest.file_id, name: 'photo.jpg' }] : [];
}
