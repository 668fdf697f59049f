import { access, constants, stat } from 'node:fs/promises';
import { delimiter, resolve } from 'node:path';
import { named, UserError } from '@slipway/core';
import { ownTools } from '@slipway/workspace';
import type { Subject } from '../plan.ts';
import type { Tree } from '../types.ts';

/** Chrome comes first, because on Ubuntu Chromium is a snap, which cannot start in the sandbox. */
const NAMES = [
  'google-chrome-stable',
  'google-chrome',
  'chromium',
  'chromium-browser',
  'chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];
const REMEDY =
  'Install it on the runner (on Debian: `sudo apt-get install chromium`), or set `proof.chromium` to the path of Chromium or Chrome.';

/** `setting` is a path, or a name on PATH. */
export async function findChromium(setting: string | undefined, tree: Tree): Promise<string | { problem: string }> {
  const folders = (tree.env.PATH ?? '').split(delimiter).filter(Boolean);
  const candidates = (setting ? [setting] : NAMES).flatMap((name) =>
    name.includes('/') ? resolve(tree.dir, name) : folders.map((folder) => resolve(folder, name)),
  );
  for (const path of candidates) {
    if (await isProgram(path)) return path;
  }
  const what = setting ? `There is no program ${named(setting)} (\`proof.chromium\`)` : 'Chromium is not on PATH';
  return { problem: `${what}, so the browser did not run. ${REMEDY}` };
}

/** No agent can mend a runner, so none is paid to try. `home` is the sandbox's, where `setup` may have put a browser. */
export async function requireChromium(subject: Subject, home: string): Promise<void> {
  if (subject.kind !== 'app' || !subject.browserDriver) return;
  const setting = subject.proof.chromium;
  // One within the checkout is the change's to provide.
  if (setting?.includes('/') && !setting.startsWith('/')) return;
  const found = await findChromium(setting, { dir: '/', env: ownTools(home, process.env.PATH ?? '') });
  if (typeof found !== 'string') throw new UserError(found.problem);
}

function isProgram(path: string): Promise<boolean> {
  return access(path, constants.X_OK).then(
    async () => (await stat(path)).isFile(),
    () => false,
  );
}
