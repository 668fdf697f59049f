import { spawnSync } from 'node:child_process';
import { LIMITS } from './limits.ts';

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

/** The data URI of a git object, named by its id or as `commit:path`, if it is a PNG and there is room for it. */
export type Pictures = (object: string) => string | undefined;

/** Every use draws on one allowance, since each is another copy in the page. */
export function picturesIn(gitDir: string): Pictures {
  let room = LIMITS.allPictures;
  let uses = 0;
  return (object) => {
    if (++uses > LIMITS.pictureCount) return undefined;
    const { status, error, stdout } = spawnSync('git', ['--git-dir', gitDir, 'cat-file', 'blob', '--', object], {
      env: { PATH: process.env.PATH },
      maxBuffer: LIMITS.picture,
    });
    if (error || status !== 0 || stdout.length > room) return undefined;
    if (!stdout.subarray(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE)) return undefined;
    room -= stdout.length;
    return `data:image/png;base64,${stdout.toString('base64')}`;
  };
}
