import { type DataTable, UserError } from '@slipway/core';
import type { Client } from 'pg';
import { withClient } from '../../database/client.ts';
import { THROWAWAY_NAME } from '../../database/names.ts';
import { type Engine, identifier, Meter, ROWS_TO_COUNT, textOfBytes } from './engine.ts';

const TABLES = `
  SELECT n.nspname AS schema, c.relname AS name, c.relkind = 'p' AS partitioned, c.relforcerowsecurity AS guarded,
    (SELECT coalesce(json_agg(json_build_object(
        'name', attname,
        'type', format_type(atttypid, atttypmod),
        'key', EXISTS (SELECT FROM pg_constraint WHERE conrelid = c.oid AND contype = 'p' AND attnum = ANY (conkey))
      ) ORDER BY attnum), '[]')
      FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped) AS columns
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p') AND NOT c.relispartition AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
  ORDER BY 1, 2`;

// A migration can change the database's defaults, and with them how values are written and which rows are seen.
const BEGIN = `
  BEGIN ISOLATION LEVEL REPEATABLE READ READ WRITE;
  SET LOCAL search_path = pg_catalog; SET LOCAL row_security = off; SET LOCAL TimeZone = 'UTC';
  SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres'; SET LOCAL extra_float_digits = 3;
  SET LOCAL bytea_output = 'hex'`;

// The login cannot drop the database that it is in, so it drops all that it made there.
const EMPTY = `
  SET default_transaction_read_only = off;
  COMMIT;
  SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND pid <> pg_backend_pid();
  SET ROLE NONE;
  DROP OWNED BY SESSION_USER CASCADE;
  ALTER ROLE SESSION_USER RESET ALL;
  DO $$ BEGIN
    EXECUTE format('ALTER DATABASE %I RESET ALL', current_database());
    EXECUTE format('ALTER ROLE SESSION_USER IN DATABASE %I RESET ALL', current_database());
    EXECUTE format('GRANT ALL ON DATABASE %I TO SESSION_USER', current_database());
  END $$;
  CREATE SCHEMA IF NOT EXISTS public`;

interface Listed {
  schema: string;
  name: string;
  partitioned: boolean;
  guarded: boolean;
  columns: { name: string; type: string; key: boolean }[];
}

export const postgres: Engine = {
  async empty(env): Promise<Record<string, string>> {
    const url = urlIn(env);
    await withClient({ connectionString: url }, (client) => client.query(EMPTY));
    return { DATABASE_URL: url };
  },

  read(env): Promise<DataTable[]> {
    return withClient({ connectionString: urlIn(env) }, async (client) => {
      await client.query(BEGIN);
      const meter = new Meter();
      const tables = [];
      for (const table of (await client.query<Listed>(TABLES)).rows) tables.push(await readTable(client, table, meter));
      await client.query('ROLLBACK');
      return tables;
    });
  },
};

/** Emptying is for Slipway's own database alone, whatever else the variable may have been set to. */
function urlIn({ DATABASE_URL: url = '' }: Readonly<Record<string, string>>): string {
  const parts = URL.parse(url);
  if (
    parts &&
    THROWAWAY_NAME.test(parts.username) &&
    parts.pathname === `/${parts.username}` &&
    parts.search === '?sslmode=disable'
  )
    return url;
  throw new UserError(
    'DATABASE_URL does not name the database that Slipway made for this task. Do not set it yourself.',
  );
}

async function readTable(client: Client, table: Listed, meter: Meter): Promise<DataTable> {
  const { schema, name, columns } = table;
  const path = `${identifier(schema)}.${identifier(name)}`;
  // Policies would hide rows even from the owner. The transaction is rolled back.
  if (table.guarded) await client.query(`ALTER TABLE ${path} NO FORCE ROW LEVEL SECURITY`);
  const texts = columns.map((column) => `${identifier(column.name)}::text`);
  const source = table.partitioned ? path : `ONLY ${path}`;
  const select = `SELECT ARRAY[${texts.join()}]::text[] AS cells FROM ${source} LIMIT ${ROWS_TO_COUNT}`;

  const { rows: sizes } = await client.query<{ rows: string; bytes: string | null }>(
    `SELECT count(*) AS rows, sum(octet_length(array_to_string(cells, ''))) AS bytes FROM (${select}) AS all_rows`,
  );
  meter.addTable({ rows: Number(sizes[0]?.rows), columns: columns.length, bytes: Number(sizes[0]?.bytes) });
  const { rows } = await client.query<{ cells: (string | null)[] }>(select);
  return {
    name: schema === 'public' ? name : `${schema}.${name}`,
    columns: columns.map(({ name, type }) => ({ name, type })),
    key: columns.filter(({ key }) => key).map(({ name }) => name),
    rows: rows.map(({ cells }) =>
      cells.map((cell, place) =>
        cell !== null && columns[place]?.type === 'bytea' ? textOfBytes(Buffer.from(cell.slice(2), 'hex')) : cell,
      ),
    ),
  };
}
