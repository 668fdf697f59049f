import { expect, test } from 'vitest';
import { REPO, setUp } from './harness.ts';

const ISSUE = { ...REPO, issue_number: 1 };
const FULL = { ...ISSUE, mediaType: { format: 'full' } };
const BYTES = Uint8Array.of(0x89, 0x50, 0, 0xff);

const sources = (html = '') => [...html.matchAll(/<img src="([^"]+)"/g)].map(([, source = '']) => source);
const statusOf = async (url: string, init?: RequestInit) => (await fetch(url, init)).status;

async function withImages() {
  const context = await setUp();
  const { people, api } = context;
  const address = people.attach(BYTES);
  const body = `<b> & ![shot](${address}) <img width="9" src="${people.attach(Uint8Array.of(1))}" />`;
  people.openIssue({ title: 'Issue', body });
  const { data } = await api.issues.get(FULL);
  const [link = '', other = ''] = sources(data.body_html);
  return { ...context, address, body, data, link, other };
}

test('only the full media type gives links, which serve the bytes without a token or quota', async () => {
  const { github, state, job, api, address, body, data, link, other } = await withImages();
  const uuid = address.split('/').at(-1);

  expect(address).toBe(`${github.urls.server}/user-attachments/assets/${uuid}`);
  expect(data).toMatchObject({ body, body_html: expect.stringContaining('&lt;b&gt; &amp; <a ') });
  expect(link).toMatch(new RegExp(`^${new URL(github.urls.api).origin}/\\d+/\\d+-${uuid}\\.png\\?jwt=`));
  expect(await (await fetch(link)).bytes()).toEqual(BYTES);
  expect(await (await fetch(other)).bytes()).toEqual(Uint8Array.of(1));
  const plain = new URL(new URL(address).pathname, github.urls.api).href;
  expect(await statusOf(plain)).toBe(404);
  expect(await statusOf(plain, { headers: { authorization: `Bearer ${job.token}` } })).toBe(404);
  expect(state.requests).toHaveLength(1);
  expect((await api.issues.get(ISSUE)).data).not.toHaveProperty('body_html');
});

test('a link needs its own signature, and lasts five minutes', async () => {
  const { github, api, link, other } = await withImages();
  const [bare = ''] = link.split('?');
  for (const wrong of [bare, `${link}x`, `${bare}${new URL(other).search}`]) expect(await statusOf(wrong)).toBe(404);
  github.advanceClock(4);
  expect(await statusOf(link)).toBe(200);
  github.advanceClock(1);
  expect(await statusOf(link)).toBe(404);
  const [fresh = ''] = sources((await api.issues.get(FULL)).data.body_html);
  expect(await statusOf(fresh)).toBe(200);
});

test('comments are paged and rendered, but not an image that a reader would not see', async () => {
  const { people, state, api, address } = await withImages();
  const image = `![](${address})`;
  const bodies = [image, `\`${image}\``, `~~~\n${image}\n~~~`, `<!-- ${image} -->`, `![](${address}0)`, image];
  for (const body of bodies) people.comment(1, body);
  const headers = { accept: 'application/vnd.github.full+json' };

  const comments = await api.paginate(api.issues.listComments, { ...ISSUE, per_page: 4, headers });
  expect(comments.map(({ body }) => body)).toEqual(bodies);
  expect(comments.map(({ body_html }) => sources(body_html).length)).toEqual([1, 0, 0, 0, 0, 1]);
  const since = state.issues[0]?.comments[4]?.createdAt;
  expect((await api.issues.listComments({ ...ISSUE, since })).data).toMatchObject([{ id: comments[5]?.id }]);
});

test('an interceptor can fail a download', async () => {
  const { github, link } = await withImages();
  github.intercept('attachment', () => ({ status: 503 }), { times: 1 });
  expect([await statusOf(link), await statusOf(link)]).toEqual([503, 200]);
});
