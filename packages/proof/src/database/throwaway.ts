/** Makes and drops a database and its login. Their names and the password hold only letters, digits and underscores. */
import { say } from '@slipway/workspace';
import type { Client } from 'pg';
import { THROWAWAY_NAME, throwawayName } from './names.ts';
import { explain } from './server.ts';

/** On the login, which cannot change its own comment as it can its database's. */
const MARK = 'Made by Slipway for one job, and dropped after it.';
const DAY_SECONDS = 86_400;
const MAX_SWEPT = 20;
const MAX_CONNECTIONS = 50;

export interface Login {
  /** Of both the login and its database. */
  name: string;
  password: string;
}

/** By the server's clock, which all runners share. */
async function now(admin: Client): Promise<number> {
  const { rows } = await admin.query<{ second: string }>('SELECT extract(epoch FROM now())::bigint AS second');
  return Number(rows[0]?.second);
}

export async function createLogin(admin: Client, label: string, password: string): Promise<Login> {
  const name = throwawayName(label, await now(admin));
  // One transaction, so that no login is ever without its mark. Only a member can give it a database, or drop that.
  await admin.query(`
    CREATE ROLE ${name} LOGIN PASSWORD '${password}' CONNECTION LIMIT ${MAX_CONNECTIONS};
    COMMENT ON ROLE ${name} IS '${MARK}';
    GRANT ${name} TO CURRENT_USER`);
  return { name, password };
}

/** Also undoes what the login has done to itself. */
export async function renewDatabase(admin: Client, { name, password }: Login): Promise<void> {
  await dropDatabase(admin, name);
  await admin.query(`ALTER ROLE ${name} PASSWORD '${password}'; ALTER ROLE ${name} RESET ALL`);
  // The usual template may hold data, or an extension that connects to other databases.
  await admin.query(`CREATE DATABASE ${name} OWNER ${name} TEMPLATE template0`);
  await admin.query(`REVOKE ALL ON DATABASE ${name} FROM PUBLIC`);
}

export async function dropAll(admin: Client, name: string): Promise<void> {
  await dropDatabase(admin, name);
  await admin.query(`DROP ROLE IF EXISTS ${name}`);
}

async function dropDatabase(admin: Client, name: string): Promise<void> {
  const { rows } = await admin.query<{ datistemplate: boolean }>(
    'SELECT datistemplate FROM pg_database WHERE datname = $1 AND pg_get_userbyid(datdba) = datname',
    [name],
  );
  if (rows.length === 0) return;
  // An owner can make its database a template, and those cannot be dropped.
  if (rows[0]?.datistemplate) await admin.query(`ALTER DATABASE ${name} IS_TEMPLATE false`);
  await admin.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
}

/** Drops what killed jobs left behind. What will not go is no reason to stop this job. */
export async function sweep(admin: Client): Promise<void> {
  const { rows } = await admin.query<{ rolname: string }>(
    `SELECT rolname FROM pg_roles
     WHERE shobj_description(oid, 'pg_authid') = $1 AND pg_has_role(oid, 'MEMBER') ORDER BY random()`,
    [MARK],
  );
  const limit = (await now(admin)) - DAY_SECONDS;
  const old = rows.filter(({ rolname }) => Number(THROWAWAY_NAME.exec(rolname)?.[1]) < limit);
  for (const { rolname } of old.slice(0, MAX_SWEPT)) {
    await dropAll(admin, rolname).catch((error: unknown) => sayLeft(rolname, error));
  }
}

export function sayLeft(name: string, error: unknown): void {
  say(`The database and login ${name} could not be dropped, and a later job will try again. ${explain(error).message}`);
}
