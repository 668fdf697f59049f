import { argumentsOf, Refused, type Reply, startService, type Visit } from '../service.ts';
import type { ChatCall, ChatFault, ChatOptions } from '../types.ts';
import { shownText } from './markup.ts';
import { READS } from './reads.ts';
import { Sockets } from './sockets.ts';
import type { SlackMessage, SlackStandIn } from './types.ts';
import { BOT_USER, refusal, TEAM, Workspace } from './workspace.ts';
import { WRITES } from './writes.ts';

const METHODS = new Map(Object.entries({ ...READS, ...WRITES }));
const SOCKET_METHOD = 'apps.connections.open';

export async function startSlack({ now = Date.now }: ChatOptions = {}): Promise<SlackStandIn> {
  const workspace = new Workspace(now);
  const sockets = new Sockets(workspace);

  function call({ method, args: { token: given, ...args } }: Omit<ChatCall, 'error'>, visit: Visit): object {
    const handler = METHODS.get(method);
    if (!handler && method !== SOCKET_METHOD) throw refusal('unknown_method', { req_method: method });
    const token = bearerOf(visit) ?? given;
    if (!token) throw refusal('not_authed');
    if (token !== workspace.token && token !== workspace.appToken) throw refusal('invalid_auth');
    if (token !== (handler ? workspace.token : workspace.appToken)) throw refusal('not_allowed_token_type');
    if (!handler) return { url: sockets.invite() };

    const before = new Set(workspace.messages);
    const result = handler(workspace, args);
    for (const message of workspace.messages) if (!before.has(message)) sockets.announce(message);
    return result;
  }

  const { origin, server, close, ...shared } = await startService({
    read: (visit) => ({
      method: visit.url.pathname.startsWith('/files-pri/') ? 'download' : visit.url.pathname.replace('/api/', ''),
      args: argumentsOf(visit),
    }),
    answer(request, visit): Reply {
      if (request.method === 'download') return download(workspace, visit);
      try {
        const headers = { 'x-oauth-scopes': [...workspace.scopes].join(',') };
        return { status: 200, headers, body: { ok: true, ...call(request, visit) } };
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        return { status: 200, error: error.message, body: { ok: false, error: error.message, ...error.details } };
      }
    },
    refuse,
  });
  workspace.origin = origin;
  sockets.attach(server);

  return {
    ...shared,
    url: `${origin}/api/`,
    token: workspace.token,
    appToken: workspace.appToken,
    botUser: BOT_USER,
    channel: workspace.general,
    scopes: workspace.scopes,
    channels: workspace.channels,
    messages: workspace.messages,
    envelopes: sockets.envelopes,
    get connections(): number {
      return sockets.open.length;
    },
    get pageSize(): number {
      return workspace.pageSize;
    },
    set pageSize(size: number) {
      workspace.pageSize = size;
    },
    addChannel: (channel): string => workspace.addChannel(channel).id,
    addUser: (id, name = id.toLowerCase()): void => void workspace.users.set(id, name),
    write(writing): SlackMessage {
      const message = workspace.write(writing);
      if (!writing.silent) sockets.announce(message);
      return message;
    },
    edit(message, text): void {
      const [previous_message, ts] = [workspace.shape(message), workspace.nextTs()];
      const extra = { ...message.extra, edited: { user: message.user, ts } };
      Object.assign(message, { text, shown: shownText(text, workspace.users), extra });
      const change = { subtype: 'message_changed', hidden: true, ts, previous_message };
      sockets.announce(message, 0, { ...change, message: workspace.shape(message) });
    },
    remove(message): void {
      const change = { subtype: 'message_deleted', hidden: true, ts: workspace.nextTs(), deleted_ts: message.ts };
      sockets.announce(message, 0, { ...change, previous_message: workspace.shape(message) });
      const text = 'This message was deleted.';
      const tombstone = { user: 'USLACKBOT', text, shown: text, files: [], extra: { subtype: 'tombstone' } };
      if (workspace.repliesTo(message).length > 0) Object.assign(message, tombstone);
      else workspace.messages.splice(workspace.messages.indexOf(message), 1);
    },
    redeliver: (message): void => sockets.announce(message, 1),
    disconnect: (reason = 'refresh_requested'): void => sockets.disconnect(reason),
    close(): Promise<void> {
      sockets.disconnect('drop');
      return close();
    },
  };
}

function bearerOf({ request }: Visit): string | undefined {
  return /^Bearer (.+)$/.exec(request.headers.authorization ?? '')?.[1];
}

/** Without the right, Slack serves its sign-in page, and calls that a success. */
function download(workspace: Workspace, visit: Visit): Reply {
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  if (bearerOf(visit) !== workspace.token || !workspace.scopes.has('files:read'))
    return { status: 200, headers, error: 'not_authed', body: '<!DOCTYPE html><title>Sign in</title>' };
  const files = workspace.messages.flatMap((message) => message.files);
  const file = files.find(({ id }) => visit.url.pathname.startsWith(`/files-pri/${TEAM}-${id}/`));
  if (!file) return { status: 404, headers, error: 'file_not_found', body: '<!DOCTYPE html><title>Not found</title>' };
  return { status: 200, headers: { 'content-type': file.type }, body: file.content };
}

function refuse({ retryAfter, status = retryAfter === undefined ? 200 : 429, ...fault }: ChatFault): Reply {
  const error = fault.error ?? (status === 429 ? 'ratelimited' : 'internal_error');
  return { status, error, body: { ok: false, error } };
}
