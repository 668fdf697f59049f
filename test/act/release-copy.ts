import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { releaseTree } from '../../packages/rehearsal/src/release/index.ts';

/** Copies the release to `dir`, with only the changes without which act refuses its workflows. */
export async function copyReleaseForAct(dir: string, owner: string) {
  cpSync(await releaseTree(), dir, { recursive: true });
  for (const path of globSync('.github/workflows/*.yml', { cwd: dir })) {
    const text = readFileSync(join(dir, path), 'utf8')
      .replace(/uses: \$\/(\S+)/g, `uses: ${owner}/slipway/$1@v1`)
      .replace(/^ +deployment: false\b.*\n/gm, '');
    writeFileSync(join(dir, path), text);
  }
  return dir;
}
