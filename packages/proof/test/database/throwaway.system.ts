import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@slipway/core';
import { openSandbox, runCommand } from '@slipway/workspace';
import { expect, onTestFinished, test } from 'vitest';
import { withClient } from '../../src/database/client.ts';
import { openDatabase } from '../../src/database/index.ts';
import { throwawayName } from '../../src/database/names.ts';
import { config, existing, login, open, sql, superuser } from './cluster.ts';
import { folder } from './project.ts';

const psql = (url: string, text: string) =>
  runCommand('psql "$URL" -XAtc "$SQL"', {
    cwd: folder(),
    env: { PATH: process.env.PATH, URL: url, SQL: text },
    timeoutMs: 60_000,
  });

test.each([
  ['a superuser', async () => superuser],
  ['an admin with the least rights', () => login('CREATEDB CREATEROLE')],
])('%s makes, resets and drops a database', async (_, admin) => {
  const { database, name, url } = await open(`\ufeff ${await admin()}\r\n`);
  const rights = 'rolsuper OR rolcreatedb OR rolcreaterole OR rolreplication OR rolbypassrls';
  expect(await sql(url, `SELECT ${rights} AS any FROM pg_roles WHERE rolname = user`)).toEqual([{ any: false }]);

  await sql(url, `CREATE TABLE t (a int); ALTER ROLE ${name} SET search_path = nowhere`);
  await database.reset();
  await sql(url, `CREATE TABLE t (a int); ALTER DATABASE ${name} IS_TEMPLATE true`);
  expect(await existing(name)).toEqual(['database', 'login']);

  const busy = withClient({ connectionString: url }, async (client) => {
    await Promise.all([client.query('SELECT pg_sleep(60)').catch(String), database[Symbol.asyncDispose]()]);
  });
  await busy.catch(String);
  await expect.poll(() => existing(name), { timeout: 30_000 }).toEqual([]);
});

test('from the sandbox, the login reaches its own database and nothing else', async () => {
  const admin = new URL(await login('CREATEDB CREATEROLE'));
  const [{ database, name }, other] = [await open(admin.href), await open(admin.href)];
  // The server itself would allow each of these.
  for (const user of [name, admin.username]) await sql(`postgres://${user}@${admin.host}/postgres`, 'SELECT');

  const { env, servicePorts } = database;
  const sandbox = await openSandbox({ workspace: folder(), scratch: folder(), hosts: [], env, servicePorts });
  onTestFinished(() => sandbox.close());
  const inside = async (args: string) =>
    (await sandbox.run(`psql -XAt ${args} -c 'SELECT user'`, { timeoutMs: 60_000 })).tail;

  expect(await inside('')).toBe(`${name}\n`);
  expect(await inside('"$DATABASE_URL"')).toBe(`${name}\n`);
  for (const args of ['-d postgres', `-d ${other.name}`, `-U ${admin.username}`, `-U ${admin.username} -d postgres`]) {
    expect(await inside(args)).toContain('Only the login and the database in DATABASE_URL');
  }
  expect(await inside(`-p ${admin.port} -d postgres`)).toContain('Connection refused');
});

test('TLS is spoken to the server if the secret asks for it, and psql can log in through it', async () => {
  const [{ certificate }] = await sql(superuser, "SELECT pg_read_file('server.crt') AS certificate");
  const root = join(folder(), 'root.crt');
  writeFileSync(root, certificate);
  const modes = { '': 'f', 'sslmode=require': 't', [`sslmode=verify-full&sslrootcert=${root}`]: 't' };
  for (const [query, encrypted] of Object.entries(modes)) {
    const { url } = await open(`${superuser}?${query}`);
    const { tail } = await psql(
      url.replace('disable', 'prefer'),
      'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()',
    );
    expect(tail).toBe(`${encrypted}\n`);
  }
});

test('a query can be interrupted', async () => {
  const { url } = await open();
  const script = `psql "$URL" -Xc 'SELECT pg_sleep(50)' & until psql "$URL" -XAtc 'TABLE pg_stat_activity' | grep PgSleep
    do sleep 0.2; done; kill -INT $!; wait $!`;
  const { tail } = await runCommand(script, {
    cwd: folder(),
    env: { PATH: process.env.PATH, URL: url },
    timeoutMs: 60_000,
  });
  expect(tail).toContain('canceling statement due to user request');
});

test.each([
  ['refused the login', async () => superuser.replace(/:\w+@/, ':not-the-password@')],
  ['no database of that name', async () => `${superuser}_hidden`],
  ['Give it CREATEDB and CREATEROLE', () => login('CREATEDB')],
  ['Give it CREATEDB and CREATEROLE', () => login('CREATEROLE')],
  ['certificate is not trusted', async () => `${superuser}?sslmode=verify-full`],
])('a bad secret is told, and leaves nothing: %s', async (cause, admin) => {
  const url = new URL(await admin());
  const error = await openDatabase(config, url.href, 'failing').catch((error) => error);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(new RegExp(`DATABASE_ADMIN_URL.*${cause}`));
  for (const part of [url.password, url.hostname, 'admin_', '_hidden']) expect(error.message).not.toContain(part);
  expect(await sql(superuser, "SELECT FROM pg_roles WHERE rolname ~ '^slipway_failing'")).toEqual([]);
});

test('only what Slipway left a day ago is swept', async () => {
  const live = await open();
  const [{ mark }] = await sql(
    superuser,
    `SELECT shobj_description(oid, 'pg_authid') AS mark FROM pg_roles WHERE rolname = '${live.name}'`,
  );
  async function leave(hours: number, comment: string, owner?: string) {
    const name = throwawayName('left', Math.round(Date.now() / 1000) - hours * 3600);
    await sql(superuser, `CREATE ROLE ${name}; COMMENT ON ROLE ${name} IS '${comment}'`);
    await sql(superuser, `CREATE DATABASE ${name} OWNER ${owner ?? name}`);
    return name;
  }
  const names = [
    await leave(25, mark),
    await leave(23, mark),
    await leave(25, 'Ours'),
    await leave(25, mark, 'postgres'),
  ];

  await open();
  const both = ['database', 'login'];
  expect(await Promise.all([...names, live.name].map(existing))).toEqual([[], both, both, ['database'], both]);
});
