import { spawnSync } from 'node:child_process';
import { LIMITS } from './limits.ts';

/** How each kind of picture starts, in hexadecimal. */
const SIGNATURES = { png: /^89504e470d0a1a0a/, jpeg: /^ffd8ff/, gif: /^47494638/, webp: /^52494646.{8}57454250/ };

/** The data URI of a git object, named by its id or as `commit:path`, if it is a picture and there is room for it. */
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
    const start = stdout.toString('hex', 0, 12);
    const type = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
    if (!type) return undefined;
    room -= stdout.length;
    return `data:image/${type};base64,${stdout.toString('base64')}`;
  };
}
