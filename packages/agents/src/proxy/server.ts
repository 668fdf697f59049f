import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { addUsage, messageOf, NO_USAGE, type Usage } from '@slipway/core';
import { SERVICE_ADDRESS } from '@slipway/workspace';
import type { EngineError } from '../engine/errors.ts';
import { type Admitted, admit } from './admission.ts';
import { checkEndpoint, type Endpoint, hideKey } from './endpoint.ts';
import { providerFault } from './faults.ts';
import { Meter } from './meter.ts';
import { relay } from './relay.ts';

/** An engine needs two or three. */
const MAX_CONNECTIONS = 32;
/** A provider that has never answered is more likely a wrong address than an outage. */
const FIRST_CONTACT_TRIES = 3;

export interface KeyProxy {
  url: string;
  /** Made up for this run, and good only here. */
  key: string;
  usage(): Usage;
  /** What went wrong with the latest request, if anything did. It is told once. */
  takeFault(): EngineError | undefined;
  close(): Promise<void>;
}

/** Serves the Messages API on loopback, and adds the real key on the way out. */
export async function startProxy(given: Endpoint): Promise<KeyProxy> {
  const endpoint = checkEndpoint(given);
  const runKey = `slipway-run-${randomBytes(16).toString('hex')}`;
  const meters: Meter[] = [];
  let fault: EngineError | undefined;
  let hasAnswered = false;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const verdict = await admit(request, runKey);
    if ('reason' in verdict) return sendError(response, verdict.status, verdict.reason, false);

    const meter = new Meter();
    meters.push(meter);
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    fault = undefined;
    try {
      const reply = await forward(verdict, endpoint, gone.signal);
      hasAnswered = true;
      fault = await relay(reply, response, endpoint.key, meter);
    } catch (error) {
      if (gone.signal.aborted) return;
      // fetch says only that it failed, and keeps the reason in `cause`.
      const reason = messageOf(error instanceof Error && error.cause ? error.cause : error);
      fault = providerFault('unreachable', hideKey(`${new URL(endpoint.url).origin}: ${reason}`, endpoint.key));
      if (response.headersSent) response.destroy();
      else sendError(response, 502, fault.message, hasAnswered || meters.length < FIRST_CONTACT_TRIES);
    }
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
    usage: (): Usage => meters.map((meter) => meter.usage()).reduce(addUsage, NO_USAGE),
    takeFault(): EngineError | undefined {
      const taken = fault;
      fault = undefined;
      return taken;
    },
    close(): Promise<void> {
      return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
    },
  };
}

function forward({ path, headers, body }: Admitted, endpoint: Endpoint, signal: AbortSignal): Promise<Response> {
  return fetch(endpoint.url + path, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json', 'x-api-key': endpoint.key },
    body,
    signal,
    // Following one would hand the key to whichever host it names.
    redirect: 'manual',
  });
}

function sendError(response: ServerResponse, status: number, message: string, retry: boolean): void {
  const type = status < 500 ? 'invalid_request_error' : 'api_error';
  response.writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(retry) });
  response.end(JSON.stringify({ type: 'error', error: { type, message } }));
}
