/** Finds the table in which each old row now lives. */
import { type Pairing, pair } from './pairing.ts';
import { type Column, NULL, type Sheet, sampleOf } from './sheets.ts';

const MAX_TABLES_TRIED = 6;

/** Some of an old table's rows, and where they are now. */
export interface Home extends Pick<Pairing, 'columns' | 'rows'> {
  sheet: Sheet;
}

/** An old table, and what is known of its fate. */
export interface Trail {
  old: Sheet;
  /** The table that now has its name. */
  namesake: Sheet | undefined;
  declared: ReadonlySet<Column>;
  homes: Home[];
}

export function homeless({ old, homes }: Trail): number[] {
  return old.rows.filter((row) => !homes.some(({ rows }) => rows.has(row)));
}

/** Finds the rows that stayed. Without a key, a row that lost most of its values is another row. */
export function findInPlace(trail: Trail): void {
  const { old, namesake: sheet, declared } = trail;
  if (!sheet) return;
  const { columns, rows, byKey } = pair({ sheet: old, rows: old.rows }, { sheet, rows: sheet.rows }, declared);
  const steady = [...columns].filter(([from]) => !declared.has(from));
  for (const [row, partner] of byKey ? [] : rows) {
    const held = steady.filter(([from]) => from.at(row) !== NULL);
    const kept = held.filter(([from, to]) => from.at(row) === to.at(partner));
    if (kept.length * 2 < held.length) rows.delete(row);
  }
  moveIn(trail, { sheet, columns, rows });
}

/** Finds the rows that went to other tables. All that stayed, in every table, must have been found first. */
export function findElsewhere(trail: Trail, sheets: readonly Sheet[]): void {
  let rows = homeless(trail);
  if (rows.length === 0) return;
  const others = sheets.filter((sheet) => sheet !== trail.namesake);
  const untried = new Set(likeliest(trail.old, rows, others));
  while (rows.length > 0) {
    const offers = [...untried].map((sheet) => offerOf(trail, rows, sheet));
    const best = offers.sort((a, b) => b.values - a.values)[0];
    if (!best || best.home.rows.size === 0) return;
    moveIn(trail, best.home);
    untried.delete(best.home.sheet);
    rows = homeless(trail);
  }
}

function likeliest(old: Sheet, rows: readonly number[], sheets: readonly Sheet[]): Sheet[] {
  const values = new Set(sampleOf(rows).flatMap((row) => old.columns.map((column) => column.at(row))));
  const names = new Set(old.columns.map(({ name }) => name));
  const scored = sheets.flatMap((sheet) => {
    const gained = sheet.columns.filter((column) => column.hasOpen);
    const shared = [...values].filter((value) => gained.some((column) => column.rowsWith(value).length > 0)).length;
    const alike = sheet.columns.filter(({ name }) => names.has(name)).length + +(sheet.rows.length === rows.length);
    return shared > 0 ? [{ sheet, score: shared + alike }] : [];
  });
  scored.sort((a, b) => b.score - a.score);
  return scored.slice(0, MAX_TABLES_TRIED).map(({ sheet }) => sheet);
}

/** A row has moved only if the migration wrote some of it there: what already stood there is no evidence, nor an id. */
function offerOf(trail: Trail, rows: readonly number[], sheet: Sheet): { home: Home; values: number } {
  const { old, namesake, declared } = trail;
  const written = sheet.rows.filter((row) => sheet.columns.some((column) => column.isOpen(row)));
  const pairing = pair({ sheet: old, rows }, { sheet, rows: written }, declared);
  let values = 0;
  for (const [row, partner] of pairing.rows) {
    const held = old.columns.filter((column) => column.at(row) !== NULL);
    const kept = held.filter((column) => pairing.columns.get(column)?.at(partner) === column.at(row));
    const content = held.filter((column) => !old.key.includes(column));
    const telling = content.length > 0 ? content : held;
    const arrived = telling.some((column) => kept.includes(column) && pairing.columns.get(column)?.isOpen(partner));
    // A table that is gone may have been split, with only a small part of each row here.
    const enough = (!namesake && content.length > 0) || kept.length * 2 > held.length;
    if ((arrived && enough) || held.length === 0) values += kept.length;
    else pairing.rows.delete(row);
  }
  return { home: { sheet, ...pairing }, values };
}

function moveIn(trail: Trail, home: Home): void {
  trail.homes.push(home);
  for (const [from, to] of home.columns) {
    for (const [row, partner] of home.rows) {
      if (from.at(row) === NULL) continue;
      const kept = from.at(row) === to.at(partner);
      if (kept) from.settle(row);
      // What overwrote a value is no safe place for another, or two columns could swap unseen.
      if (kept || home.sheet === trail.namesake) to.settle(partner);
    }
  }
}
