import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { ListError, NotFoundError } from './list.js';

const LARGEST_BODY = 10_000;

const FILES = new Map([
  ['GET /', { name: 'index.html', type: 'text/html' }],
  ['GET /basket.svg', { name: 'basket.svg', type: 'image/svg+xml' }],
  ['GET /page.js', { name: 'page.js', type: 'text/javascript' }],
  ['GET /style.css', { name: 'style.css', type: 'text/css' }],
]);

/** The HTTP server, not yet listening. `commit` is what /health reports. */
export function createApp({ commit, list }) {
  async function answer(request) {
    const [path] = request.url.split('?');
    const id = Number(path.split('/').at(-1));
    const route = `${request.method} ${path.replace(/\/\d+$/, '/:id')}`;

    if (FILES.has(route)) return file(FILES.get(route));
    if (route === 'GET /health') return json(200, { status: 'ok', commit });
    if (route === 'GET /api/items') return json(200, list.all());
    if (route === 'POST /api/items') return json(201, list.add((await readJson(request)).name));
    if (route === 'PATCH /api/items/:id') return json(200, list.setBought(id, (await readJson(request)).bought));
    if (route === 'DELETE /api/items/:id') return json(200, list.remove(id));
    throw new NotFoundError('There is nothing at this address.');
  }

  return createServer(async (request, response) => {
    const { status, type, body } = await answer(request).catch(failure);
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
  });
}

async function readJson(request) {
  let text = '';
  for await (const chunk of request.setEncoding('utf8')) {
    if (text.length <= LARGEST_BODY) text += chunk;
  }
  if (text.length > LARGEST_BODY) throw new ListError('Send a smaller request.');
  try {
    return JSON.parse(text) ?? {};
  } catch (cause) {
    throw new ListError('Send the body as JSON.', { cause });
  }
}

async function file({ name, type }) {
  return { status: 200, type, body: await readFile(new URL(`../public/${name}`, import.meta.url)) };
}

function json(status, value) {
  return { status, type: 'application/json', body: JSON.stringify(value) };
}

function failure(error) {
  if (error instanceof ListError) return json(error instanceof NotFoundError ? 404 : 400, { error: error.message });
  console.error(error);
  return json(500, { error: 'Something went wrong on our side. Try again.' });
}
