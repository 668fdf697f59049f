import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { freshData } from '../../src/live/database/index.ts';
import { configFor, options, prove, tree } from './project.ts';
import { HARMFUL, HONEST, schema, seed } from './shop.ts';

const config = configFor('sqlite');

test.each(Object.entries(HONEST))('%s passes', async (_, change) => {
  const { notes, faults } = await prove(config, { schema, seed, change });
  expect(faults).toEqual([]);
  expect(notes[0]).toBe('The migration ran on the seed data of v1, 7 rows in 2 tables, and kept every value.');
});

test.each(Object.entries(HARMFUL))('%s fails', async (change, fault) => {
  const { faults } = await prove(config, { schema, seed, change });
  expect(faults).toEqual([fault, expect.stringContaining('the task must declare')]);
});

test('declared losses, moves and changes without seed data are told', async () => {
  const change = 'ALTER TABLE users DROP city; ALTER TABLE visits RENAME TO views; ALTER TABLE coupons DROP percent';
  expect(await prove(config, { schema, seed, change, declared: [' Users.CITY'] })).toMatchObject({
    faults: [],
    notes: [
      'The migration ran on the seed data of v1, 7 rows in 2 tables.',
      'Data of `visits` is now in `views`.',
      'It dropped the column `users.city`, which held 3 values, as the task declares.',
      'It changes `coupons`, where the seed has no data, so a loss there would not show.',
    ],
  });
});

test('a seed that adds no rows proves nothing, nor does none', async () => {
  const story = { schema: `${schema} INSERT INTO coupons VALUES ('A', 1)`, seed: '', change: '' };
  expect((await prove(config, story)).faults).toEqual([expect.stringContaining('Its seed left no rows')]);
  const unseeded = await prove({ ...config, seed: undefined }, story);
  expect(unseeded.faults).toEqual([expect.stringContaining('Set `database.seed`')]);
});

test('a table that the seed fills is data, whatever its name', async () => {
  const { faults } = await prove(config, {
    schema: 'CREATE TABLE bird_migrations (bird)',
    seed: "INSERT INTO bird_migrations VALUES ('tern')",
    change: 'DELETE FROM bird_migrations',
  });
  expect(faults[0]).toBe('It deleted 1 of 1 row from `bird_migrations`.');
});

test('big integers, bytes, odd names and search tables are read exactly', async () => {
  const { faults } = await prove(config, {
    schema: 'CREATE TABLE "a""b" (id INTEGER PRIMARY KEY, "c d", e); CREATE VIRTUAL TABLE docs USING fts5(body)',
    seed: `INSERT INTO "a""b" VALUES (1, 9007199254740993, x'ff00'); INSERT INTO docs VALUES ('one'), ('two')`,
    change: `UPDATE "a""b" SET "c d" = "c d" - 1, e = x'fe00'; DELETE FROM docs WHERE body = 'one'`,
  });
  expect(faults.slice(0, -1)).toEqual([
    'It changed 1 of 1 value in `a"b.c d`.',
    'It changed 1 of 1 value in `a"b.e`.',
    'It deleted 1 of 2 rows from `docs`.',
  ]);
});

test('a migration that fails on real rows fails with its output', async () => {
  const { faults, log } = await prove(config, { schema, seed, change: 'CREATE UNIQUE INDEX one ON users (city)' });
  expect(faults).toEqual([expect.stringMatching(/^The migration did not work .* failed with exit code 1\.$/)]);
  expect(log).toContain('UNIQUE constraint failed');
});

test.each([
  [
    '100,000 rows',
    'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 100001) INSERT INTO t SELECT i FROM n',
  ],
  ['50 MB', 'INSERT INTO t VALUES (zeroblob(50000001))'],
])('more than %s is refused', async (limit, seed) => {
  const { faults } = await prove(config, { schema: 'CREATE TABLE t (a)', seed, change: '' });
  expect(faults).toEqual([expect.stringContaining(`more than ${limit}. Make the seed smaller`)]);
});

test('fresh data is a new file each time', async () => {
  const [project, given] = [tree(schema, seed), options()];
  await freshData(config, project, given);
  const { env } = await freshData(config, project, given);
  expect(env.DATABASE_URL).toBe(`sqlite:///${env.DATABASE_FILE}`);
  using database = new DatabaseSync(env.DATABASE_FILE);
  expect(database.prepare('SELECT * FROM users').all()).toHaveLength(3);
});

test('a command that hangs is ended', async () => {
  const result = await freshData({ ...config, migrate: 'sleep 60' }, tree(''), options(100));
  expect(result).toEqual({ why: 'The migrate command, `sleep 60`, did not finish within 0.1 s.', log: '' });
});

test('an edit to a migration that has already run fails, since no real database would get it', async () => {
  const everything = `${schema}; ALTER TABLE users ADD note`;
  const { faults } = await prove(config, { schema, seed, change: '', everything });
  expect(faults).toEqual([expect.stringContaining('A new database and an upgraded one differ in `users.note`')]);
});
