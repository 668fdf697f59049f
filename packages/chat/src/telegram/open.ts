import { MAX_IMAGE_BYTES } from '@slipway/core';
import { split } from '../note.ts';
import { fetchFile, outage, tooLarge } from '../request.ts';
import type { Account, Telegram } from '../service.ts';
import { call, placeOf } from './client.ts';
import { LIMIT, send } from './send.ts';
import { read } from './updates.ts';

export function openTelegram(account: Account): Telegram {
  return {
    split: (note) => split(note, LIMIT),
    send: (to, part) => send(account, to, part),
    read: () => read(account),
    async download({ id }): Promise<Buffer> {
      const { file_path, file_size = 0 } = await call(account, (api) => api.getFile(id));
      if (file_size > MAX_IMAGE_BYTES) throw tooLarge();
      if (!file_path) throw outage('Telegram', 'the picture is not ready');
      const { root, token } = placeOf(account);
      return await fetchFile('Telegram', `${root}/file/bot${token}/${file_path}`);
    },
  };
}
