/** A submodule's commit is in no file, so only the agent's own repository knows where the agent has moved it. */
import { decodePath } from '../git/git.ts';
import { type Entry, SUBMODULE_MODE } from '../git/trees.ts';

/** Writes the declared submodules, and what differs from the commit `$START`: in the index, and then in the folders. */
export const LIST_SUBMODULES = `
  export GIT_INDEX_FILE="$OUT/index"; cp .git/index "$GIT_INDEX_FILE"; exec > "$OUT/submodules"
  changes() { git diff-index -z --cached --no-renames --ignore-submodules=none "$START" --; }
  git config -z --file .gitmodules --get-regexp '^submodule[.].*[.]path$'; changes; git add --update; changes`;

const CHANGE = /:(\d{6}) (160000|000000) [\da-f]{40} ([\da-f]{40}) [A-Z]\0([^\0]+)\0/g;

/** Those that were added, moved or removed. A repository that `.gitmodules` does not name is only a folder of files. */
export function submoduleChanges(list: string): Entry[] {
  const declared = new Set(list.match(/(?<=\.path\n)[^\0]+/g));
  return [...list.matchAll(CHANGE)]
    .filter(([, was, mode, , raw = '']) => was === SUBMODULE_MODE || (mode === SUBMODULE_MODE && declared.has(raw)))
    .map(([, , mode = '', id = '', raw = '']) => ({ path: decodePath(raw), raw, mode, id }));
}
