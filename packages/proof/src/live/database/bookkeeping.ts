/** The last part of the names under which migration tools note what they have run. */
const BOOKKEEPING = [
  /^_*([a-z]+_)*migrations?(_(lock|log|history|versions?|state))?$/,
  /^_*([a-z]+_)?(schema|db)_(versions?|history|info|revisions)$/,
  /^(alembic_version|ar_internal_metadata|databasechangelog(lock)?|sequelizemeta|typeorm_metadata)$/,
  /^(__efmigrations(history|lock)|pgmigrations|schemaversions|migrate_version|_?yoyo_(log|lock|version))$/,
];

export function soundsLikeBookkeeping(table: string): boolean {
  const name = table.slice(table.lastIndexOf('.') + 1).toLowerCase();
  return BOOKKEEPING.some((pattern) => pattern.test(name));
}
