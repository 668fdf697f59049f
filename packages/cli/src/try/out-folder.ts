import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { messageOf, UserError } from '@slipway/core';

/** Makes the folder that a rehearsal fills. Nothing is ever emptied for it: an earlier result may have been paid for. */
export function makeOutFolder(wanted: string | undefined, repository: string | undefined): string {
  const path = withoutLinks(wanted ?? tmpdir());
  if (repository && `${path}${sep}`.startsWith(`${repository}${sep}`)) {
    throw new UserError(
      `${path} is inside the repository, which a rehearsal never changes. Give --out a folder outside.`,
    );
  }
  if (wanted && existsSync(path) && !(statSync(path).isDirectory() && readdirSync(path).length === 0)) {
    throw new UserError(`There is already something at ${wanted}. Give --out a new or empty folder.`);
  }
  try {
    if (!wanted) return mkdtempSync(join(path, 'slipway-try-'));
    mkdirSync(path, { recursive: true });
    return path;
  } catch (cause) {
    throw new UserError(`Could not make a folder at ${path} (${messageOf(cause)}). Give --out another.`, { cause });
  }
}

/** Where a path really leads, though its end may not exist yet. */
function withoutLinks(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(withoutLinks(dirname(path)), basename(path));
}
