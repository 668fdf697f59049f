import { readFile, realpath } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { z } from 'zod';
import { realPaths } from '../sandbox/paths.ts';

const manifestSchema = z.object({ name: z.string(), version: z.string() });

/**
 * The real folder of exactly that npm package, if a `command` on PATH would load it under the name `loadedAs`. Nothing
 * is run to find out. PATH is trusted as it is for `npm` and `tar`, through which any download would come.
 */
export async function installedWith(
  command: string,
  wanted: { name: string; version: string },
  loadedAs: string,
): Promise<string | undefined> {
  const launchers = realPaths(process.env.PATH?.split(delimiter).map((folder) => join(folder, command)) ?? []);
  for (const modules of launchers.flatMap(modulesAbove)) {
    const folder = join(modules, loadedAs);
    const manifest = await readFile(join(folder, 'package.json'), 'utf8')
      .then(JSON.parse)
      .catch(() => null);
    const { data } = manifestSchema.safeParse(manifest);
    if (data?.name === wanted.name && data.version === wanted.version) return realpath(folder);
  }
  return undefined;
}

/** Only within the installation: Node itself would go on up, to folders such as /tmp/node_modules. */
function modulesAbove(launcher: string): string[] {
  const [, modules, name] = /^(.*\/node_modules)\/((?:@[^/]+\/)?[^/]+)\//.exec(launcher) ?? [];
  return modules && name ? [join(modules, name, 'node_modules'), modules] : [];
}
