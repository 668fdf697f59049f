import type { ServerResponse } from 'node:http';
import { messageOf, NO_USAGE, type Usage } from '@slipway/core';
import { type Dispatcher, getGlobalDispatcher } from 'undici';
import type { EngineError } from '../engine/errors.ts';
import type { Admitted } from './admission.ts';
import { addressOf, type Endpoint, hideKey, withKey } from './endpoint.ts';
import { faultIn, providerFault } from './faults.ts';
import type { Format } from './formats/format.ts';
import { Meter } from './meter.ts';
import { relay, sendError } from './relay.ts';
import { Watch } from './watch.ts';

/** Claude Code gives up at once if it is told to wait longer. */
const LONGEST_TOLD_SECONDS = 60;
/** Codex gives up at once on a rate limit that names no wait. Its five retries then outlast a limit by the minute. */
const USUAL_WAIT_SECONDS = 15;

export interface Line {
  endpoint: Endpoint;
  format: Format;
  watch: Watch;
}

/** Takes one request to the provider and its reply back, and returns what that used. */
export async function exchange(
  line: Line,
  request: Admitted,
  response: ServerResponse,
  gone: AbortSignal,
): Promise<Usage> {
  const { endpoint, format } = line;
  const isCounting = request.path.includes('/count_tokens');
  // An engine can do without a count, and many a gateway has no route for it. So its failures decide nothing.
  const watch = isCounting ? new Watch() : line.watch;
  const meter = new Meter(format, request.body);
  let reply: Response | undefined;
  let fault: EngineError | undefined;

  function read(from: Response, text: string): void {
    watch.heard(true);
    if (from.ok) meter.read(text);
    if (fault) return;
    fault = faultIn(from, text, endpoint);
    if (!fault) return;
    watch.note(fault, from.headers.get('x-should-retry') === 'false');
    if (response.headersSent) return;
    if (watch.fatal.aborted || fault.kind === 'refused') response.setHeader('x-should-retry', 'false');
    else if (endpoint.api === 'messages' && (fault.seconds ?? 0) > LONGEST_TOLD_SECONDS) {
      response.setHeader('retry-after', LONGEST_TOLD_SECONDS).removeHeader('retry-after-ms');
    } else if (endpoint.api === 'responses' && from.status === 429 && !from.headers.has('retry-after')) {
      response.setHeader('retry-after', fault.seconds ?? USUAL_WAIT_SECONDS);
    }
  }

  let hasLeft = false;
  try {
    watch.waiting();
    reply = await forward(request, endpoint, gone);
    watch.answered();
    await relay(reply, response, endpoint.key, read.bind(null, reply));
  } catch (error) {
    hasLeft = gone.aborted;
    if (!hasLeft && !fault) {
      // fetch says only that it failed, and keeps the reason in `cause`.
      const reason = messageOf(error instanceof Error && error.cause ? error.cause : error);
      const detail = hideKey(`${new URL(endpoint.url).origin}: ${reason}`, endpoint.key);
      fault = providerFault('unreachable', detail, endpoint);
      watch.note(fault);
    }
    if (fault && !response.headersSent) sendError(response, 502, fault.message, !watch.fatal.aborted);
    else response.destroy();
  }
  if (!fault && reply?.ok) watch.note(undefined);
  // An engine may hang up as soon as it has what it needs, and then run a long command.
  if (reply && fault?.kind !== 'unreachable') watch.heard(false);

  if (isCounting || reply?.ok === false) return NO_USAGE;
  if (fault) return meter.usage('failed', endpoint.prices);
  return meter.usage(hasLeft ? 'left' : 'whole', endpoint.prices);
}

function forward({ path, headers, body }: Admitted, endpoint: Endpoint, signal: AbortSignal): Promise<Response> {
  return fetch(addressOf(endpoint, path), {
    method: 'POST',
    headers: withKey({ ...headers, 'content-type': 'application/json' }, endpoint),
    // Written anew, so that the provider cannot read a repeated key otherwise than we did.
    body: JSON.stringify(body),
    signal,
    // Following one would hand the key to whichever host it names.
    redirect: 'manual',
    // Node's types are those of its own copy of undici.
    dispatcher: patient() as unknown as NonNullable<RequestInit['dispatcher']>,
  });
}

/** Left to itself, fetch hangs up after five silent minutes, on a reply that the provider goes on to bill. */
function patient(): Dispatcher {
  return getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
}
