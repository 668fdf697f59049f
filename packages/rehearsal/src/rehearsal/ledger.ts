import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_FILE, ledgerRefs, parseTask, RECORD_FILE, type Task } from '@slipway/core';
import { gitBytes, gitIn } from './bare.ts';

export function readTask(gitDir: string, issue: number): Task | undefined {
  const commit = ledgerCommit(gitDir, issue);
  return commit ? parseTask(gitIn(gitDir, 'cat-file', 'blob', `${commit}:${RECORD_FILE}`)) : undefined;
}

/** Gives a task's merge, or else its work so far, a ref that can be fetched. There is none if nothing was changed. */
export function exposeWork(gitDir: string, { issue, merge, work }: Task): { ref: string; sha: string } | undefined {
  if (!merge && work.head === work.base) return undefined;
  if (!merge) {
    // Work that could not be pushed is only in the ledger.
    const bundle = join(gitDir, BUNDLE_FILE);
    writeFileSync(bundle, gitBytes(gitDir, 'cat-file', 'blob', `${ledgerCommit(gitDir, issue)}:${BUNDLE_FILE}`));
    gitIn(gitDir, 'bundle', 'unbundle', bundle);
    rmSync(bundle);
  }
  const exposed = { ref: `refs/results/${issue}`, sha: merge?.sha ?? work.head };
  gitIn(gitDir, 'update-ref', exposed.ref, exposed.sha);
  return exposed;
}

function ledgerCommit(gitDir: string, issue: number): string | undefined {
  const { open, done } = ledgerRefs(issue);
  return [open, done].map((ref) => gitIn(gitDir, 'for-each-ref', '--format=%(objectname)', ref).trim()).find(Boolean);
}
