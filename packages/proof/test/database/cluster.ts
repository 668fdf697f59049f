import { randomBytes } from 'node:crypto';
import { SERVICE_ADDRESS } from '@slipway/workspace';
import { onTestFinished } from 'vitest';
import { withClient } from '../../src/database/client.ts';
import { openDatabase } from '../../src/database/index.ts';
import { configFor } from './project.ts';

export const superuser = process.env.SLIPWAY_TEST_POSTGRES ?? '';
if (!superuser) throw new Error('These tests need PostgreSQL. Run them through scripts/with-postgres.sh.');

export const config = configFor('postgres');

export function sql(url: string, text: string) {
  return withClient({ connectionString: url }, async (client) => (await client.query(text)).rows);
}

/** The URL of a new login with these rights. */
export async function login(rights: string) {
  const url = new URL(superuser);
  url.username = `admin_${randomBytes(4).toString('hex')}`;
  url.password = 'p%40ss%2Fword';
  await sql(superuser, `CREATE ROLE ${url.username} LOGIN PASSWORD 'p@ss/word' ${rights}`);
  return url.href;
}

/** A database as it is seen from outside the sandbox, for as long as the test runs. */
export async function open(adminUrl = superuser) {
  const database = await openDatabase(config, adminUrl, 'Shop #7');
  onTestFinished(() => database[Symbol.asyncDispose]());
  return { database, name: database.env.PGUSER, url: database.env.DATABASE_URL.replace('127.0.0.1', SERVICE_ADDRESS) };
}

export async function existing(name: string) {
  const rows = await sql(
    superuser,
    `SELECT 'database' AS kind FROM pg_database WHERE datname = '${name}'
     UNION ALL SELECT 'login' FROM pg_roles WHERE rolname = '${name}'`,
  );
  return rows.map(({ kind }) => kind);
}
