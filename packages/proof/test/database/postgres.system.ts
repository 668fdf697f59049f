import { expect, test } from 'vitest';
import { freshData } from '../../src/live/database/index.ts';
import { config, open, sql, superuser } from './cluster.ts';
import { options, prove, tree } from './project.ts';
import { HARMFUL, HONEST, schema, seed } from './shop.ts';

async function variables() {
  return { DATABASE_URL: (await open()).url };
}

test('honest migrations pass and harmful ones fail, one after another in one database', async () => {
  const env = await variables();
  for (const change of Object.values(HONEST)) {
    expect((await prove(config, { schema, seed, change, env })).faults, change).toEqual([]);
  }
  for (const [change, fault] of Object.entries(HARMFUL)) {
    expect((await prove(config, { schema, seed, change, env })).faults.slice(0, -1)).toEqual([fault]);
  }
});

const typed = {
  schema:
    'CREATE TABLE t (id int PRIMARY KEY, a real, b timestamp, c json, d int, e char(8), f text, g numeric, h date)',
  seed: `INSERT INTO t VALUES (1, 0.1, '2024-05-01 10:00:00.25', '{"z": 1.0,"a":[]}', 1, 'ab', 'é', 1.25, '2024-05-01')`,
};
const retype = (types: string[]) => `ALTER TABLE t ${types.map((type) => `ALTER ${type}`).join()}`;

test('types that keep the value pass, even if the defaults for writing them change', async () => {
  const change = `${retype([
    'id TYPE bigint',
    'a TYPE float8',
    'b TYPE timestamptz',
    'c TYPE jsonb',
    'd TYPE boolean USING d = 1',
    'e TYPE text',
    "f TYPE bytea USING convert_to(f, 'UTF8')",
    'g TYPE numeric(12, 4)',
    'h TYPE timestamp',
  ])}; ALTER ROLE SESSION_USER SET DateStyle = 'German'`;
  expect(
    (await prove(config, { ...typed, change: `SET TimeZone = 'UTC'; ${change}`, env: await variables() })).faults,
  ).toEqual([]);
});

test('types that lose a part of the value fail', async () => {
  const change = retype(['b TYPE timestamp(0)', 'g TYPE numeric(12, 1)']);
  const { faults } = await prove(config, { ...typed, change, env: await variables() });
  expect(faults.slice(0, -1)).toEqual(['It changed 1 of 1 value in `t.b`.', 'It changed 1 of 1 value in `t.g`.']);
});

test('other schemas, partitions and rows behind policies are read', async () => {
  const { notes, faults } = await prove(config, {
    schema: `CREATE SCHEMA "Audit"; CREATE TABLE "Audit".log (n int) PARTITION BY RANGE (n);
      CREATE TABLE low PARTITION OF "Audit".log FOR VALUES FROM (0) TO (10);
      CREATE TABLE high PARTITION OF "Audit".log DEFAULT; CREATE TABLE notes (body text)`,
    seed: `INSERT INTO "Audit".log VALUES (1), (2), (30); INSERT INTO notes VALUES ('mine')`,
    change: 'DROP TABLE low; ALTER TABLE notes ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY',
    env: await variables(),
  });
  expect(notes[0]).toContain('4 rows in 2 tables');
  expect(faults.slice(0, -1)).toEqual(['It deleted 2 of 3 rows from `Audit.log`.']);
});

test('fresh data can be had again and again, whatever was made before', async () => {
  const env = await variables();
  const made = `DROP SCHEMA public; CREATE SCHEMA public; CREATE SCHEMA more; CREATE EXTENSION citext;
    CREATE TYPE mood AS ENUM ('ok'); CREATE FUNCTION more.one() RETURNS int LANGUAGE sql AS 'SELECT 1'; ${schema}`;
  const project = tree(made, `${seed} ALTER ROLE SESSION_USER SET default_transaction_read_only = on`, env);
  for (let round = 0; round < 3; round++) expect(await freshData(config, project, options())).toEqual({ env });
  expect(await sql(env.DATABASE_URL, 'TABLE users')).toHaveLength(3);
});

test('a database that Slipway did not make is never emptied', async () => {
  const result = await freshData(config, tree('', '', { DATABASE_URL: `${superuser}?sslmode=disable` }), options());
  expect(result).toMatchObject({ why: expect.stringContaining('does not name the database that Slipway made') });
});

test('too many rows are refused', async () => {
  const story = {
    schema: 'CREATE TABLE t (n int)',
    seed: 'INSERT INTO t SELECT generate_series(0, 100000)',
    change: '',
  };
  const { faults } = await prove(config, { ...story, env: await variables() });
  expect(faults).toEqual([expect.stringContaining('more than 100,000 rows')]);
});
