import { count, endOf, MAX_LOG, named, type ProofLine, type ProofPart } from '@slipway/core';
import type { AppRun } from './run.ts';

const MAX_NAMED_ERRORS = 5;
const MAX_QUOTED_ERRORS = 10;

type Run = AppRun<unknown>;

/** The errors that the change logged, and that the default branch did not. */
export function newErrors(after: Run, befores: readonly Run[]): string[] {
  return after.errors?.newSince(befores.flatMap(({ errors }) => errors ?? [])) ?? [];
}

export function serverPart(after: Run, befores: readonly Run[]): ProofPart {
  const fresh = newErrors(after, befores);
  const lines = [...after.lines, ...(after.errors ? logLines(fresh, newErrors(after, []).length) : [])];
  // The end of a long log may no longer hold them.
  const unseen = fresh.filter((error) => !endOf(after.log, MAX_LOG / 2).includes(error)).slice(0, MAX_QUOTED_ERRORS);
  const log = [after.log, ...unseen.map((error) => `Logged: ${error}`)].join('\n').trim();
  return { kind: 'server', lines, shots: [], log: lines.every(({ passed }) => passed) ? '' : endOf(log, MAX_LOG) };
}

function logLines(fresh: readonly string[], all: number): ProofLine[] {
  if (all === 0) return [{ passed: true, text: 'It logged no errors.' }];
  if (fresh.length === 0)
    return [
      { passed: true, text: `It logged no new errors, and ${count(all, 'error')} that the default branch logs too.` },
    ];
  const texts = fresh.slice(0, MAX_NAMED_ERRORS).map((error) => `The app logged a new error: ${named(error)}`);
  if (fresh.length > texts.length) texts.push(`It logged ${count(fresh.length - texts.length, 'more new error')}.`);
  return texts.map((text) => ({ passed: false, text }));
}
