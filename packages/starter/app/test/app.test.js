import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { createApp } from '../src/app.js';
import { emptyList } from './empty-list.js';

/** Starts the app for one test, and returns a function that sends it a request. */
async function start(t) {
  const server = createApp({ commit: 'abc123', list: emptyList() }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close());
  return (method, path, body) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { method, body });
}

test('health shows the commit', async (t) => {
  const send = await start(t);
  assert.deepEqual(await (await send('GET', '/health')).json(), { status: 'ok', commit: 'abc123' });
});

test('the page is served', async (t) => {
  const send = await start(t);
  assert.match(await (await send('GET', '/')).text(), /<h1>Basket<\/h1>/);
});

test('the API adds, ticks off and removes an item', async (t) => {
  const send = await start(t);
  const items = async () => (await send('GET', '/api/items')).json();

  const milk = await (await send('POST', '/api/items', '{"name":"Milk"}')).json();
  await send('PATCH', `/api/items/${milk.id}`, '{"bought":true}');
  assert.deepEqual(await items(), [{ ...milk, name: 'Milk', bought: true }]);

  await send('DELETE', `/api/items/${milk.id}`);
  assert.deepEqual(await items(), []);
});

test('a faulty request is told what to do', async (t) => {
  const send = await start(t);
  const response = await send('POST', '/api/items', 'Milk');
  assert.deepEqual([response.status, await response.json()], [400, { error: 'Send the body as JSON.' }]);
  assert.equal((await send('DELETE', '/api/items/7')).status, 404);
});
