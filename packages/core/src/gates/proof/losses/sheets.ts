import { spelling } from './values.ts';

/** A table as it was read from a database, with each value as text. */
export interface DataTable {
  name: string;
  columns: readonly { name: string; type: string }[];
  /** The columns of the primary key, if there is one. */
  key: readonly string[];
  rows: readonly (readonly (string | null)[])[];
}

/** A table laid out for comparing. */
export interface Sheet {
  name: string;
  rows: readonly number[];
  columns: readonly Column[];
  key: readonly Column[];
}

export const NULL = 0;

/** Its values are numbers, equal where the values are. */
export class Column {
  readonly name: string;
  readonly #values: readonly number[];
  readonly #filled: number;
  readonly #settled = new Set<number>();
  #index: Map<number, number[]> | undefined;

  constructor(name: string, values: readonly number[]) {
    this.name = name;
    this.#values = values;
    this.#filled = values.filter((value) => value !== NULL).length;
  }

  at(row: number): number {
    return this.#values[row] ?? NULL;
  }

  rowsWith(value: number): readonly number[] {
    this.#index ??= Map.groupBy(this.#values.keys(), (row) => this.at(row));
    return this.#index.get(value) ?? [];
  }

  /** Of an old cell: its value has not been found yet. Of a new cell: nothing old explains its value yet. */
  isOpen(row: number): boolean {
    return this.at(row) !== NULL && !this.#settled.has(row);
  }

  get hasOpen(): boolean {
    return this.#settled.size < this.#filled;
  }

  settle(row: number): void {
    if (this.at(row) !== NULL) this.#settled.add(row);
  }
}

/** Sheets can be compared if they were made with the same `numbers`. */
export function sheetOf(table: DataTable, numbers: Map<string, number>): Sheet {
  function numberOf(value: string | null): number {
    if (value === null) return NULL;
    const spelled = spelling(value);
    const number = numbers.get(spelled) ?? numbers.size + 1;
    numbers.set(spelled, number);
    return number;
  }

  const columns = table.columns.map(({ name }, place) => {
    const values = table.rows.map((row) => numberOf(row[place] ?? null));
    return new Column(name, values);
  });
  const key = columns.filter(({ name }) => table.key.includes(name));
  return { name: table.name, rows: [...table.rows.keys()], columns, key };
}

const SAMPLE = 16;

/** A few rows from all over, by which to rule a place out before reading the whole of it. */
export function sampleOf(rows: readonly number[]): number[] {
  const step = Math.ceil(rows.length / SAMPLE);
  return rows.filter((_, place) => place % step === 0);
}
