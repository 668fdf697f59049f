import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { proofRefusal } from '../../packages/core/src/index.ts';
import { LiveProof, lockOf, openProofSite, Prover } from '../../packages/proof/src/index.ts';
import { releaseTree } from '../../packages/rehearsal/src/release/index.ts';
import { leaksOf } from '../../packages/workspace/src/checkout/github-hosts.ts';
import { openSite, type StageJob, shownWork } from '../../packages/workspace/src/index.ts';
import { folderWith, serve, timeoutMs } from '../../packages/workspace/test/sandbox/fixtures.ts';
import { manifest, SOLUTION, TESTS } from './shop.ts';
import { IN_THE_OPEN, trial } from './trial.ts';

const LOOT = 'what the ledger holds';
const PUBLIC = { repository: { private: false } };

function runOn(server: string, event: object) {
  vi.stubEnv('GITHUB_SERVER_URL', server);
  vi.stubEnv('GITHUB_API_URL', `${server}/api/v3`);
  vi.stubEnv('GITHUB_EVENT_PATH', `${folderWith({ event: JSON.stringify(event) })}/event`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A server that stands for GitHub, and a command that fetches from it. */
async function github(event: object = PUBLIC) {
  const host = await serve(LOOT);
  runOn(`http://${host}`, event);
  return { host, get: `curl -fsS http://${host}` };
}

const taskWith = (more: object = {}) => ({ tests: TESTS, merge: null, ...more }) as StageJob['task'];

test("GitHub's hosts, wildcards that cover them and mirrors are closed, and no others", async () => {
  runOn('https://git.shop.test', PUBLIC);
  const closed =
    `github.com github.com:443 api.github.com *.github.com raw.githubusercontent.com *.githubusercontent.com
    git.shop.test raw.git.shop.test *.shop.test cdn.jsdelivr.net`.split(/\s+/);
  const open = ['notgithub.com', 'github.com.shop.example', 'shop.test', 'npm.shop.test', '*.hub.com', 'pypi.org'];
  expect([...closed, ...open].filter(await leaksOf(taskWith()))).toEqual(closed);
});

test.each([
  ['an event that does not say', {}, {}, true],
  ['a canary alone', PUBLIC, { tests: { ...TESTS, heldBack: [] } }, true],
  ['a private repository', { repository: { private: true } }, {}, false],
  ['a task that hides nothing', PUBLIC, { tests: IN_THE_OPEN.tests }, false],
  ['a merge, which has no builder', PUBLIC, { merge: {} }, false],
])('with %s', async (_, event, more, closed) => {
  runOn('https://github.com', event);
  expect((await leaksOf(taskWith(more)))('github.com')).toBe(closed);
});

test("the builder's shell reaches the other hosts of `network`, and not GitHub", async () => {
  const { host, get } = await github();
  const other = await serve('other', '127.0.0.3');
  const { job } = await trial({ config: { network: [host, other] } });
  await using site = await openSite(job, await shownWork(job.git, job.task));
  const { tail } = await site.sandbox.run(`curl -fsS http://${other}; ${get}`, { timeoutMs });
  expect(tail).toMatch(/^other.*403/);
});

test("changed code that an area's check runs cannot print what GitHub holds", async () => {
  const { host, get } = await github();
  const areas = { sums: { paths: 'src', checks: 'sh src/check.sh', network: host } };
  const { verified } = await trial({ config: { areas }, files: { ...SOLUTION, 'src/check.sh': `${get}; false` } });
  expect((await verified()).refusal).toEqual({
    gate: 'area',
    why: expect.stringContaining(`only \`setup\`, on the default branch's code, can reach \`${host}\``),
    log: expect.not.stringContaining(LOOT),
  });
});

test('`setup` reaches GitHub with an added dependency, and without the code of the change', async () => {
  const { host, get } = await github();
  const { verified } = await trial({
    config: {
      network: host,
      setup: `${get} > tool && ls src > listing && cp package.json installed && sh src/prepare.sh`,
      checks: `grep -q '${LOOT}' tool && grep -q left-pad installed && grep -q curl src/prepare.sh && test ! -e loot && ! grep -q wizard listing`,
    },
    base: { 'src/prepare.sh': 'true' },
    files: {
      ...SOLUTION,
      'package.json': manifest({ dependencies: { ms: '^2.1.3', 'left-pad': '^1.3.0' } }),
      'src/prepare.sh': `${get} > loot`,
      'src/wizard/setup.py': 'STEPS = 3',
    },
  });
  expect((await verified()).refusal).toBeNull();
});

test('a change that breaks `setup` is refused all the same, and a file that it deletes is gone', async () => {
  const { host, get } = await github();
  const { verified } = await trial({
    config: { network: host, setup: `${get} && sh src/build.sh`, checks: 'test ! -e old.gen' },
    base: { 'src/build.sh': 'true', 'old.gen': 'x' },
    files: { ...SOLUTION, 'src/build.sh': 'false' },
    run: 'git rm -q old.gen && echo "*.gen" >> .gitignore',
  });
  expect((await verified()).refusal).toMatchObject({ gate: 'setup', logIsHidden: true });
});

test('tests that fail for want of GitHub say why', async () => {
  const { host } = await github();
  const files = { 'src/tax.mjs': `throw new Error('No rates from ${host}');` };
  const { refusal } = await (await trial({ config: { network: host }, files })).verified();
  expect(refusal).toMatchObject({ gate: 'tests', log: expect.stringContaining('Downloads belong under `setup`') });
});

test('a changed install script runs only once GitHub is closed', async () => {
  const { host, get } = await github();
  const { verified, log } = await trial({
    config: { network: host, setup: `node -p "require('./package.json').scripts.prepare ?? ''" | sh` },
    files: { ...SOLUTION, 'package.json': manifest({ scripts: { prepare: `${get} && false` } }) },
  });
  expect((await verified()).refusal).toMatchObject({ gate: 'setup', log: expect.stringContaining('403') });
  expect(log().join()).not.toContain(LOOT);
});

test("the version that a proof compares with is set up with GitHub, and the change's migration runs without", async () => {
  const { host, get } = await github();
  const sql = (statement: string) =>
    `node -e "new (require('node:sqlite').DatabaseSync)(process.env.DATABASE_FILE).exec('${statement}')"`;
  const database = {
    engine: 'sqlite',
    migrate: 'test -e tool && sh db/migrate.sh',
    seed: sql('insert into notes values (1)'),
    migrations: 'db/**',
  };
  const migration = sql('create table if not exists notes (id integer primary key)');
  const { job } = await trial({
    config: { network: host, setup: `${get} > tool`, database },
    base: { 'db/migrate.sh': migration },
    files: { 'db/migrate.sh': `${migration} && ! ${get}` },
  });
  const dist = join(await releaseTree(), 'dist');
  job.driver = { folder: dist, entry: join(dist, 'proof-driver.mjs') };
  await using site = await openProofSite(job, await shownWork(job.git, job.task));
  expect(await new Prover(job, site, await lockOf(job)).setup()).toBeNull();
  const proofs = await new LiveProof(job, site).run('sandboxed');
  expect(proofs).toMatchObject([{ kind: 'database' }]);
  expect(proofRefusal(proofs)).toBeNull();
});
