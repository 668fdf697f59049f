/** An attachment's own address refuses a token. The rendered issue has a signed one, which lasts a few minutes. */
import {
  bytes,
  IMAGE_TYPES,
  type Image,
  MAX_IMAGE_BYTES,
  MAX_IMAGES,
  messageOf,
  type Task,
  TOO_MANY_IMAGES,
  UserError,
} from '@slipway/core';
import { type Git, writeBlob } from '@slipway/workspace';
import { type Control, PAGE } from '../job/control.ts';
import { runnerVariable } from '../job/runner.ts';

const HOSTS = ['https://private-user-images.githubusercontent.com', 'https://user-images.githubusercontent.com'];
/** GitHub chose the UUID, so nobody can put another picture at such a path. */
const SIGNED_PATH = /^\/\d+\/\d+-([\da-f-]{36})\.\w+$/;
const TIMEOUT = 30_000;

export async function withImages(control: Control, task: Task, ids: readonly string[]): Promise<Task> {
  const addresses = await signedAddresses(control, task.issue);
  const images = [...task.images];
  for (const id of ids) images.push(await imageOf(control.git, id, images.length, () => download(addresses.get(id))));
  return { ...task, images };
}

/** Stores a picture that comes after `earlier` others, or says why not. */
export async function imageOf(git: Git, id: string, earlier: number, read: () => Promise<Buffer>): Promise<Image> {
  try {
    if (earlier >= MAX_IMAGES) throw new UserError(TOO_MANY_IMAGES);
    const content = await read();
    if (content.length > MAX_IMAGE_BYTES) throw new UserError(`It is larger than ${bytes(MAX_IMAGE_BYTES)}.`);
    const type = await pictureTypeOf(content);
    if (!type) throw new UserError('It is no PNG, JPEG, GIF or WebP picture.');
    return { id, picture: { blob: await writeBlob(git, content), type }, problem: null };
  } catch (error) {
    return { id, picture: null, problem: messageOf(error) };
  }
}

async function signedAddresses({ api, repo }: Control, issue_number: number): Promise<Map<string, URL>> {
  const rendered = { ...repo, issue_number, mediaType: { format: 'full' } };
  const { data: issue } = await api.issues.get(rendered);
  const comments = await api.paginate(api.issues.listComments, { ...rendered, per_page: PAGE });
  const origins = [...HOSTS, new URL(runnerVariable('GITHUB_API_URL')).origin];
  const sources = [issue, ...comments].flatMap(({ body_html }) => [
    ...(body_html ?? '').matchAll(/<img\b[^<>]*?\ssrc="([^"]+)"/g),
  ]);
  return new Map(
    sources.flatMap(([, source = '']) => {
      const address = URL.parse(source.replaceAll('&amp;', '&'));
      const id = address && origins.includes(address.origin) && SIGNED_PATH.exec(address.pathname)?.[1];
      return id ? [[id, address] as const] : [];
    }),
  );
}

/** The request carries no token, and follows no redirect. It ends just past the size limit. */
async function download(address: URL | undefined): Promise<Buffer> {
  if (!address) throw new UserError('GitHub shows no such picture on the issue.');
  const response = await fetch(address, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT) });
  if (!response.ok) throw new UserError(`GitHub answered ${response.status} for it.`);

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    chunks.push(chunk);
    if (size > MAX_IMAGE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

export async function pictureTypeOf(content: Buffer): Promise<(typeof IMAGE_TYPES)[number] | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(content);
  return IMAGE_TYPES.find((known) => known === found?.ext);
}
