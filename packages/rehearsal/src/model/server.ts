import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { messageOf } from '@slipway/core';
import { Player } from './player.ts';
import { readRequest } from './request.ts';
import type { ModelOptions, ScriptedModel } from './types.ts';
import { sendError, sendReply } from './wire.ts';

/** Serves the Messages API on loopback, and answers from the scripts. */
export async function startModel(options: ModelOptions): Promise<ScriptedModel> {
  const key = `scripted-key-${randomBytes(16).toString('hex')}`;
  const player = new Player(options);
  const lastSizes = new Map<string, number>();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.headers['x-api-key'] !== key) return sendError(response, 401, 'The scripted model has another key.');
    if (request.method !== 'POST' || request.url?.split('?')[0] !== '/v1/messages') {
      return sendError(response, 404, 'The scripted model serves only POST /v1/messages.');
    }
    const body = await text(request);
    const standing = readRequest(body);
    const session = String(request.headers['x-claude-code-session-id']);
    const move = player.next(session, standing);
    if (move === 'hang') return;
    if ('status' in move) return sendError(response, move.status, 'The script asks for this error.');

    const sizes = { requestBytes: body.length, cachedBytes: lastSizes.get(session) ?? 0 };
    lastSizes.set(session, body.length);
    sendReply(response, move, { model: standing.model, stream: standing.stream, ...sizes });
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error: unknown) => sendError(response, 400, messageOf(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    key,
    prompts: player.prompts,
    close(): Promise<void> {
      return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
    },
  };
}
