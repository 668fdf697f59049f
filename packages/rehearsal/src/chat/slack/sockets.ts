/** Socket Mode: events go out in envelopes, each over one of the open connections. */
import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { unpacked } from '../service.ts';
import type { SlackEnvelope, SlackMessage } from './types.ts';
import { APP, BOT_USER, SCOPE_FAMILY, TEAM, type Workspace } from './workspace.ts';

const MAX_CONNECTIONS = 10;
const MAX_RETRIES = 3;
const ACKNOWLEDGE_MS = 3000;
const PING_MS = 10_000;
const acknowledgementSchema = z.object({ envelope_id: z.string() });

type SlackEvent = Pick<SlackEnvelope, 'type' | 'channel' | 'ts'> & Record<string, unknown>;

export class Sockets {
  readonly envelopes: SlackEnvelope[] = [];
  readonly #workspace: Workspace;
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #tickets = new Set<string>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get open(): WebSocket[] {
    return [...this.#server.clients].filter((socket) => socket.readyState === socket.OPEN);
  }

  /** The address works once. */
  invite(): string {
    const path = `/link/?ticket=${randomUUID()}&app_id=${APP}`;
    this.#tickets.add(path);
    return this.#workspace.origin.replace('http', 'ws') + path;
  }

  attach(server: Server): void {
    server.on('upgrade', (request, stream, head) => {
      if (this.#tickets.delete(request.url ?? '') && this.open.length < MAX_CONNECTIONS)
        this.#server.handleUpgrade(request, stream, head, (socket) => this.#greet(socket));
      else stream.end('HTTP/1.1 401 Unauthorized\r\n\r\n');
    });
  }

  /** A mention in a channel is two events. `change` is laid over the first, and stands for the second. */
  announce(message: SlackMessage, attempt = 0, change?: Record<string, unknown>): void {
    const { scopes, channels } = this.#workspace;
    const { channel, ts } = message;
    const place = channels.find(({ id }) => id === channel);
    if (!place?.member) return;
    const family = SCOPE_FAMILY[place.type];
    const event = { ...(change ?? this.#workspace.shape(message)), channel, event_ts: ts };
    const details = {
      channel_type: family.replace(/s$/, ''),
      ...(message.files.length > 0 && { subtype: 'file_share' }),
    };
    if (scopes.has(`${family}:history`)) this.#send({ ts, ...details, ...event, type: 'message' }, attempt);
    if (!change && place.type !== 'im' && message.pinged.includes(BOT_USER) && scopes.has('app_mentions:read'))
      this.#send({ ...event, ts, type: 'app_mention' }, attempt);
  }

  disconnect(reason: string): void {
    for (const socket of this.#server.clients) {
      if (reason === 'drop') socket.terminate();
      else socket.send(JSON.stringify({ type: 'disconnect', reason }), () => socket.close());
    }
  }

  #greet(socket: WebSocket): void {
    const pings = setInterval(() => socket.ping(), PING_MS).unref();
    socket.on('close', () => clearInterval(pings));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      const id = acknowledgementSchema.safeParse(unpacked(String(data))).data?.envelope_id;
      for (const envelope of this.envelopes) envelope.acknowledged ||= envelope.id === id;
    });
    socket.send(JSON.stringify({ type: 'hello', num_connections: this.open.length, connection_info: { app_id: APP } }));
  }

  #send(event: SlackEvent, attempt: number): void {
    const socket = this.open[this.envelopes.length % this.open.length];
    if (!socket) return;
    const { type, channel, ts } = event;
    const eventId = `Ev${String(this.envelopes.length + 1).padStart(9, '0')}`;
    const envelope = { id: randomUUID(), eventId, type, channel, ts, attempt, acknowledged: false };
    this.envelopes.push(envelope);
    const payload = {
      type: 'event_callback',
      team_id: TEAM,
      api_app_id: APP,
      event_id: eventId,
      event_time: Math.floor(Number(ts)),
      authorizations: [{ team_id: TEAM, user_id: BOT_USER, is_bot: true }],
      event,
    };
    const retry = { retry_attempt: attempt, retry_reason: attempt > 0 ? 'timeout' : '' };
    socket.send(
      JSON.stringify({
        type: 'events_api',
        envelope_id: envelope.id,
        accepts_response_payload: false,
        ...retry,
        payload,
      }),
    );
    setTimeout(() => {
      if (!envelope.acknowledged && attempt < MAX_RETRIES) this.#send(event, attempt + 1);
    }, ACKNOWLEDGE_MS).unref();
  }
}
