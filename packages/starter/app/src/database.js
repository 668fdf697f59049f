import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const MIGRATIONS = join(import.meta.dirname, '..', 'migrations');

export function openDatabase(file = process.env.DATABASE_FILE ?? 'basket.db') {
  return new DatabaseSync(file);
}

/** Runs the migrations that this database has not had yet, all of them or none, and returns their names. */
export function migrate(database) {
  database.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY) STRICT');
  const hasRun = database.prepare('SELECT 1 FROM migrations WHERE name = ?');
  const due = readdirSync(MIGRATIONS).filter((name) => name.endsWith('.sql') && !hasRun.get(name));

  database.exec('BEGIN');
  try {
    for (const name of due.sort()) {
      database.exec(readFileSync(join(MIGRATIONS, name), 'utf8'));
      database.prepare('INSERT INTO migrations (name) VALUES (?)').run(name);
    }
    database.exec('COMMIT');
  } catch (error) {
    database.exec('ROLLBACK');
    throw error;
  }
  return due;
}
