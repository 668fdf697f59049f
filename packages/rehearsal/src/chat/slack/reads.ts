import { z } from 'zod';
import { flag, type Method, PAGING, pageOf, read } from './arguments.ts';
import type { SlackChannel, SlackMessage } from './types.ts';
import { BOT, BOT_USER, refusal, SCOPE_FAMILY, TEAM, type Workspace } from './workspace.ts';

const SPAN = {
  ...PAGING,
  channel: z.string(),
  oldest: z.coerce.string().optional(),
  latest: z.coerce.string().optional(),
  inclusive: flag,
  include_all_metadata: flag,
};
type Span = z.output<z.ZodObject<typeof SPAN>>;

export const READS: Record<string, Method> = {
  'auth.test': ({ origin }) => ({
    url: `${origin}/`,
    team: 'Rehearsal',
    team_id: TEAM,
    user: 'slipway',
    user_id: BOT_USER,
    bot_id: BOT,
  }),
  'users.info'(workspace, args): object {
    workspace.demand('users:read');
    const { user: id } = read(args, { user: z.string() });
    const name = workspace.users.get(id);
    if (name === undefined) throw refusal('user_not_found');
    const profile = { display_name: name, real_name: name };
    return { user: { id, team_id: TEAM, name, real_name: name, profile, deleted: false, is_bot: id === BOT_USER } };
  },
  'users.conversations': (workspace, args) => list(workspace, args, ({ member }) => member),
  'conversations.list': (workspace, args) =>
    list(workspace, args, ({ member, type }) => member || type === 'public_channel'),
  'conversations.info'(workspace, args): object {
    const channel = workspace.channel(read(args, { channel: z.string() }).channel);
    workspace.demand(`${SCOPE_FAMILY[channel.type]}:read`);
    return { channel: channelShape(channel) };
  },
  'conversations.history'(workspace, args): object {
    const span = read(args, SPAN);
    const { id } = readable(workspace, span.channel);
    const isListed = ({ channel, thread, extra }: SlackMessage): boolean =>
      channel === id && (!thread || extra.subtype === 'thread_broadcast');
    const messages = within(workspace.messages.filter(isListed), span).reverse();
    const { page, ...more } = pageOf(workspace, messages, ({ ts }) => ts, span);
    return { messages: shapes(workspace, page, span), ...more };
  },
  /** The thread's first message leads every page, whatever the span. */
  'conversations.replies'(workspace, args): object {
    const span = read(args, { ...SPAN, ts: z.string() });
    const first = workspace.find(readable(workspace, span.channel).id, span.ts);
    if (!first) throw refusal('thread_not_found');
    const { page, ...more } = pageOf(workspace, within(workspace.repliesTo(first), span), ({ ts }) => ts, span);
    return { messages: shapes(workspace, [first, ...page], span), ...more };
  },
};

function list(workspace: Workspace, args: unknown, isListed: (channel: SlackChannel) => boolean): object {
  const query = read(args, { ...PAGING, types: z.string().default('public_channel'), exclude_archived: flag });
  const types = query.types.split(',').map((type) => type.trim());
  for (const type of types) {
    const family = Object.entries(SCOPE_FAMILY).find(([known]) => known === type)?.[1];
    if (!family) throw refusal('invalid_types');
    workspace.demand(`${family}:read`);
  }
  const channels = workspace.channels.filter(
    (channel) => isListed(channel) && types.includes(channel.type) && !(query.exclude_archived && channel.archived),
  );
  const { page, response_metadata } = pageOf(workspace, channels, ({ id }) => id, query);
  return { channels: page.map(channelShape), response_metadata };
}

function channelShape({ id, type, name, member, archived, user }: SlackChannel): Record<string, unknown> {
  if (type === 'im') return { id, is_im: true, is_archived: archived, user, is_user_deleted: false };
  const kind = { is_channel: true, is_im: false, is_mpim: type === 'mpim', is_private: type !== 'public_channel' };
  return { id, name, ...kind, is_member: member, is_archived: archived };
}

function readable(workspace: Workspace, id: string): SlackChannel {
  workspace.demand(`${SCOPE_FAMILY[workspace.channel(id).type]}:history`);
  return workspace.joined(id);
}

function within(messages: SlackMessage[], { oldest, latest, inclusive }: Span): SlackMessage[] {
  const from = oldest ? microseconds(oldest, 'invalid_ts_oldest') : 0;
  const to = latest ? microseconds(latest, 'invalid_ts_latest') : Number.POSITIVE_INFINITY;
  return messages.filter(({ ts }) => {
    const at = microseconds(ts, 'invalid_ts');
    return inclusive ? from <= at && at <= to : from < at && at < to;
  });
}

function microseconds(ts: string, error: string): number {
  const [, seconds, fraction = ''] = /^(\d{1,10})(?:\.(\d{1,6}))?$/.exec(ts) ?? [];
  if (!seconds) throw refusal(error);
  return Number(seconds + fraction.padEnd(6, '0'));
}

function shapes(workspace: Workspace, messages: SlackMessage[], span: Span): Record<string, unknown>[] {
  return messages.map((message) => ({
    ...workspace.shape(message),
    ...(!span.include_all_metadata && { metadata: undefined }),
  }));
}
