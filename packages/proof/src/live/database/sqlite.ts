import { existsSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { DatabaseSync, SQLOutputValue } from 'node:sqlite';
import type { DataTable } from '@slipway/core';
import { type Engine, identifier, Meter, ROWS_TO_COUNT, textOfBytes } from './engine.ts';

// A virtual table that SQLite knows is read as itself. One that needs an extension is read by the plain tables behind it.
const TABLES = String.raw`
  SELECT name FROM pragma_table_list AS own
  WHERE schema = 'main' AND name NOT LIKE 'sqlite\_%' ESCAPE '\' AND (type = 'table' OR (type = 'virtual' AND EXISTS (
    SELECT 1 FROM pragma_table_list WHERE type = 'shadow' AND instr(name, own.name || '_') = 1)))
  ORDER BY name`;
const COLUMNS = 'SELECT name, type, pk FROM pragma_table_xinfo(?) WHERE hidden <> 1 ORDER BY cid';

/** The URL has four slashes, because several libraries take three for a relative path. */
export function sqliteVariables(folder: string): Record<string, string> {
  const file = resolve(folder, 'data.sqlite');
  return { DATABASE_URL: `sqlite:///${file}`, DATABASE_FILE: file };
}

export const sqlite: Engine = {
  async empty(_env, scratch): Promise<Record<string, string>> {
    await mkdir(scratch, { recursive: true });
    return sqliteVariables(await mkdtemp(join(scratch, 'database-')));
  },

  async read({ DATABASE_FILE: file = '' }): Promise<DataTable[]> {
    if (!existsSync(file)) return [];
    const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
    using database = new DatabaseSync(file, { timeout: 5000 });
    const meter = new Meter();
    const tables = database.prepare(TABLES).all();
    return tables.map(({ name }) => readTable(database, String(name), meter));
  },
};

function readTable(database: DatabaseSync, name: string, meter: Meter): DataTable {
  const columns = database.prepare(COLUMNS).all(name) as { name: string; type: string; pk: number }[];
  const names = columns.map((column) => identifier(column.name));
  const select = `SELECT ${names.join()} FROM ${identifier(name)} LIMIT ${ROWS_TO_COUNT}`;
  const lengths = names.map((column) => `total(octet_length(${column}))`);
  const [rows = 0, ...sizes] = query(database, `SELECT count(*), ${lengths.join()} FROM (${select})`)
    .flat()
    .map(Number);
  meter.addTable({ rows, columns: columns.length, bytes: sizes.reduce((sum, size) => sum + size, 0) });
  return {
    name,
    columns: columns.map(({ name, type }) => ({ name, type })),
    key: columns.filter(({ pk }) => pk > 0).map(({ name }) => name),
    rows: query(database, select).map((row) => row.map(textOf)),
  };
}

function query(database: DatabaseSync, sql: string): SQLOutputValue[][] {
  const statement = database.prepare(sql);
  statement.setReadBigInts(true);
  statement.setReturnArrays(true);
  return statement.all() as unknown as SQLOutputValue[][];
}

function textOf(value: SQLOutputValue): string | null {
  if (value === null) return null;
  return value instanceof Uint8Array ? textOfBytes(Buffer.from(value)) : String(value);
}
