import { type DataTable, listed, type ProofLine } from '@slipway/core';

/**
 * Tests and the app get a new database, and users an upgraded one. An edit to a migration that has already run reaches
 * only the first. Tables that only the upgraded one has may be the seed's own.
 */
export function driftLines(fresh: readonly DataTable[], upgraded: readonly DataTable[]): ProofLine[] {
  const columnsOf = (tables: readonly DataTable[]): Set<string> =>
    new Set(tables.flatMap(({ name, columns }) => columns.map((column) => `${name}.${column.name}`)));
  const shared = upgraded.filter(({ name }) => fresh.some((table) => table.name === name));
  const differing = [...columnsOf(fresh).symmetricDifference(columnsOf(shared))];
  if (differing.length === 0) return [];
  const text = `A new database and an upgraded one differ in ${listed(differing)}. Leave the migrations that have run as they are, and add a new one.`;
  return [{ passed: false, text }];
}
