import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { callerText, ciWorkflows, passingText } from '../../src/rehearsal/workflows.ts';

function ciOf(workflows: Record<string, string>) {
  const dir = mkdtempSync(join(tmpdir(), 'slipway-workflows-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, '.github/workflows'), { recursive: true });
  for (const [name, text] of Object.entries(workflows)) writeFileSync(join(dir, '.github/workflows', name), text);
  const script = 'git init -qb trunk && git add . && git -c user.name=T -c user.email=t@example.com commit -qm Start';
  execFileSync('sh', ['-c', script], { cwd: dir, env: { PATH: process.env.PATH } });
  return ciWorkflows({ owner: 'acme', name: 'app', defaultBranch: 'trunk', gitDir: join(dir, '.git') });
}

test('only workflows that a pull request starts count as CI', () => {
  const ci = ciOf({
    'a.yml': 'name: One\non: pull_request',
    'bé.yaml': '\uFEFFon: [push, pull_request_target]\r\n',
    'deploy.yml': 'on: { push: { branches: [pull_request] } }',
    'broken.yml': 'on: [pull_request',
    'notes.md': 'on: pull_request',
    'slipway.yml': 'on: pull_request',
  });
  expect(ci.map(({ name }) => name)).toEqual(['One', '.github/workflows/bé.yaml']);
});

test('a stand-in keeps the name and triggers, and none of the steps', () => {
  const real = 'name: Tests\non: { pull_request: { paths: [src/**] } }\njobs: { a: { steps: [{ run: ./publish }] } }';
  const [text = ''] = ciOf({ 'ci.yml': real }).map(passingText);
  expect(parse(text)).toMatchObject({
    name: 'Tests',
    on: { ...parse(real).on, workflow_dispatch: null },
    permissions: { contents: 'read' },
  });
  expect(text).not.toContain('publish');
});

test("the caller names the owner, and wakes when the repository's CI ends", () => {
  const caller = parse(callerText('acme', ciOf({ 'ci.yml': 'name: "Tests: C++"\non: pull_request' })));
  expect(caller.on.workflow_run.workflows).toEqual(['Tests: C\\+\\+']);
  expect(caller.jobs.task.uses).toBe('acme/slipway/.github/workflows/task.yml@v1');
});
