import { copyFile, mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Sighting, sightingSchema, time } from '@slipway/core';
import { readLeftFile } from '@slipway/workspace';
import { runLeavingNothing } from '../app/family.ts';
import type { Tree } from '../types.ts';
import { parseReport, type Report } from './report.ts';

// The bundler finds a file only by its literal path, and renames it.
const RUNNER = {
  'config.mjs': new URL('./runner/config.mjs', import.meta.url),
  'layout.mjs': new URL('./runner/layout.mjs', import.meta.url),
  'visits.mjs': new URL('./runner/visits.mjs', import.meta.url),
  'watch.mjs': new URL('./runner/watch.mjs', import.meta.url),
};
const TIMEOUT_MS = 20 * 60_000;
const MAX_FILE_BYTES = 30_000_000;
/** Flows reach the app directly, and Playwright's own settings must not redirect the report or the browser. */
const LEFT_OUT = /^(?:(?:https?|all)_proxy$|PW(?:DEBUG|TEST|_)|PLAYWRIGHT_|NO_COLOR$)/i;
const COMMAND = '"$SLIPWAY_NODE" "$SLIPWAY_PLAYWRIGHT" test --config "$SLIPWAY_PLAYWRIGHT_CONFIG"';

export interface Browser {
  driver: string;
  chromium: string;
  /** The change's checkout, which holds the flows. */
  tree: Tree;
  scratch: string;
  print(line: string): void;
}

/** One run of Playwright. */
export interface Session extends Report {
  origin: string;
  sightings: Sighting[];
  log: string;
}

export async function runPlaywright(
  { driver, chromium, tree, scratch, print }: Browser,
  origin: string,
  work: { pages: readonly string[] } | { files: readonly string[] },
  signal: AbortSignal,
): Promise<Session> {
  const folder = await realpath(await mkdtemp(join(scratch, 'browser-')));
  for (const [name, source] of Object.entries(RUNNER)) await copyFile(source, join(folder, name));
  const tests = 'pages' in work ? { testDir: folder, files: ['visits.mjs'] } : { testDir: await realpath(tree.dir) };
  const plan = { driver: await realpath(driver), chromium, origin, ...tests, ...work };
  await writeFile(join(folder, 'plan.json'), JSON.stringify(plan));

  const { ended, exitCode, tail } = await runLeavingNothing(COMMAND, {
    cwd: tree.dir,
    env: {
      ...Object.fromEntries(Object.entries(tree.env).filter(([name]) => !LEFT_OUT.test(name))),
      FORCE_COLOR: '0',
      PWTEST_CACHE_DIR: join(folder, 'cache'),
      SLIPWAY_NODE: process.execPath,
      SLIPWAY_PLAYWRIGHT: join(driver, '@playwright/test/cli.js'),
      SLIPWAY_PLAYWRIGHT_CONFIG: join(folder, 'config.mjs'),
    },
    timeoutMs: TIMEOUT_MS,
    signal,
    onLine: print,
  });

  const log = stripVTControlCharacters(tail);
  const broken = (error: string): Session => ({ origin, outcomes: [], errors: [error], sightings: [], log });
  if (ended !== 'exit') return broken(`It did not end within ${time(TIMEOUT_MS)}.`);
  const json = await readLeftFile(join(folder, 'report.json'), MAX_FILE_BYTES);
  const seen = await readLeftFile(join(folder, 'sightings.jsonl'), MAX_FILE_BYTES);
  if (json === 'missing') return broken('It left no report.');
  if (json === 'too-large' || seen === 'too-large')
    return broken('Its report is too large. Have the flows print less.');

  const report = parseReport(json.toString());
  const isExplained = report.errors.length > 0 || report.outcomes.some(({ status }) => status === 'failed');
  if (exitCode !== 0 && !isExplained) return broken('It failed without saying why.');
  const lines = seen === 'missing' ? [] : seen.toString().trimEnd().split('\n');
  return { ...report, origin, sightings: lines.map((line) => sightingSchema.parse(JSON.parse(line))), log };
}
