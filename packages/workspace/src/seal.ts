/** A public repository's refs and artifacts are public, so what people wrote in a chat is kept there sealed. */
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { UserError } from '@slipway/core';

const CIPHER = 'aes-256-gcm';
const NONCE = 12;
const TAG = 16;
const SHORTEST = 32;
const MAKE_ONE = 'Set it to the output of `openssl rand -base64 32`';

export interface Seal {
  close(data: object): string;
  open(sealed: string): unknown;
}

/** `secret` has one key on each line. The first seals and any opens, so that a key can be changed with nothing lost. */
export function sealWith(secret: string): Seal {
  const lines = secret.match(/\S+/g) ?? [];
  const keys = lines.map((line) => Buffer.from(hkdfSync('sha256', line, '', 'slipway chat', 32)));
  const [newest] = keys;
  if (!newest) throw new UserError(`The secret SLIPWAY_CHAT_KEY is not set, and chat needs it. ${MAKE_ONE}.`);
  if (lines.some(({ length }) => length < SHORTEST))
    throw new UserError(`The secret SLIPWAY_CHAT_KEY is under ${SHORTEST} characters. ${MAKE_ONE}.`);

  return {
    close(data): string {
      const nonce = randomBytes(NONCE);
      const cipher = createCipheriv(CIPHER, newest, nonce);
      const body = Buffer.concat([cipher.update(JSON.stringify(data)), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
    },
    open(sealed): unknown {
      const text = keys.map((key) => opened(key, Buffer.from(sealed, 'base64'))).find((text) => text !== null);
      if (text !== undefined) return JSON.parse(text);
      throw new UserError(
        'The secret SLIPWAY_CHAT_KEY does not open what was sealed before. Add the earlier key as its second line. If that is lost, start afresh with `git push origin :refs/slipway/chat`.',
      );
    },
  };
}

function opened(key: Buffer, bytes: Buffer): string | null {
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAuthTag(bytes.subarray(NONCE, NONCE + TAG));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE + TAG)), decipher.final()]).toString();
  } catch {
    return null;
  }
}
