import { ledgerRefs, parseTask, RECORD_FILE, type Task } from '@slipway/core';
import { gitIn } from './bare.ts';

export function readTask(gitDir: string, issue: number): Task | undefined {
  const { open, done } = ledgerRefs(issue);
  const [commit] = [open, done]
    .map((ref) => gitIn(gitDir, 'for-each-ref', '--format=%(objectname)', ref).trim())
    .filter(Boolean);
  return commit ? parseTask(gitIn(gitDir, 'cat-file', 'blob', `${commit}:${RECORD_FILE}`)) : undefined;
}
