import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type AlarmSource, messageOf, UserError } from '@slipway/core';
import { log } from '../log.ts';
import { Allowance } from '../pace.ts';
import type { Relay } from '../relay.ts';
import { type Receiver, receiverFor } from './alarms.ts';
import { type Door, Refusal } from './door.ts';

const LARGEST_BODY = 1024 * 1024;
const MOST_CONNECTIONS = 128;
const TIMEOUTS = { headersTimeout: 5000, requestTimeout: 10_000, connectionsCheckingInterval: 1000 };
/** Past this, strangers get no reason and no line in the log. */
const REFUSALS = { burst: 30, interval: 2000 };

export interface PortSettings {
  host: string;
  port: number;
  doors: ReadonlyMap<AlarmSource, Door>;
}

export async function openPort({ host, port, doors }: PortSettings, relay: Pick<Relay, 'pass'>): Promise<Server> {
  const receivers = new Map<string, Receiver>();
  for (const [source, door] of doors) receivers.set(`/alarms/${source}`, receiverFor(source, door, relay));
  const refusals = new Allowance(REFUSALS);

  async function answer(request: IncomingMessage): Promise<[number, string]> {
    const path = (request.url ?? '').replace(/\/?(\?.*)?$/s, '').toLowerCase();
    const receive = receivers.get(path);
    if (!receive) return [404, 'There is nothing here.'];
    if (request.method !== 'POST' && request.method !== 'PUT') return [405, 'Send a POST.'];
    try {
      const outcome = await receive({ headers: request.headers, bytes: await bodyOf(request) });
      log(`${path}: ${outcome}`);
      return [200, outcome];
    } catch (error) {
      // No request may end the listener. Another error's message could quote the request.
      const kind = error instanceof Error ? error.name : typeof error;
      const { status, message } =
        error instanceof Refusal ? error : new Refusal(500, `It could not be read (${kind}).`);
      if (!refusals.take()) return [status >= 500 ? status : 429, 'Too many requests are refused.'];
      log(`${path}: ${status}. ${message}`);
      return [status, message];
    }
  }

  const server = createServer(TIMEOUTS, (request, response) => {
    void answer(request).then(([status, text]) => {
      response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' }).end(`${text}\n`);
    });
  });
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
    throw new UserError(`The port did not open (${messageOf(cause)}). Choose another with --port and --host.`);
  });
  const bound = server.address() as AddressInfo;
  log(`Taking webhooks on ${bound.address} port ${bound.port}, at ${[...receivers.keys()].join(', ')}.`);
  return server;
}

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LARGEST_BODY) throw new Refusal(413, 'The body is larger than 1 MB. Send fewer alerts at once.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
