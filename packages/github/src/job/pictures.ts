/** Screenshots go from verify to the ledger as files that are named for their git blobs. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Outcome, pictureFile, picturesOf, type Verification } from '@slipway/core';
import type { Git } from '@slipway/workspace';

type Shown = Pick<Verification, 'proofs'>;

/** The evidence of an outcome that may have screenshots. */
export function shownIn(outcome: Outcome): Shown {
  if (outcome.kind === 'host-proved') return outcome.hostProof;
  return outcome.kind === 'verified' ? outcome.verification : { proofs: [] };
}

export async function writePictures(git: Git, verification: Shown, folder: string): Promise<void> {
  for (const blob of picturesOf(verification)) {
    await writeFile(join(folder, pictureFile(blob)), (await git.run(['cat-file', 'blob', blob])).out);
  }
}

export async function readPictures(git: Git, verification: Shown, folder: string): Promise<void> {
  const files = picturesOf(verification).map((blob) => join(folder, pictureFile(blob)));
  if (files.length > 0) await git.text(['hash-object', '-w', '--', ...files]);
}
