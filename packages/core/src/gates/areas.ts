import type { Area, Config } from '../config/config.ts';
import type { FileChange } from './change.ts';
import { matcher } from './paths.ts';

/** The areas that a change reaches into. */
export function areasTouched({ areas }: Config, changes: readonly FileChange[]): (Area & { name: string })[] {
  const paths = changes.map(({ path }) => path);
  return Object.entries(areas).flatMap(([name, area]) => (paths.some(matcher(area.paths)) ? { ...area, name } : []));
}
