import { expect, onTestFinished, test } from 'vitest';
import { startNtfy } from '../../src/chat/index.ts';

test('ntfy takes 4,096 bytes from whoever may publish, as text or as JSON', async () => {
  const ntfy = await startNtfy();
  onTestFinished(() => ntfy.close());
  const bearer = { authorization: `Bearer ${ntfy.token}` };
  const post = async (body: string, headers = {}, url = ntfy.url) =>
    (await fetch(url, { method: 'POST', body, headers })).status;

  expect(await post('Hi')).toBe(403);
  expect(await post('Hi', { authorization: 'Bearer tk_other' })).toBe(401);
  expect(await post('é'.repeat(2049), bearer)).toBe(400);
  expect(await post('Hi', { ...bearer, priority: 'soon' })).toBe(400);
  expect(await post('Hi', bearer, `${ntfy.url}/more`)).toBe(404);
  expect(await post('é'.repeat(2048), { ...bearer, title: 'News' })).toBe(200);
  ntfy.open = true;
  expect(await post(JSON.stringify({ topic: 'slipway', message: 'Hi' }), {}, new URL(ntfy.url).origin)).toBe(200);
  expect(ntfy.messages).toMatchObject([{ title: 'News' }, { topic: 'slipway', text: 'Hi' }]);
});
