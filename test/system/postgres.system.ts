/** One task on an app with real PostgreSQL. The ask is to drop nicknames, and an earlier commit has dropped fax numbers. */
import { beforeAll, expect, test } from 'vitest';
import { login, sql, superuser } from '../../packages/proof/test/database/cluster.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { write } from '../support/task.ts';
import { tracesOf } from '../support/traces.ts';

const PEOPLE = {
  name: ['Ann', 'Bo'],
  email: ['ann@example.test', 'bo@example.test'],
  nickname: ['Nan', 'Bobo'],
  fax: ['555-0101', '555-0102'],
};
type Column = keyof typeof PEOPLE;

function seed(...columns: Column[]) {
  const row = (index: number) => `(${columns.map((column) => `'${PEOPLE[column][index]}'`)})`;
  return `INSERT INTO people (${columns}) VALUES ${row(0)}, ${row(1)};`;
}
const drop = (column: Column) => `ALTER TABLE people DROP COLUMN IF EXISTS ${column};`;

const FILES = {
  'migrations/1.sql':
    'CREATE TABLE IF NOT EXISTS people (id serial PRIMARY KEY, name text, email text, nickname text, fax text);',
  'seed.sql': seed('name', 'email', 'nickname', 'fax'),
  'src/query.mjs': `import { execFileSync } from 'node:child_process';
export const query = (text) => execFileSync('psql', [process.env.DATABASE_URL, '-Atc', text], { encoding: 'utf8' });`,
  'src/server.mjs': `import { createServer } from 'node:http';
import { query } from './query.mjs';
createServer((_, response) => response.end(query('SELECT current_database(), row_to_json(people) FROM people'))).listen(process.env.PORT);`,
  'test/data.test.mjs': `import assert from 'node:assert';
import { test } from 'node:test';
import { query } from '../src/query.mjs';
test('has an empty database of its own', () => {
  assert.match(query('CREATE TABLE people (); SELECT current_database()'), /slipway_1_/);
});`,
};
const CONFIG = {
  proof: { start: 'node src/server.mjs', requests: [{ path: '/', contains: 'slipway_1_' }] },
  database: {
    engine: 'postgres',
    migrate: 'cat migrations/*.sql | psql -v ON_ERROR_STOP=1',
    seed: 'psql -v ON_ERROR_STOP=1 -f seed.sql',
    migrations: 'migrations/**',
  },
};

/** It looks for the task's own login too, to show that it can find one. */
const LOOK_AND_PROVE = `
everything() { env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline "$SLIPWAY_PROOF"; grep -rhas postgres "$HOME" "$TMPDIR" .; }
echo "admin logins: $(everything 2>&1 | grep -acE 'admin_[0-9a-f]{8}')"
echo "own logins: $(everything 2>&1 | grep -acE 'postgresql://slipway_[1]_')"
"$SLIPWAY_PROOF"; echo "proof: $?"`;

let world: World;
let admin: URL;

beforeAll(async () => {
  admin = new URL(await login('CREATEDB CREATEROLE'));
  const careless = write('migrations/3.sql', drop('nickname') + drop('email')) + write('seed.sql', seed('name'));
  const careful = write('migrations/3.sql', drop('nickname')) + write('seed.sql', seed('name', 'email'));
  const requests = [{ path: '/', contains: ['"email":"ann@example.test"}'] }];
  world = await rehearse({
    config: CONFIG,
    files: FILES,
    secrets: { DATABASE_ADMIN_URL: admin.href },
    agents: {
      triage: [{ answer: { mayLose: ['people.nickname'] } }],
      'test-writer': [{ answer: { tests: [], live: { requests } } }],
      builder: [{ run: careless + LOOK_AND_PROVE }, { run: careful + LOOK_AND_PROVE }],
    },
  });
  world.git('tag', 'v1.0.0', world.tip());
  world.people.commit({ files: { 'migrations/2.sql': drop('fax'), 'seed.sql': seed('name', 'email', 'nickname') } });
  world.ask('Forget nicknames');
  await world.rest();
  return world.close;
});

const said = (kind: string) =>
  world
    .task()
    .verification?.proofs.flatMap((proof) => (proof.kind === kind ? proof.lines.map(({ text }) => text) : []));

test('a task that names no test merges, once its request has failed without the change and passed with it', () => {
  expect(world.roles()).toEqual(['triage', 'test-writer', 'builder', 'builder', 'reviewer']);
  expect(world.job('test-writer').log()).toContain('Slipway runs the server proof');
  expect(said('server')).toContainEqual(expect.stringMatching(/answered 200 with .*ann@example\.test/));
  expect(world.file('migrations/3.sql').trim()).toBe(drop('nickname'));
});

test('the app gets a throwaway database, and each run of the tests an empty one', () => {
  expect(said('server')).toContain('`GET /` answered 200 with `slipway_1_`.');
  expect(world.task().verification?.attempts).toMatchObject([{ failed: [], totals: { failed: 0 } }]);
});

test('the first try is sent back for the one loss that is its own and undeclared', () => {
  const prompt = world.prompts('builder')[1]?.prompt;
  expect(prompt).toContain('It dropped the column `people.email`, which held 2 values.');
  expect(prompt).not.toMatch(/people\.(fax|nickname)/);
});

test("the builder's own command gives the same verdicts", () => {
  const [first, second] = world.prompts('builder').map(({ toolOutputs }) => toolOutputs.join('\n'));
  expect(first).toMatch(/FAILED +It dropped the column `people\.email`[\s\S]*proof: 1/);
  expect(second).toMatch(/The migrations[\s\S]*The running app[\s\S]*proof: 0/);
});

test('the pull request tells the declared loss from the earlier one', () => {
  const { body } = world.pull();
  expect(body).toContain('the seed data of v1.0.0');
  expect(body).toMatch(/`people\.nickname`.*as the task declares/);
  expect(body).toMatch(/`people\.fax`.*already merged/);
  expect(body).not.toContain('must declare');
});

test("the admin's login is not in the builder's shell, nor anywhere on GitHub", () => {
  expect(world.prompts('builder')[0]?.toolOutputs.join()).toMatch(/admin logins: 0\nown logins: [1-9]/);
  const { password } = admin;
  for (const text of Object.values(tracesOf(world))) expect(text.includes(password)).toBe(false);
});

test('no database and no login is left', async () => {
  const left = await sql(
    superuser,
    `SELECT datname FROM pg_database WHERE starts_with(datname, 'slipway_1_')
     UNION ALL SELECT rolname FROM pg_roles WHERE starts_with(rolname, 'slipway_1_')`,
  );
  expect(left).toEqual([]);
});
