/** What filing an ask and passing a saying on have in common. */
import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { type Image, MAX_IMAGES, messageOf, oneLine, UserError, visibleCharacters } from '@slipway/core';
import { type Git, redactAll, say } from '@slipway/workspace';
import { imageOf } from '../effects/images.ts';
import { BACK_OFF, MAX_SETBACKS, mayPass } from '../effects/setback.ts';

export type Attachment = { name: string; content: Buffer } | { name: string; problem: string };

/** A key may name a private chat, so only this is ever shown or stored. */
export function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 32);
}

/** One past the limit is enough to tell of it. Ids go into prompts as they are, so they keep only a name's plain characters. */
export async function imagesOf(git: Git, hash: string, attachments: readonly Attachment[]): Promise<Image[]> {
  const images: Image[] = [];
  for (const [index, attachment] of attachments.slice(0, MAX_IMAGES + 1).entries()) {
    const name = oneLine(await redactAll(visibleCharacters(attachment.name)), 60).replaceAll(/[^\p{L}\p{N}.]+/gu, '-');
    const read = async (): Promise<Buffer> => {
      if ('content' in attachment) return attachment.content;
      throw new UserError(oneLine(await redactAll(attachment.problem), 300));
    };
    images.push(await imageOf(git, `${hash.slice(0, 8)}-${index + 1}-${name}`, index, read));
  }
  return images;
}

/** An error does not prove that a write failed, so `step` must look before it writes. */
export async function despiteSetbacks<Result>(step: () => Promise<Result>): Promise<Result> {
  for (let setbacks = 1; ; setbacks += 1) {
    try {
      return await step();
    } catch (error) {
      if (!mayPass(error) || setbacks === MAX_SETBACKS) throw error;
      say(`That did not work, so Slipway looks again. ${messageOf(error)}`);
      await setTimeout(BACK_OFF * setbacks ** 2);
    }
  }
}
