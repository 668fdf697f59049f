import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { get, send } from '../../../src/live/app/http.ts';

const PATIENT = 60_000;

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test('follows a redirect on the app, unless it is the answer that is wanted', async () => {
  const origin = await serve(({ url, method }, response) =>
    url === '/new' ? response.end(method) : response.writeHead(303, { location: '/new' }).end(),
  );
  const post = { ...get('/old'), method: 'post', body: '{}' } as const;

  expect(await send(origin, post, PATIENT)).toEqual({ status: 200, body: 'GET' });
  expect(await send(origin, { ...post, status: 303 }, PATIENT)).toMatchObject({ status: 303 });
});

test('sends nothing off the app', async () => {
  let reached = false;
  const other = await serve((_, response) => {
    reached = true;
    response.end();
  });
  const origin = await serve((_, response) => response.writeHead(302, { location: other }).end());

  expect(await send(origin, get('/'), PATIENT)).toMatchObject({ status: 302 });
  expect(await send(origin, get(other.slice('http:'.length)), PATIENT)).toHaveProperty('problem');
  expect(reached).toBe(false);
});

test('bounds redirects, size and time', async () => {
  const origin = await serve(({ url }, response) => {
    if (url === '/loop') response.writeHead(302, { location: url }).end();
    else response.write(url === '/huge' ? Buffer.alloc(6_000_000) : 'and never the rest');
  });

  expect(await send(origin, get('/loop'), PATIENT)).toEqual({ problem: 'the app redirected it more than 10 times' });
  expect(await send(origin, get('/huge'), PATIENT)).toHaveProperty('body.length', 5_000_000);
  expect(await send(origin, get('/slow'), 200)).toEqual({ problem: 'it took more than 0.2 s' });
});
