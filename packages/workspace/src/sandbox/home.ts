import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Git refuses to commit without an author. */
const GIT_CONFIG = '[user]\n\tname = Slipway\n\temail = slipway@localhost\n';

/** Makes a fresh HOME and TMPDIR in `scratch`. */
export async function makeHome(scratch: string): Promise<{ home: string; tmp: string }> {
  const folders = { home: join(scratch, 'home'), tmp: join(scratch, 'tmp') };
  // Not `recursive`: a folder that is already there holds another stage's settings.
  for (const folder of Object.values(folders)) await mkdir(folder, { mode: 0o700 });
  await writeFile(join(folders.home, '.gitconfig'), GIT_CONFIG);
  return folders;
}

/** What `setup` installs goes into the fresh HOME, and not among the machine's toolchains. */
export function ownTools(home: string, machinePath: string): Record<string, string> {
  const folders = ['.local/bin', 'go/bin', '.cargo/bin'].map((folder) => join(home, folder));
  return { PATH: [...folders, machinePath].join(':'), npm_config_prefix: join(home, '.local') };
}
