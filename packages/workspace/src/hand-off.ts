/** Files go from job to job as artifacts. A job's output names its artifact by digest, and only that job can set it. */
import { mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { UserError } from '@slipway/core';
import type { ZodType } from 'zod';

const RESULT_FILE = 'result.json';

export class FalseHandOff extends UserError {}

/** Uploads `result` and the files already in `folder`. Returns the receipt to set as the job's output. */
export async function handOn(name: string, folder: string, result: object, retentionDays = 30): Promise<string> {
  await writeFile(join(folder, RESULT_FILE), JSON.stringify(result));
  const files = (await readdir(folder)).map((file) => join(folder, file));
  const { default: artifacts } = await import('@actions/artifact');
  const { id, digest } = await artifacts.uploadArtifact(name, files, folder, { retentionDays });
  return `${id}:${digest}`;
}

/** Uploads one file for people, with no archive around it, so that a phone can open it. Returns the artifact's id. */
export async function offerFile(file: string): Promise<number | undefined> {
  const { default: artifacts } = await import('@actions/artifact');
  return (await artifacts.uploadArtifact(basename(file), [file], dirname(file), { skipArchive: true })).id;
}

export async function receive<Result>(
  receipt: string,
  schema: ZodType<Result>,
  scratch: string,
): Promise<{ result: Result; folder: string }> {
  const [id, digest] = receipt.split(':');
  const folder = await mkdtemp(join(scratch, 'received-'));
  const { default: artifacts } = await import('@actions/artifact');
  const { digestMismatch } = await artifacts.downloadArtifact(Number(id), {
    path: folder,
    expectedHash: `sha256:${digest}`,
  });
  if (digestMismatch !== false)
    throw new FalseHandOff(`Artifact ${id} is not the one that its job made, so it counts for nothing.`);
  return { result: schema.parse(JSON.parse(await readFile(join(folder, RESULT_FILE), 'utf8'))), folder };
}
