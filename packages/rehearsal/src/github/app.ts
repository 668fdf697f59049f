import { createPublicKey, type KeyObject, randomBytes, verify } from 'node:crypto';
import { z } from 'zod';
import type { Permissions } from '../platform.ts';
import { type Clock, timeText } from './clock.ts';
import { type Caller, tokenIn } from './jobs.ts';
import { Refusal } from './refusal.ts';
import type { NewApp } from './types.ts';

const TOKEN_LIFE_MS = 3_600_000;
const MAX_JWT_SECONDS = 600;

const USUAL_PERMISSIONS: Permissions = {
  actions: 'write',
  checks: 'write',
  contents: 'write',
  deployments: 'write',
  issues: 'write',
  metadata: 'read',
  pull_requests: 'write',
  statuses: 'write',
};

const HEADER = z.object({ alg: z.literal('RS256') });
const CLAIMS = z.object({ iss: z.union([z.int(), z.string()]), iat: z.int(), exp: z.int() });

/** A GitHub App that is installed on the repository. Its permissions are spelled as in REST: `pull_requests`. */
export class App {
  readonly id: number;
  readonly slug: string;
  readonly login: string;
  readonly installationId: number;
  readonly permissions: Permissions;
  readonly #key: KeyObject;
  readonly #clock: Clock;
  readonly #tokens = new Map<string, { caller: Caller; expires: number }>();

  constructor({ id, publicKey, slug = 'slipway', permissions }: NewApp, installationId: number, clock: Clock) {
    this.id = id;
    this.slug = slug;
    this.login = `${slug}[bot]`;
    this.installationId = installationId;
    this.permissions = { ...(permissions ?? USUAL_PERMISSIONS), metadata: 'read' };
    this.#key = createPublicKey(publicKey);
    this.#clock = clock;
  }

  /** Goes by the machine's clock, as GitHub's own may have been put ahead. */
  checkJwt(authorization = ''): void {
    const [, header = '', payload = '', signature = ''] =
      /^bearer +([\w-]+)\.([\w-]+)\.([\w-]+)$/i.exec(authorization) ?? [];
    const signed = verify(
      'sha256',
      Buffer.from(`${header}.${payload}`),
      this.#key,
      Buffer.from(signature, 'base64url'),
    );
    const claims = signed && HEADER.safeParse(decode(header)).success && CLAIMS.safeParse(decode(payload)).data;
    if (!claims || String(claims.iss) !== String(this.id))
      throw new Refusal(401, 'A JSON web token could not be decoded');
    const now = Date.now() / 1000;
    if (claims.iat > now) throw new Refusal(401, "'Issued at' claim ('iat') must not be in the future");
    if (claims.exp <= now) throw new Refusal(401, "'Expiration time' claim ('exp') must be in the future");
    if (claims.exp > now + MAX_JWT_SECONDS)
      throw new Refusal(401, "'Expiration time' claim ('exp') is too far in the future");
  }

  mint(wanted = this.permissions): { token: string; expires_at: string; permissions: Permissions } {
    const levels = Object.entries(wanted);
    if (levels.some(([scope, level]) => ![level, 'write'].includes(this.permissions[scope] ?? 'none'))) {
      throw new Refusal(422, 'The permissions requested are not granted to this installation.');
    }
    // Far longer than a job's token, and with dots in it.
    const token = `ghs_${this.id}_${[27, 240, 64].map((size) => randomBytes(size).toString('base64url')).join('.')}`;
    const permissions = Object.fromEntries(levels.map(([scope, level]) => [scope.replaceAll('_', '-'), level]));
    const expires = this.#clock.milliseconds() + TOKEN_LIFE_MS;
    this.#tokens.set(token, { caller: { actor: this.login, permissions }, expires });
    return { token, expires_at: timeText(expires), permissions: { ...wanted, metadata: 'read' } };
  }

  holder(authorization = ''): Caller | undefined {
    const minted = this.#tokens.get(tokenIn(authorization) ?? '');
    return minted && minted.expires > this.#clock.milliseconds() ? minted.caller : undefined;
  }

  /** Ends one holder's token, or all. */
  revoke(caller?: Caller): void {
    for (const [token, minted] of this.#tokens) if (!caller || minted.caller === caller) this.#tokens.delete(token);
  }
}

function decode(part: string): unknown {
  return JSON.parse(Buffer.from(part, 'base64url').toString());
}
