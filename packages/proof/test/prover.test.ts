import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Config, parseConfig, type Work } from '@slipway/core';
import type { Git, StageJob } from '@slipway/workspace';
import { expect, onTestFinished, test } from 'vitest';
import { catchLog } from '../../workspace/test/printed.ts';
import { entriesOf, type Files, repositoryWith, untouched } from '../../workspace/test/repository.ts';
import { folderWith } from '../../workspace/test/sandbox/fixtures.ts';
import { lockOf, mountsFor, openProofSite, Prover } from '../src/index.ts';

const NODE = 'node --test --test-reporter=junit --test-reporter-destination="$SLIPWAY_JUNIT"';
const GREEN = '<testsuite><testcase name="a"/></testsuite>';

async function stageOn(git: Git, work: Work, config: Config) {
  const areas: readonly string[] = [];
  const stage = { git, config, scratch: folderWith(), task: { work }, made: { work, areas } } as StageJob;
  const site = await openProofSite(stage, work);
  onTestFinished(async () => await site[Symbol.asyncDispose]());
  return { stage, site };
}

async function proverFor(settings: object, files: Files = {}) {
  catchLog();
  const config = parseConfig(JSON.stringify({ tests: { run: NODE }, ...settings }));
  const { job, base } = repositoryWith(files);
  const git = await job(base);
  const { stage, site } = await stageOn(git, untouched(base), config);
  return Object.assign(new Prover(stage, site, { paths: [], written: [], hidden: [] }), { git });
}

test("reads node:test's own report", async () => {
  const source = String.raw`import { describe, test } from 'node:test';
    describe('outer', () => test('says "é" & <b> isn\'t', (t) => { console.log('</testsuites>'); t.diagnostic('--> x'); }));
    test('fails', () => { throw new Error('\x1b[31m<!DOCTYPE html> "a" & ]]> \0'); });
    test('skips', { skip: true }, () => {});
    test('is to do', { todo: true }, () => { throw new Error('later'); });`;
  expect(await (await proverFor({}, { 'a.test.mjs': source })).tests('whole')).toMatchObject({
    ended: 'failed',
    report: {
      cases: [
        { name: `says "é" & <b> isn't`, suites: ['outer'], status: 'passed' },
        { name: 'fails', status: 'failed', detail: expect.stringContaining('<!DOCTYPE html>') },
        { name: 'skips', status: 'skipped' },
        { name: 'is to do', status: 'skipped' },
      ],
    },
  });
});

test('files that are laid over a run are gone after it, with all that it left', async () => {
  const prover = await proverFor({ tests: { run: 'ls; touch left' } }, { kept: '' });
  const laid = await entriesOf(prover.git, { laid: '' });
  expect((await prover.tests('whole', laid)).log).toBe('kept\nlaid\n');
  expect((await prover.tests('whole')).log).toBe('kept\n');
});

test.each([
  ['a link', 'ln -s OUTSIDE "$SLIPWAY_JUNIT"', 'wrote no report'],
  ['a pipe', 'mkfifo "$SLIPWAY_JUNIT"', 'wrote no report'],
  ['a huge file', 'truncate -s 31M "$SLIPWAY_JUNIT"', 'over 30 MB'],
])('%s in place of the report is refused', async (_, command, problem) => {
  const run = command.replace('OUTSIDE', `${folderWith({ green: GREEN })}/green`);
  const prover = await proverFor({ tests: { run } });
  expect(await prover.tests('whole')).toMatchObject({
    ended: 'passed',
    report: { problem: expect.stringContaining(problem) },
  });
});

test("neither a committed report nor an earlier run's counts", async () => {
  const run = 'test -e ~/ran || cp junit.xml "$SLIPWAY_JUNIT"; touch ~/ran';
  const prover = await proverFor({ tests: { run } }, { 'junit.xml': GREEN });
  expect((await prover.tests('whole')).report).toHaveProperty('cases');
  expect((await prover.tests('whole')).report).toHaveProperty('problem');
});

test('checks stop at the first failure, whose log keeps its end', async () => {
  const failing = 'head -c 5000000 /dev/zero | tr "\\0" x; echo the cause; false';
  const prover = await proverFor({ setup: 'touch ready', checks: ['test -e ready', failing, 'true'] });
  expect(await prover.setup()).toBeNull();
  const refusal = await prover.checks();
  expect(refusal).toMatchObject({ gate: 'checks', log: expect.stringMatching(/^…x{11989}the cause\n$/) });
  expect(prover.steps.map(({ passed }) => passed)).toEqual([true, true, false]);
});

test('commands that hang are ended, and fail', async () => {
  const prover = await proverFor({ setup: 'sleep 300', timeout: '0.3s', tests: { run: 'sleep 300', timeout: '0.3s' } });
  expect(await prover.setup()).toMatchObject({ gate: 'setup', why: expect.stringContaining('did not end within') });
  expect((await prover.tests('whole')).ended).toBe('timeout');
});

test('the lock covers old, new and removed tests under any name, and no command leaves one changed', async () => {
  catchLog();
  const { job, base, commit } = repositoryWith({ 'src/a.js': '', 'test/old.js': '', 'test/gone.js': '' });
  const odd = String.raw`rm test/gone.js; ln -s old.js test/link.js; touch $'test/\xe9.js'`;
  const tests = commit({ 'test/été "a"\n.js': '' }, odd);
  const work = { base, tests, head: tests };
  const git = await job(base, tests);
  const config = parseConfig(
    '{ tests: { run: "true" }, checks: [echo x | tee src/a.js test/old.js, echo x > test/été*] }',
  );
  const { stage, site } = await stageOn(git, work, config);
  const lock = await lockOf(stage);

  expect(lock.paths).toEqual(['test/gone.js', 'test/link.js', 'test/été "a"\n.js', 'test/\ufffd.js', 'test/old.js']);
  expect(mountsFor(site, lock.paths).map((path) => relative(site.checkout.dir, path))).toEqual([
    'test/été "a"\n.js',
    'test/old.js',
  ]);
  const prover = new Prover(stage, site, lock);
  expect((await prover.checks())?.log).toContain('Read-only file system');
  expect(prover.steps.map(({ passed }) => passed)).toEqual([true, false]);
  expect(['src/a.js', 'test/old.js'].map((path) => readFileSync(join(site.checkout.dir, path), 'utf8'))).toEqual([
    'x\n',
    '',
  ]);
});
