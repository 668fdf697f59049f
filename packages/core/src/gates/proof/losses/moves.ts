/** Follows values that left their column while their rows lived on. */
import type { Home } from './homes.ts';
import type { Column, Sheet } from './sheets.ts';

/** A way from a row to the cells that belong with it. */
interface Route {
  rowsFrom(row: number): readonly number[];
  /** Whether the migration wrote the link itself, as when a text becomes the id of a row that was already there. */
  isNew?(row: number): boolean;
}

/**
 * Looks for one column that has every missing value, each still tied to its own row and put there by the migration.
 * Part of them would be chance. Returns the name of that column.
 */
export function followValues(column: Column, home: Home, sheets: readonly Sheet[]): string | null {
  const missing = [...home.rows].filter(([row]) => column.isOpen(row));
  const values = [...new Set(missing.map(([row]) => column.at(row)))];
  if (values.length === 0) return null;

  function cellsBy(route: Route, target: Column): number[] | null {
    const cells = [];
    for (const [row, partner] of missing) {
      // One value alone is found in some old row all too easily.
      const linked = values.length > 1 && route.isNew?.(partner);
      const cell = route
        .rowsFrom(partner)
        .find((at) => target.at(at) === column.at(row) && (linked || target.isOpen(at)));
      if (cell === undefined) return null;
      cells.push(cell);
    }
    return cells;
  }

  for (const sheet of sheets) {
    for (const target of sheet.columns) {
      if (!values.every((value) => target.rowsWith(value).length > 0)) continue;
      for (const route of routes(home.sheet, sheet, target)) {
        const cells = cellsBy(route, target);
        if (!cells) continue;
        for (const cell of cells) target.settle(cell);
        for (const [row] of missing) column.settle(row);
        return `${sheet.name}.${target.name}`;
      }
    }
  }
  return null;
}

function* routes(from: Sheet, to: Sheet, target: Column): Generator<Route> {
  if (from === to) {
    yield { rowsFrom: (row): number[] => [row] };
    return;
  }

  // The other table points here.
  const links = to.columns.filter((column) => column !== target);
  if (from.key.length === 1) {
    for (const link of target.hasOpen ? links : []) yield joinOn(from.key, to, [link]);
  } else if (from.key.length > 1 && target.hasOpen) {
    const alike = from.key.flatMap((part) => links.find(({ name }) => name.endsWith(part.name)) ?? []);
    if (alike.length === from.key.length) yield joinOn(from.key, to, alike);
  }

  // This table points there.
  const [id, ...more] = to.key;
  if (!id || more.length > 0 || id === target) return;
  for (const pointer of from.columns.filter(({ hasOpen }) => hasOpen || target.hasOpen)) {
    yield { ...joinOn([pointer], to, [id]), isNew: (row): boolean => pointer.isOpen(row) };
  }
}

function joinOn(here: readonly Column[], to: Sheet, there: readonly Column[]): Route {
  const [[left], [right]] = [here, there];
  if (left && right && here.length === 1) {
    return { rowsFrom: (row) => (left.at(row) ? right.rowsWith(left.at(row)) : []) };
  }
  const keyOf = (columns: readonly Column[], row: number): string => columns.map((column) => column.at(row)).join();
  const index = Map.groupBy(to.rows, (row) => keyOf(there, row));
  return { rowsFrom: (row) => index.get(keyOf(here, row)) ?? [] };
}
