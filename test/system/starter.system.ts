/** Faults in the starter app that its unit tests cannot see. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseConfig } from '../../packages/core/src/index.ts';
import { verify } from '../../packages/proof/src/index.ts';
import { releaseTree } from '../../packages/rehearsal/src/release/index.ts';
import { readGivenSecrets, type StageJob } from '../../packages/workspace/src/index.ts';
import { catchLog } from '../../packages/workspace/test/printed.ts';
import { type Files, repositoryWith } from '../../packages/workspace/test/repository.ts';
import { folderWith } from '../../packages/workspace/test/sandbox/fixtures.ts';

const ROOT = join(import.meta.dirname, '../..');
const APP = join(ROOT, 'packages/starter/app');

const source = (path: string) => readFileSync(join(APP, path), 'utf8');

/** Verifies a change to the starter app. `without` names the parts of its proof that the case has no use for. */
async function verified(files: Files, without: { pages?: []; flows?: [] } = {}) {
  catchLog();
  const { base, commit, job: fetched } = repositoryWith({}, `cp -R '${APP}/.' . && git clean -qfdX`);
  const work = { base, tests: base, head: commit(files) };
  const config = parseConfig(source('.github/slipway.yml'));
  const dist = join(await releaseTree(), 'dist');
  const job = {
    task: { issue: 1, work, tests: null, baseline: null, merge: null },
    config: { ...config, setup: [], checks: [], proof: { ...config.proof, ...without } },
    git: await fetched(base, work.head),
    scratch: folderWith(),
    toolCache: join(ROOT, '.slipway/tools'),
    driver: { entry: join(dist, 'proof-driver.mjs'), folder: dist },
    made: { work, areas: [] },
  } as unknown as StageJob;

  const verification = await verify(job, readGivenSecrets('CHECK_ENV', ''));
  expect(verification.attempts).toMatchObject([{ failed: [], totals: { failed: 0 } }]);
  return verification;
}

test('a button that does nothing is stopped by the flow that presses it', async () => {
  const broken = source('public/page.js').replace('remove.onclick', 'remove.onClick');
  const { refusal } = await verified({ 'public/page.js': broken }, { pages: [] });

  expect(refusal).toMatchObject({
    gate: 'browser',
    why: expect.stringContaining('something is added, ticked off and removed'),
    log: expect.stringContaining('toBeHidden'),
  });
});

test('a layout that is too wide for a phone alone is stopped, and photographed', async () => {
  const wide = `${source('public/style.css')}\nform {\n  min-width: 30rem;\n}\n`;
  const { refusal, proofs } = await verified({ 'public/style.css': wide }, { flows: [] });

  expect(refusal).toMatchObject({
    gate: 'browser',
    why: expect.stringMatching(
      /^The page `\/` on a phone is \d+ px wider than the screen\. The widest element is `form`\.$/,
    ),
  });
  expect(proofs.flatMap(({ shots }) => shots)).toContainEqual({
    title: expect.stringContaining('phone'),
    before: expect.stringMatching(/^[\da-f]{40}$/),
    after: expect.stringMatching(/^[\da-f]{40}$/),
  });
});

test('a migration that rebuilds a table and leaves rows behind is stopped', async () => {
  const rebuilt = `ALTER TABLE items RENAME TO old_items;
${source('migrations/001-items.sql')}
INSERT INTO items SELECT * FROM old_items WHERE NOT bought;
DROP TABLE old_items;
`;
  const { refusal } = await verified({ 'migrations/002-rebuild.sql': rebuilt });

  expect(refusal).toMatchObject({
    gate: 'database',
    why: expect.stringContaining('It deleted 2 of 5 rows from `items`.'),
  });
});
