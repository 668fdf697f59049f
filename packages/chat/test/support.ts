import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inspect } from 'node:util';
import type { Address, Note } from '@slipway/core';
import { expect, onTestFinished } from 'vitest';
import { startSlack, startTelegram } from '../../rehearsal/src/chat/index.ts';
import { ChatError, type Messenger, openSlack, openTelegram } from '../src/index.ts';

export const PICTURE = { name: 'screen shot.png', content: Buffer.from('\x89PNG, more or less') };

export async function withSlack() {
  const service = await startSlack();
  onTestFinished(service.close);
  const warnings: string[] = [];
  const slack = openSlack({ token: service.token, url: service.url, warn: (text) => void warnings.push(text) });
  const to: Address = { service: 'slack', channel: service.channel, thread: null };
  return { service, slack, to, warnings };
}

export const PERSON = 4242;

export async function withTelegram() {
  const service = await startTelegram();
  onTestFinished(service.close);
  service.addUser(PERSON);
  const account = { token: service.token, url: service.url };
  const to: Address = { service: 'telegram', channel: String(PERSON), thread: null };
  return { service, account, telegram: openTelegram(account), to };
}

/** For the answers that only a proxy or a broken server gives. Returns its origin. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function sendAll(messenger: Messenger, to: Address, note: Note): Promise<void> {
  for (const part of messenger.split(note)) await messenger.send(to, part);
}

/** The `ChatError` that it fails with, which must hold none of the secrets, however it is printed. */
export async function failure(request: Promise<unknown>, ...secrets: string[]): Promise<ChatError> {
  const error = await request.then(
    () => 'It did not fail.',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(ChatError);
  for (const secret of secrets) expect(inspect(error, { depth: null })).not.toContain(secret);
  return error;
}
