/** Works out which new column and row each old one became. It only proposes: every value is compared afterwards. */
import { type Column, NULL, type Sheet, sampleOf } from './sheets.ts';

/** Both keep the work linear. Past them a value may count as lost that is not, never the reverse. */
const MAX_RENAMES_TRIED = 8;
const MAX_NULL_PATTERNS = 32;
/** Above the number of any value, so that a group and a value fit in one number. */
const SPAN = 2 ** 26;

export interface Side {
  sheet: Sheet;
  rows: readonly number[];
}

export interface Pairing {
  columns: Map<Column, Column>;
  rows: Map<number, number>;
  /** The rows were paired by the whole of the old primary key. */
  byKey: boolean;
}

/** For each row, its group. Rows are in one group while the columns read so far cannot tell them apart. */
type Groups = Map<number, number>;
interface Split {
  old: Groups;
  now: Groups;
  /** How many old rows have a counterpart in their group, and how many of those hold a value in the last column. */
  rows: number;
  values: number;
}

/** @param unsteady Old columns that may have changed, and so say nothing about which row is which. */
export function pair(old: Side, now: Side, unsteady: ReadonlySet<Column>): Pairing {
  const key = old.sheet.key.some((column) => unsteady.has(column)) ? [] : old.sheet.key;
  const namesakes = new Map(now.sheet.columns.map((column) => [column.name, column]));
  const oldNames = new Set(old.sheet.columns.map(({ name }) => name));
  const unclaimed = new Set(now.sheet.columns.filter(({ name }) => !oldNames.has(name)));
  const rank = (column: Column): number =>
    key.includes(column) ? 0 : 1 + Number(!namesakes.has(column.name)) + 2 * Number(unsteady.has(column));

  const columns = new Map<Column, Column>();
  const changed: [Column, Column][] = [];
  let keyColumns = 0;
  let groups: Split = {
    old: new Map(old.rows.map((row) => [row, 0])),
    now: new Map(now.rows.map((row) => [row, 0])),
    rows: Math.min(old.rows.length, now.rows.length),
    values: 0,
  };
  for (const column of old.sheet.columns.toSorted((a, b) => rank(a) - rank(b))) {
    const isKey = key.includes(column);
    const namesake = namesakes.get(column.name);
    const found = namesake
      ? { target: namesake, finer: split(groups, column, namesake) }
      : findRenamed(groups, column, [...unclaimed], isKey);
    if (!found) continue;
    const { target, finer } = found;
    columns.set(column, target);
    unclaimed.delete(target);
    if (isKey && finer.rows > 0) keyColumns++;
    if (unsteady.has(column)) continue;
    if (finer.rows === groups.rows || (isKey && finer.rows > 0)) groups = finer;
    else changed.push([column, target]);
  }
  return { columns, rows: pairRows(groups, changed), byKey: key.length > 0 && keyColumns === key.length };
}

function split(groups: Split, from: Column, to: Column): Split {
  const numbers = new Map<number, number>();
  function regroup(rows: Groups, column: Column): Groups {
    const finer: Groups = new Map();
    for (const [row, group] of rows) {
      const both = group * SPAN + column.at(row);
      if (!numbers.has(both)) numbers.set(both, numbers.size);
      finer.set(row, numbers.get(both) ?? 0);
    }
    return finer;
  }

  const finer = { old: regroup(groups.old, from), now: regroup(groups.now, to), rows: 0, values: 0 };
  const room = Map.groupBy(finer.now.values(), (group) => group);
  for (const [row, group] of finer.old) {
    if (room.get(group)?.pop() === undefined) continue;
    finer.rows++;
    if (from.at(row) !== NULL) finer.values++;
  }
  return finer;
}

/** A key may have lost rows. Any other column must have all of its values in the rows that are left. */
function findRenamed(
  groups: Split,
  column: Column,
  unclaimed: readonly Column[],
  isKey: boolean,
): { target: Column; finer: Split } | null {
  const filled = [...groups.old.keys()].filter((row) => column.at(row) !== NULL);
  const sample = sampleOf(filled);
  const likely = unclaimed.filter((target) => sample.some((row) => target.rowsWith(column.at(row)).length > 0));
  let needed = isKey ? 1 : Math.max(1, filled.length - (groups.old.size - groups.rows));
  let best = null;
  for (const target of likely.slice(0, MAX_RENAMES_TRIED)) {
    const finer = split(groups, column, target);
    if (finer.values < needed) continue;
    best = { target, finer };
    if (finer.values === filled.length) break;
    needed = finer.values + 1;
  }
  return best;
}

/** Within a group, rows that agree on all that the old one held go first, the fullest first. A null may be filled. */
function pairRows(groups: Split, changed: readonly [Column, Column][]): Map<number, number> {
  const pairs = new Map<number, number>();
  const free = new Set(groups.now.keys());
  function pairBy(rows: Iterable<number>, columns: readonly [Column, Column][]): void {
    const waiting = Map.groupBy([...free].reverse(), (row) =>
      [groups.now.get(row), ...columns.map(([, to]) => to.at(row))].join(),
    );
    for (const row of rows) {
      const partner = waiting.get([groups.old.get(row), ...columns.map(([from]) => from.at(row))].join())?.pop();
      if (partner === undefined) continue;
      pairs.set(row, partner);
      free.delete(partner);
    }
  }

  const patterns = Map.groupBy(groups.old.keys(), (row) => changed.map(([from]) => +(from.at(row) !== NULL)).join(''));
  const passes = [...patterns].map(([pattern, rows]) => ({ rows, held: changed.filter((_, i) => pattern[i] === '1') }));
  passes.sort((a, b) => b.held.length - a.held.length);
  for (const { rows, held } of passes.slice(0, MAX_NULL_PATTERNS)) pairBy(rows, held);
  const unpaired = groups.old.keys().filter((row) => !pairs.has(row));
  pairBy(unpaired, []);
  return pairs;
}
