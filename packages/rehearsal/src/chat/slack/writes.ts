import { z } from 'zod';
import { unpacked } from '../service.ts';
import { flag, type Method, read } from './arguments.ts';
import { blocksSchema, readBlocks } from './blocks.ts';
import { pingsIn, shownText } from './markup.ts';
import type { SlackChannel } from './types.ts';
import { APP, BOT, BOT_USER, refusal, type Workspace } from './workspace.ts';

/** Slack cuts a longer text without a word, which is no better than a refusal. */
const MAX_TEXT = 40_000;
/** Slack names no figure. People report the refusal from about here. */
const MAX_BLOCKS_TEXT = 13_000;

const POST = {
  channel: z.string(),
  text: z.string().default(''),
  blocks: z.unknown().optional(),
  thread_ts: z.string().optional(),
  metadata: z.preprocess(unpacked, z.object({ event_type: z.string(), event_payload: z.looseObject({}) })).optional(),
  parse: z.enum(['none', 'full']).optional(),
  mrkdwn: flag,
  link_names: flag,
  unfurl_links: flag,
  unfurl_media: flag,
  reply_broadcast: flag,
};

export const WRITES: Record<string, Method> = {
  'conversations.open'(workspace, args): object {
    workspace.demand('im:write');
    const { users } = read(args, { users: z.string(), return_im: flag });
    if (!workspace.users.has(users)) throw refusal('user_not_found');
    return { channel: { id: workspace.directChannel(users).id } };
  },
  'chat.postMessage'(workspace, args): object {
    workspace.demand('chat:write');
    const { text, thread_ts, metadata, ...post } = read(args, POST);
    const channel = writable(workspace, post.channel).id;
    const blocks = blocksSchema.safeParse(unpacked(post.blocks ?? [])).data;
    if (!blocks) throw refusal('invalid_blocks');
    if (text.trim() === '' && blocks.length === 0) throw refusal('no_text');
    if (text.length > MAX_TEXT) throw refusal('msg_too_long');
    const { shown, pinged } = readBlocks(blocks, workspace.users);
    if (shown.length > MAX_BLOCKS_TEXT) throw refusal('msg_blocks_too_long');

    // A reply to a message that is gone lands in the channel.
    const root = thread_ts ? workspace.rootOf(channel, thread_ts) : undefined;
    const subtype = root && post.reply_broadcast ? 'thread_broadcast' : undefined;
    const message = workspace.add({
      channel,
      ts: workspace.nextTs(),
      thread: root?.ts ?? null,
      user: BOT_USER,
      own: true,
      text,
      shown: blocks.length > 0 ? shown : shownText(text, workspace.users),
      pinged: [...new Set([...pinged, ...pingsIn(text, post.link_names === true || post.parse === 'full')])],
      reactions: [],
      files: [],
      extra: { bot_id: BOT, app_id: APP, subtype, metadata, blocks: blocks.length > 0 ? blocks : undefined },
    });
    return { channel, ts: message.ts, message: workspace.shape(message) };
  },
  'reactions.add'(workspace, args): object {
    workspace.demand('reactions:write');
    const { channel, timestamp, name } = read(args, { channel: z.string(), timestamp: z.string(), name: z.string() });
    const message = workspace.find(writable(workspace, channel).id, timestamp);
    if (!message) throw refusal('message_not_found');
    if (!/^[a-z\d_+-]+$/.test(name)) throw refusal('invalid_name');
    if (message.reactions.includes(name)) throw refusal('already_reacted');
    message.reactions.push(name);
    return {};
  },
};

function writable(workspace: Workspace, id: string): SlackChannel {
  const channel = workspace.users.has(id) ? workspace.directChannel(id) : workspace.joined(id);
  if (channel.archived) throw refusal('is_archived');
  return channel;
}
