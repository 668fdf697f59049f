import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute } from 'node:path';

export function isWithin(path: string, folder: string): boolean {
  return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}

/** Those of the paths that are absolute and exist, with links resolved, each once. */
export function realPaths(paths: readonly (string | undefined)[]): string[] {
  const existing = paths.filter((path): path is string => path !== undefined && isAbsolute(path) && existsSync(path));
  return [...new Set(existing.map((path) => realpathSync.native(path)))];
}

/** Drops each path that lies within another. */
export function outermost(paths: readonly string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => other !== path && isWithin(path, other)));
}
