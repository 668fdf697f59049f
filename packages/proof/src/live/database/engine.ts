import { isUtf8 } from 'node:buffer';
import { bytes, count, type DataTable, UserError } from '@slipway/core';

type Variables = Readonly<Record<string, string>>;

export interface Engine {
  /** Gives an empty database, and returns the variables that name it. */
  empty(env: Variables, scratch: string): Promise<Record<string, string>>;
  /** Reads every table of the database that the variables name. */
  read(env: Variables): Promise<DataTable[]>;
}

const LIMITS = { tables: 2000, rows: 100_000, values: 1_000_000, bytes: 50e6 };

/** How much has been read of one database. */
export class Meter {
  readonly #used = { tables: 0, rows: 0, values: 0, bytes: 0 };

  /** To be called before the table is read, so that too much is never held. */
  addTable(size: { rows: number; columns: number; bytes: number }): void {
    const used = this.#used;
    used.tables++;
    used.rows += size.rows;
    used.values += size.rows * size.columns;
    used.bytes += size.bytes;
    if (used.tables > LIMITS.tables) throw tooMuch(count(LIMITS.tables, 'table'));
    if (used.rows > LIMITS.rows) throw tooMuch(count(LIMITS.rows, 'row'));
    if (used.values > LIMITS.values) throw tooMuch(count(LIMITS.values, 'value'));
    if (used.bytes > LIMITS.bytes) throw tooMuch(bytes(LIMITS.bytes));
  }
}

/** Enough to tell that a table is over the limit, without counting all of it. */
export const ROWS_TO_COUNT = LIMITS.rows + 1;

function tooMuch(limit: string): UserError {
  return new UserError(
    `It holds more than ${limit}. Make the seed smaller: a few varied rows in each table are enough.`,
  );
}

export function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Bytes that spell a text count as that text, so that a column may change between the two. */
export function textOfBytes(value: Buffer): string {
  return isUtf8(value) ? value.toString() : `\0x${value.toString('hex')}`;
}
