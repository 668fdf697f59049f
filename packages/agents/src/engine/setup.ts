import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Engine, Request, Setup } from './engine.ts';
import type { AgentOptions } from './types.ts';

/**
 * Writes all that the engine will need. Nothing is written later: once an agent has run, a file in its reach may be a
 * link to anywhere. Paths are real, because the sandbox may hide the folder that a link lies in.
 */
export async function prepare(
  engine: Engine,
  options: AgentOptions,
  proxy: Setup['proxy'],
): Promise<Setup & Pick<Request, 'images'>> {
  const { access, model, effort, system, endpoint } = options;
  await mkdir(options.scratch, { recursive: true });
  const scratch = await realpath(options.scratch);
  const orders = join(scratch, 'orders');
  const state = join(scratch, 'state');
  // Not `recursive`: a folder that is already there holds another agent's conversation.
  for (const folder of [orders, state]) await mkdir(folder, { mode: 0o700 });

  const setup: Setup = {
    ...{ access, model, effort, system, orders, state },
    executable: await realpath(options.executable),
    workspace: await realpath(options.sandbox.workspace),
    systemFile: join(orders, 'system.md'),
    // Field by field, so that the real key is in nothing that an engine is given.
    proxy: { url: proxy.url, key: proxy.key },
    provider: { api: endpoint.api, auth: endpoint.auth, compatible: endpoint.compatible },
  };
  const images = (options.images ?? []).map((image, index) => ({
    ...image,
    file: join(orders, `picture-${index + 1}.${image.type}`),
  }));
  const texts = { [setup.systemFile]: system, ...(await engine.files?.(setup)) };
  for (const { file, content } of images) await writeFile(file, content);
  for (const [file, text] of Object.entries(texts)) {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  return { ...setup, images };
}
