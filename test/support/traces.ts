/** Everything that a rehearsal has left on its GitHub, unpacked, so that a test can search it. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import type { World } from './rehearse.ts';
import { git, gitBytes } from './repository.ts';
import { scratch } from './scratch.ts';

/** Every commit that a branch or a pull request has had, with its files. */
export function pushedText(world: World) {
  return world.git('log', '--patch', '--text', '-m', '--branches', ...world.state.pulls.map(({ head }) => head.sha));
}

export function tracesOf(world: World) {
  const { gitDir } = world.github.repository;
  const ids = world.git('cat-file', '--batch-all-objects', '--batch-check=%(objecttype) %(objectname)').split('\n');
  const blobs = ids.flatMap((line) =>
    line.startsWith('blob ') ? gitBytes(gitDir, 'cat-file', ...line.split(' ')) : [],
  );
  return {
    artifacts: artifactsText(world.github),
    objects: [objectsIn(gitDir), ...blobs.map((content) => opened(content, gitDir))].join('\n'),
    pages: JSON.stringify(world.state),
    logs: world
      .jobs()
      .map(({ log, summary, annotations }) => log() + summary + JSON.stringify(annotations))
      .join('\n'),
  };
}

export function artifactsText({ state, repository }: World['github']) {
  const files = state.artifacts.flatMap(({ file }) => unzipped(readFileSync(file)));
  return files.map((content) => opened(content, repository.gitDir)).join('\n');
}

function objectsIn(gitDir: string) {
  return git(gitDir, 'cat-file', '--batch-all-objects', '--batch');
}

/** A git bundle is compressed, so it gives its objects. */
function opened(content: Buffer, gitDir: string) {
  if (!/^# v\d git bundle/.test(content.toString('latin1', 0, 20))) return content.toString();
  using copy = scratch();
  git(copy.dir, 'clone', '--mirror', gitDir, 'copy');
  writeFileSync(join(copy.dir, 'bundle'), content);
  git(join(copy.dir, 'copy'), 'bundle', 'unbundle', '../bundle');
  return objectsIn(join(copy.dir, 'copy'));
}

/** The files in a zip archive, by its central directory. */
function unzipped(zip: Buffer) {
  const end = zip.lastIndexOf('PK\x05\x06');
  let entry = zip.readUInt32LE(end + 16);
  return Array.from({ length: zip.readUInt16LE(end + 10) }, () => {
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    const isStored = zip.readUInt16LE(entry + 10) === 0;
    entry += 46 + zip.readUInt16LE(entry + 28) + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
    return isStored ? data : inflateRawSync(data);
  });
}
