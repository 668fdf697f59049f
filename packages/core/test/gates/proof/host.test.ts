import { expect, test } from 'vitest';
import { allProofs, hostEvidence, hostNeedsDatabase, type Proof } from '../../../src/index.ts';
import { configWith } from '../../support/facts.ts';
import { BASE, HEAD, OTHER, REFUSAL, TESTS } from '../../support/tasks.ts';

const IOS = 'ios: { paths: ios, sandbox: none, proof: { ios: { project: a.xcodeproj, scheme: a } } }';
const BOX = 'box: { paths: box, sandbox: none, proof: { start: a } }';
const DUE = allProofs(configWith(`areas: { ${IOS}, ${BOX} }`));

const part = (area: string | null, kind: Proof['kind'], passed = true): Proof => ({
  area,
  kind,
  lines: [{ passed, text: 'It ran.' }],
  shots: [],
  log: '',
});
const PROOFS = [part('ios', 'ios'), part('box', 'server'), part('box', 'browser')];
const PASS = { sha: HEAD, proofs: PROOFS, refusal: null };
const work = { base: BASE, tests: TESTS, head: HEAD };

test('a pass for this commit is taken over', () => {
  expect(hostEvidence({ work, hostProof: PASS }, DUE)).toEqual({ proofs: PROOFS, refusal: null });
});

test.each([
  ['never ran', null, 'ios'],
  ['is of another commit', { ...PASS, sha: OTHER }, 'ios'],
  ['was refused', { ...PASS, refusal: REFUSAL }, 'ios'],
  ['left an area out', { ...PASS, proofs: PROOFS.slice(0, 1) }, 'server'],
  ['has a part that failed', { ...PASS, proofs: [...PROOFS, part('box', 'browser', false)] }, 'browser'],
])('a proof that %s is no pass', (_, hostProof, gate) => {
  expect(hostEvidence({ work, hostProof }, DUE).refusal).toMatchObject({ gate });
});

test('the job cannot speak for a proof that has the sandbox', () => {
  const proofs = [...PROOFS, part(null, 'server'), part('web', 'browser'), part('box', 'database')];
  expect(hostEvidence({ work, hostProof: { ...PASS, proofs } }, DUE).proofs).toEqual(PROOFS);
});

test('where none is due, none is asked for or shown', () => {
  for (const hostProof of [null, PASS]) {
    expect(hostEvidence({ work, hostProof }, [])).toEqual({ proofs: [], refusal: null });
  }
});

test.each([
  ['postgres', BOX, true],
  ['postgres', IOS, false],
  ['postgres', 'web: { paths: web, proof: { start: a } }', false],
  ['sqlite', BOX, false],
])('with %s and the area %s, the job needs the admin login: %s', (engine, area, needs) => {
  const config = configWith(`database: { engine: ${engine}, migrate: a, migrations: m }\nareas: { ${area} }`);
  expect(hostNeedsDatabase(config)).toBe(needs);
});
