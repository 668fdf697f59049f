import { posix } from 'node:path';
import { fold } from '../paths.ts';
import { json, type Table } from './formats.ts';

/** What the readers of one file may ask about the base. */
export interface Surroundings {
  /** The folder of the file, which is `.` at the root. */
  folder: string;
  /** The base's `package.json` files, by folded folder. */
  packages: ReadonlyMap<string, Table>;
  /** The names of the programs that the commands start. */
  programs: ReadonlySet<string>;
}

export function packagesIn(baseTexts: ReadonlyMap<string, string>): Map<string, Table> {
  const packages = new Map<string, Table>();
  for (const [path, source] of baseTexts) {
    if (posix.basename(fold(path)) !== 'package.json') continue;
    try {
      packages.set(posix.dirname(fold(path)), json(source));
    } catch (error) {
      // A broken manifest, such as a fixture, has no scripts that could run. A change to it is held.
      if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
    }
  }
  return packages;
}

/** Whether the base keeps the package of that name in that folder, which is relative to the file. */
export function isWorkspace(name: string, target: string, { folder, packages }: Surroundings): boolean {
  return packages.get(fold(posix.join(folder, target)))?.name === name;
}
