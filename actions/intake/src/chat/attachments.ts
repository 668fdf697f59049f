import { ChatError } from '@slipway/chat';
import type { ChatFile, ChatName } from '@slipway/core';
import type { Attachment } from '@slipway/github';
import type { Office } from './office.ts';

/** After this many runs, an ask goes on without a picture that does not come, and its task asks about it. */
const PATIENCE = 2;

export async function attachmentsOf(
  { services }: Office,
  service: ChatName,
  files: readonly ChatFile[],
  tries: number,
): Promise<Attachment[]> {
  const attachments: Attachment[] = [];
  for (const file of files) {
    const { name } = file;
    try {
      const content = await services[service]?.download(file);
      if (!content) throw new ChatError(`Slipway has no token for ${service}.`, false);
      attachments.push({ name, content });
    } catch (error) {
      if (!(error instanceof ChatError && (error.lasting || tries >= PATIENCE))) throw error;
      attachments.push({ name, problem: error.message });
    }
  }
  return attachments;
}
