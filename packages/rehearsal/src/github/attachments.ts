import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import type { Visit } from './http.ts';
import { found, Refusal } from './refusal.ts';
import type { World } from './world.ts';

const LINK_LIFE_SECONDS = 300;

export const SIGNED_PATH = /^\/\d+\/\d+-(?<uuid>[\da-f-]{36})\.png$/;

interface Attachment {
  /** What people paste. In a private repository no token opens it. */
  address: string;
  /** Of its signed links. */
  path: string;
  bytes: Uint8Array;
}

/** Images that people upload. Only a signed link from a rendered body leads to one. */
export class Attachments {
  readonly #world: World;
  readonly #key = randomBytes(32);
  readonly #all: Attachment[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  add(bytes: Uint8Array, by: string): string {
    const world = this.#world;
    const uuid = randomUUID();
    const address = `${world.urls.server}/user-attachments/assets/${uuid}`;
    const path = `/${world.account(by).id}/${world.nextId()}-${uuid}.png`;
    this.#all.push({ address, path, bytes: Uint8Array.from(bytes) });
    return address;
  }

  /** A link that works for five minutes, without a token. Undefined if nothing was uploaded to that address. */
  link(address: string): string | undefined {
    const path = this.#all.find((attachment) => attachment.address === address)?.path;
    if (!path) return undefined;
    const exp = Math.floor(this.#world.clock.milliseconds() / 1000) + LINK_LIFE_SECONDS;
    const parts = [
      { typ: 'JWT', alg: 'HS256' },
      { path, exp },
    ];
    const content = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
    // On the API's host, since Node does not resolve `github.localhost` everywhere.
    return new URL(`${path}?jwt=${content}.${this.#sign(content)}`, this.#world.urls.api).href;
  }

  async serve({ request: { method = 'GET' }, response, url }: Visit): Promise<void> {
    const path = url.pathname;
    const query = Object.fromEntries(url.searchParams);
    const params = { ...SIGNED_PATH.exec(path)?.groups };
    const fault = await this.#world.interceptors.run({
      operation: 'attachment',
      method,
      path,
      params,
      query,
      body: undefined,
    });
    if (fault) {
      response.writeHead(fault.status, { 'content-type': 'text/plain', ...fault.headers });
      response.end(fault.message ?? STATUS_CODES[fault.status]);
      return;
    }
    if (method !== 'GET' || !this.#opens(query.jwt ?? '', path)) throw new Refusal(404, 'Not Found');
    const { bytes } = found(this.#all.find((attachment) => attachment.path === path));
    response.writeHead(200, { 'content-type': 'image/png', 'content-length': bytes.length }).end(bytes);
  }

  #opens(jwt: string, path: string): boolean {
    const [header, payload = ''] = jwt.split('.');
    const content = `${header}.${payload}`;
    if (jwt !== `${content}.${this.#sign(content)}`) return false;
    const claims: { path: string; exp: number } = JSON.parse(Buffer.from(payload, 'base64url').toString());
    return claims.path === path && this.#world.clock.milliseconds() < claims.exp * 1000;
  }

  #sign(content: string): string {
    return createHmac('sha256', this.#key).update(content).digest('base64url');
  }
}
