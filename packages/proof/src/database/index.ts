import { randomBytes } from 'node:crypto';
import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type DatabaseConfig, UserError } from '@slipway/core';
import { SERVICE_ADDRESS } from '@slipway/workspace';
import type { Client } from 'pg';
import { sqliteVariables } from '../live/database/sqlite.ts';
import { withClient } from './client.ts';
import { openGateway } from './gateway.ts';
import { explain, SECRET, serverOf } from './server.ts';
import { createLogin, dropAll, type Login, renewDatabase, sayLeft, sweep } from './throwaway.ts';

/** A database for one job, which goes when it is disposed of. */
export interface Database extends AsyncDisposable {
  /** Names it, as seen from inside the sandbox. */
  env: Record<string, string>;
  /** What the sandbox must let commands reach, and write to. */
  servicePorts: number[];
  writable: string[];
  /** Gives an empty database again, under the same name. */
  reset(): Promise<void>;
}

/** @param label Goes into the name, so that an admin can tell whose it is. */
export function openDatabase(config: DatabaseConfig, adminUrl: string, label: string): Promise<Database> {
  return config.engine === 'sqlite' ? openSqlite() : openPostgres(adminUrl, label);
}

async function openSqlite(): Promise<Database> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'slipway-data-')));
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  return {
    env: sqliteVariables(folder),
    servicePorts: [],
    writable: [folder],
    async reset(): Promise<void> {
      for (const name of await readdir(folder)) await remove(join(folder, name));
    },
    [Symbol.asyncDispose]: (): Promise<void> => remove(folder),
  };
}

async function openPostgres(adminUrl: string, label: string): Promise<Database> {
  const server = serverOf(adminUrl);
  const asAdmin = <T>(work: (admin: Client) => Promise<T>): Promise<T> =>
    withClient(server, work).catch((error: unknown) => Promise.reject(explain(error)));

  await using made = new AsyncDisposableStack();
  await asAdmin(sweep);
  const login = await asAdmin((admin) => createLogin(admin, label, randomBytes(24).toString('hex')));
  made.defer(() => asAdmin((admin) => dropAll(admin, login.name)).catch((error) => sayLeft(login.name, error)));
  const reset = (): Promise<void> => asAdmin((admin) => renewDatabase(admin, login));
  await reset();
  const gateway = await openGateway(server, login.name);
  made.defer(gateway.close);
  await checkLogin(login, gateway.port);

  const kept = made.move();
  return {
    env: variablesOf(login, gateway.port),
    servicePorts: [gateway.port],
    writable: [],
    reset,
    [Symbol.asyncDispose]: (): Promise<void> => kept.disposeAsync(),
  };
}

/** Otherwise this would first show as a failing test, which an agent would be paid to puzzle over. */
async function checkLogin({ name, password }: Login, port: number): Promise<void> {
  const config = { host: SERVICE_ADDRESS, port, user: name, password, database: name, ssl: false };
  await withClient(config, (client) => client.query('SELECT')).catch((error: unknown) => {
    throw new UserError(
      `The server in the secret ${SECRET} does not let in the login that Slipway made. Let pg_hba.conf admit new logins from the runner, and name the server itself, not a pooler.`,
      { cause: error },
    );
  });
}

function variablesOf({ name, password }: Login, port: number): Record<string, string> {
  return {
    DATABASE_URL: `postgresql://${name}:${password}@127.0.0.1:${port}/${name}?sslmode=disable`,
    PGHOST: '127.0.0.1',
    PGPORT: String(port),
    PGUSER: name,
    PGPASSWORD: password,
    PGDATABASE: name,
    PGSSLMODE: 'disable',
  };
}
