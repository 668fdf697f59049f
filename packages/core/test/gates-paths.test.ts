import { spawnSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matcher } from '../src/gates/paths.ts';
import { ruleHold } from '../src/gates/rule-files.ts';
import { breaches, lockRefusal, testPathMatcher } from '../src/index.ts';
import { branchFor } from '../src/task/lifecycle.ts';
import { change, configWith } from './support/facts.ts';

test.each([
  ['infra', 'infra/a/.b', true],
  ['infra/', 'INFRA/a', true],
  ['infra', 'infrastructure/a', false],
  ['*.sql', 'db/a.sql', false],
  ['**/*.sql', 'a\nb/\n"c.sql', true],
  ['été/**', 'e\u0301te\u0301/a', true],
  ['app/(shop)/**', 'app/(shop)/page.ts', true],
  ['app/[id]', 'app/[id]/page.ts', true],
])('%j against %j is %s', (pattern, path, matches) => expect(matcher([pattern])(path)).toBe(matches));

const config = configWith(
  `rules: infra\nstaging: { deploy: 'cd ops && sh ./up.sh "my env.txt"', health: $PWD/bin/ping }\nproduction: { deploy: sh live.sh, health: node alive.js }`,
);

test.each([
  '.github/slipway.yml',
  '.GitHub/Workflows/ci.yml',
  'docs/CODEOWNERS',
  'AGENTS.md',
  'a\nb/claude.md',
  'web/CLAUDE.local.md',
  'web/.claude/settings.json',
  '.claude',
  '.mcp.json',
  'opencode.jsonc',
  'infra/main.tf',
  'ops/up.sh',
  'ops/my env.txt',
  'bin/ping',
  'live.sh',
  'alive.js',
  'docs/imported.md',
])('%j is a rule file, even as the last of 301', (path) => {
  const paths = [...Array.from({ length: 300 }, (_, at) => `src/${at}.js`), path];
  expect(ruleHold(change(paths, { instructions: ['docs/imported.md'] }), config)?.reason).toBe('rule-change');
});

test('files that only look like rule files are not held', () => {
  expect(ruleHold(change(['src/agents.ts', 'docs/my-agents.md', 'github/a', 'ops/other.sh']), config)).toBeNull();
});

test.each([
  'tests/été.test.ts',
  'test/a"b.js',
  'test/a\nb/c.js',
  'a/__snapshots__/b',
  'a/b_test.go',
  'test_a.py',
  'qa/a.js',
])('%j is locked under any spelling, and named on one line', (path) => {
  const locked = [path, 'src/latest.js'].filter(
    testPathMatcher({ ...config, tests: { ...config.tests, paths: ['qa'] } }),
  );
  const respelt = path.toUpperCase().normalize('NFD');
  const touched = breaches(change([respelt, 'src/latest.js', 'test/new.js']).files, locked);
  expect(touched).toEqual([respelt]);
  expect(lockRefusal(touched)?.why).toMatch(/^[^\n]+$/);
});

test.each([
  ['feat/機能', 'slipway/1-feat-機能'],
  ['fix/#12', 'slipway/1-fix-12'],
  ['feat(x)-y', 'slipway/1-feat-x-y'],
  ['🎉', 'slipway/1-task-2'],
])('the title %s gives the unused branch %s', (title, branch) => {
  expect(branchFor(1, title, new Map([['slipway/1-task', '']]))).toBe(branch);
});

test('git takes the branch of any title, and its name fits in a file name', async () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('..', '.lock', '@{', '/', '℀', '𠮷'.repeat(30)),
  );
  const property = fc.property(fc.string({ unit }), (title) => {
    const branch = branchFor(1, title, new Map());
    expect(spawnSync('git', ['check-ref-format', `refs/heads/${branch}`]).status).toBe(0);
    expect(Buffer.byteLength(branch)).toBeLessThan(240);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
