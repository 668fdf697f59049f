import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Api, addUsage, messageOf, NO_USAGE, Postponed, type Purse, type Usage, wireName } from '@slipway/core';
import { SERVICE_ADDRESS } from '@slipway/workspace';
import { type Admitted, admit } from './admission.ts';
import type { Endpoint } from './endpoint.ts';
import { exchange } from './exchange.ts';
import type { Format } from './formats/format.ts';
import { messages } from './formats/messages.ts';
import { chat, responses } from './formats/openai.ts';
import { sendError } from './relay.ts';
import { type Fault, Watch } from './watch.ts';

/** An engine needs two or three. */
const MAX_CONNECTIONS = 32;

const FORMATS: Record<Api, Format> = { messages, responses, chat };

export interface KeyProxy {
  /** Without /v1, whatever the API. */
  url: string;
  /** Made up for this run, and good only here. */
  key: string;
  usage(): Usage;
  /** What went wrong with the latest request, if anything did. It is told once, and `fatal` then starts anew. */
  takeFault(): Fault | undefined;
  /** Aborts on a bad key, a spent quota, an empty purse, or a provider that stays down. No request goes on after that. */
  readonly fatal: AbortSignal;
  /** How long the provider has said nothing to a request that waits. */
  silentMs(): number;
  /** Afterwards, `usage` also has the request that was under way. */
  close(): Promise<void>;
}

/** Serves one model on loopback, in its provider's API, and adds the real key on the way out. */
export async function startProxy(endpoint: Endpoint, purse: Purse, model: string): Promise<KeyProxy> {
  const format = FORMATS[endpoint.api];
  const runKey = `slipway-run-${randomBytes(16).toString('hex')}`;
  const terms = { runKey, format, model: wireName(model) };
  const watch = new Watch();
  let used = NO_USAGE;
  let queue: Promise<unknown> = Promise.resolve();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    const verdict = await admit(request, terms);
    if ('reason' in verdict) return sendError(response, verdict.status, verdict.reason, false);
    // One at a time, so that each is paid for before the next is let through.
    const turn = queue.then(() => pass(verdict, response, gone.signal));
    queue = Promise.allSettled([turn]);
    await turn;
  }

  async function pass(request: Admitted, response: ServerResponse, gone: AbortSignal): Promise<void> {
    if (gone.aborted) return;
    const lack = purse.lack();
    if (lack) watch.note(new Postponed(lack));
    if (watch.fatal.aborted) return sendError(response, 400, messageOf(watch.fatal.reason), false);
    const usage = await exchange({ endpoint, format, watch }, request, response, gone);
    used = addUsage(used, usage);
    purse.pay(usage);
  }

  const server = createServer((request, response) => {
    // A request that breaks off half-way leaves nobody to answer.
    serve(request, response).catch(() => response.destroy());
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(0, SERVICE_ADDRESS), 'listening');

  return {
    url: `http://${SERVICE_ADDRESS}:${(server.address() as AddressInfo).port}`,
    key: runKey,
    usage: (): Usage => used,
    takeFault: (): Fault | undefined => watch.take(),
    silentMs: (): number => watch.silentMs(),
    get fatal(): AbortSignal {
      return watch.fatal;
    },
    async close(): Promise<void> {
      await new Promise((resolve) => server.close(resolve).closeAllConnections());
      await queue;
    },
  };
}
