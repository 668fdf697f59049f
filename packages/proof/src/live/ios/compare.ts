/** Turns what was seen on the default branch and on the change into lines and shots. */
import { readFile } from 'node:fs/promises';
import { caseFinder, named, type Shot } from '@slipway/core';
import type { Failure } from '../types.ts';
import { type Finding, judgeTests } from './judge.ts';
import type { Observation } from './observe.ts';

export interface Comparison {
  findings: Finding[];
  shots: Shot[];
}

export function failed({ why, log }: Failure): Finding {
  return { passed: false, text: why, log };
}

export async function compare(
  before: Observation | null,
  after: Observation,
  retired: readonly string[] = [],
): Promise<Comparison> {
  const findings: Finding[] = [];
  const shots: Shot[] = [];
  if (after.built) findings.push({ passed: true, text: 'The app built.' });
  if (after.tests) {
    if (before && !before.tests) {
      const text = `The default branch gave no test results to compare with. There: ${before.stopped?.why}`;
      findings.push({ passed: true, text });
    }
    const gone = new Set(retired.flatMap(caseFinder(before?.tests?.cases ?? [])));
    findings.push(...judgeTests(before?.tests?.cases.filter((test) => !gone.has(test)) ?? null, after.tests));
  }
  if (after.launched) findings.push({ passed: true, text: 'A fresh install launched and kept running.' });

  for (const [link, picture] of after.screens) {
    if (typeof picture !== 'string') {
      findings.push(failed(picture));
      continue;
    }
    const old = before?.screens.get(link);
    const shot = { title: link ?? 'The first screen', before: typeof old === 'string' ? old : null, after: picture };
    const same = shot.before !== null && (await readFile(shot.before)).equals(await readFile(picture));
    if (!same) shots.push(shot);
    findings.push({ passed: true, text: `${link ? named(link) : shot.title} opened${looks(shot, same)}.` });
  }
  if (after.stopped) findings.push(failed(after.stopped));
  return { findings, shots };
}

function looks({ before }: Shot, same: boolean): string {
  if (before === null) return '';
  return same ? ', and looks as it did' : ', and looks different';
}
