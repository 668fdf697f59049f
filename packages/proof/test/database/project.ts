import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseConfig } from '@slipway/core';
import { onTestFinished } from 'vitest';
import { proveMigrations } from '../../src/live/database/index.ts';

const RUN_SQLITE = `node --no-warnings -e "new (require('node:sqlite').DatabaseSync)(process.env.DATABASE_FILE).exec(fs.readFileSync(0, 'utf8'))" <`;
const RUN_POSTGRES = 'psql "$DATABASE_URL" -Xq -v ON_ERROR_STOP=1 -f';

export function configFor(engine: DatabaseConfig['engine']): DatabaseConfig {
  const run = engine === 'sqlite' ? RUN_SQLITE : RUN_POSTGRES;
  return { engine, migrate: `${run} migrate.sql`, seed: `${run} seed.sql`, migrations: ['migrate.sql'] };
}

export function folder() {
  const dir = mkdtempSync(join(tmpdir(), 'slipway-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function tree(migrate: string, seed = '', env = {}) {
  const dir = folder();
  writeFileSync(join(dir, 'migrate.sql'), migrate);
  writeFileSync(join(dir, 'seed.sql'), seed);
  return { dir, env: { PATH: process.env.PATH ?? '', ...env } };
}

export function options(timeout = 60_000) {
  return { scratch: folder(), timeout, print: () => undefined };
}

interface Story {
  schema: string;
  seed: string;
  change: string;
  /** All the migrations, if the old ones were edited. */
  everything?: string;
  declared?: string[];
  env?: Record<string, string>;
}

export async function prove(database: DatabaseConfig, { schema, seed, change, everything, declared = [], env }: Story) {
  const release = { ...tree(schema, seed, env), name: 'v1' };
  const after = tree(change, '', env);
  // Like a real tool, it runs only the change on the release's database, and everything on an empty one.
  writeFileSync(join(after.dir, 'everything.sql'), everything ?? `${schema};\n${change}`);
  const migrate = `${database.migrate} && { [ ! -e everything.sql ] || cp everything.sql migrate.sql; }`;
  const part = await proveMigrations({ database: { ...database, migrate }, release, after, declared, ...options() });
  const texts = (passed: boolean) => part.lines.filter((line) => line.passed === passed).map(({ text }) => text);
  return { notes: texts(true), faults: texts(false), log: part.log };
}
