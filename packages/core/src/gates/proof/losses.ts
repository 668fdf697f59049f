/** What a migration did to the data, judged from the data alone. */
import { fold } from '../paths.ts';
import { findElsewhere, findInPlace, homeless, type Trail } from './losses/homes.ts';
import { followValues } from './losses/moves.ts';
import { type Column, type DataTable, NULL, type Sheet, sheetOf } from './losses/sheets.ts';

export type { DataTable };

export interface Loss {
  /** A table or column is `dropped`, rows are `deleted`, and values are `emptied` or otherwise `changed`. */
  how: 'dropped' | 'deleted' | 'emptied' | 'changed';
  table: string;
  /** Null when whole rows are lost. */
  column: string | null;
  /** In rows, or in values that are not null. */
  lost: number;
  of: number;
  declared: boolean;
}

export interface DataComparison {
  losses: Loss[];
  /** Tables and columns whose data was found under another name. */
  moves: { from: string; to: string }[];
  /** Tables and columns that changed shape but held nothing, so that a loss there could not show. */
  untried: string[];
}

/** @param declared What may be lost: `table` for its rows, `table.column` for that column's values. */
export function compareData(
  before: readonly DataTable[],
  after: readonly DataTable[],
  declared: readonly string[],
): DataComparison {
  const allowed = new Set(declared.map((name) => fold(name.trim())));
  const isDeclared = (name: string): boolean => allowed.has(fold(name)) || allowed.has(fold(`public.${name}`));
  const numbers = new Map<string, number>();
  const sheets = after.map((table) => sheetOf(table, numbers));
  const trails = before.map((table): Trail => {
    const old = sheetOf(table, numbers);
    const columns = old.columns.filter(({ name }) => isDeclared(`${old.name}.${name}`));
    return { old, namesake: sheets.find(({ name }) => name === old.name), declared: new Set(columns), homes: [] };
  });

  for (const trail of trails) findInPlace(trail);
  for (const trail of trails) findElsewhere(trail, sheets);
  const moves = trails.flatMap((trail) => [...renamesOf(trail), ...followAll(trail, sheets)]);
  const losses = trails.flatMap((trail) => lossesOf(trail, isDeclared(trail.old.name)));
  return { losses, moves, untried: before.flatMap((table) => untriedIn(table, after)) };
}

function renamesOf({ old, namesake, homes }: Trail): DataComparison['moves'] {
  return homes.flatMap(({ sheet, columns }) => [
    ...(sheet === namesake ? [] : [{ from: old.name, to: sheet.name }]),
    ...[...columns]
      .filter(([from, to]) => from.name !== to.name)
      .map(([from, to]) => ({ from: `${old.name}.${from.name}`, to: `${sheet.name}.${to.name}` })),
  ]);
}

function followAll({ old, homes }: Trail, sheets: readonly Sheet[]): DataComparison['moves'] {
  const moves = [];
  for (const home of homes) {
    for (const column of old.columns) {
      const to = followValues(column, home, sheets);
      if (to !== null) moves.push({ from: `${old.name}.${column.name}`, to });
    }
  }
  return moves;
}

function lossesOf(trail: Trail, rowsDeclared: boolean): Loss[] {
  const { old, namesake, homes } = trail;
  const losses = old.columns.flatMap((column) => valuesLost(trail, column, rowsDeclared) ?? []);
  const lost = homeless(trail).length;
  if (lost === 0) return losses;
  const how = namesake || homes.length > 0 ? 'deleted' : 'dropped';
  return [{ how, table: old.name, column: null, lost, of: old.rows.length, declared: rowsDeclared }, ...losses];
}

function valuesLost({ old, namesake, homes, declared }: Trail, column: Column, rowsDeclared: boolean): Loss | null {
  const cells = homes.flatMap(({ sheet, rows, columns }) =>
    [...rows]
      .filter(([row]) => column.isOpen(row))
      .map(([, partner]) => ({ left: sheet !== namesake, value: columns.get(column)?.at(partner) })),
  );
  if (cells.length === 0) return null;
  let how: Loss['how'] = 'changed';
  if (cells.every(({ value }) => value === undefined)) how = 'dropped';
  if (cells.every(({ value }) => value === NULL)) how = 'emptied';
  return {
    how,
    table: old.name,
    column: column.name,
    lost: cells.length,
    of: old.rows.length - column.rowsWith(NULL).length,
    // A row that may be deleted may also leave only a part of itself in another table.
    declared: declared.has(column) || (rowsDeclared && cells.every(({ left }) => left)),
  };
}

function untriedIn(table: DataTable, after: readonly DataTable[]): string[] {
  const now = after.find(({ name }) => name === table.name);
  const types = new Map(now?.columns.map(({ name, type }) => [name, type]));
  const altered = [...table.columns.entries()].filter(([, { name, type }]) => types.get(name) !== type);
  if (table.rows.length === 0) return altered.length > 0 || types.size !== table.columns.length ? [table.name] : [];
  const empty = altered.filter(([place]) => now && table.rows.every((row) => row[place] === null));
  return empty.map(([, { name }]) => `${table.name}.${name}`);
}
