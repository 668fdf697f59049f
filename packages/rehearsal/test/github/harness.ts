import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Octokit } from '@octokit/rest';
import { onTestFinished } from 'vitest';
import { GIT_ENV } from '../../src/github/git/run.ts';
import { type GitHub, type GitHubOptions, startGitHub } from '../../src/github/index.ts';
import type { Permissions, WorkflowEvent } from '../../src/platform.ts';
import { inspect } from './inspect.ts';

export const REPO = { owner: 'rehearsal', repo: 'app' };
export const CI = { path: '.github/workflows/ci.yml', name: 'CI' };
export const LINES = Array.from({ length: 30 }, (_, index) => `line ${index + 1}\n`).join('');
export const EVERYTHING: Permissions = {
  actions: 'write',
  checks: 'write',
  contents: 'write',
  deployments: 'write',
  issues: 'write',
  'pull-requests': 'write',
  statuses: 'write',
};

export function scratch() {
  const dir = mkdtempSync(join(tmpdir(), 'slipway-github-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export async function git(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];
  const env = { ...GIT_ENV, GIT_TERMINAL_PROMPT: '0' };
  const { stdout } = await promisify(execFile)('git', [...identity, ...args], { cwd, env });
  return stdout.trim();
}

export async function commit(dir: string, files: Record<string, string | Uint8Array>, message = 'Change') {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  await git(dir, 'add', '--all');
  await git(dir, 'commit', '--message', message);
  return git(dir, 'rev-parse', 'HEAD');
}

export async function makeSource() {
  const source = scratch();
  await git(source, 'init', '--template=', '--initial-branch=trunk');
  await commit(source, { 'lines.txt': LINES, [CI.path]: 'on: push\n' });
  return source;
}

/** A stand-in on a new repository whose branch is `trunk`, and one running job that may do everything. */
export async function setUp(options: Partial<GitHubOptions> = {}) {
  const source = options.source ?? (await makeSource());
  const github = await startGitHub({ dir: scratch(), source, inspect, ...options });
  onTestFinished(() => github.close());
  const job = await startJob(github);
  return { github, people: github.people, state: github.state, source, job, api: job.api };
}

export async function startJob(github: GitHub, permissions = EVERYTHING, event: Partial<WorkflowEvent> = {}) {
  const sha = event.sha ?? (await git(github.repository.gitDir, 'rev-parse', 'HEAD'));
  const cause = { name: 'issues', payload: {}, actor: 'maintainer', ref: 'refs/heads/trunk', sha, ...event };
  const run = github.createRun({ path: '.github/workflows/work.yml', name: 'Work' }, cause);
  run.start();
  const job = run.startJob('work', permissions);
  return { ...job, run, sha, ...clientFor(github, job.token) };
}

export function clientFor(github: GitHub, token: string) {
  // Refusals are what many tests expect, so they are not logged.
  const log = { ...console, debug: () => undefined, info: () => undefined, error: () => undefined };
  const api = new Octokit({ auth: token, baseUrl: github.urls.api, log });
  const header = `http.extraheader=AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`;
  const url = `${github.urls.server}/rehearsal/app`;
  async function clone(...args: string[]) {
    const dir = scratch();
    await git(dir, 'clone', '--template=', '--config', header, ...args, url, '.');
    return dir;
  }
  return { api, url, clone };
}

/** Such as `issues.opened` or `push`. */
export function eventNames(github: GitHub, from = 0) {
  return github.events.slice(from).map(({ name, payload }) => (payload.action ? `${name}.${payload.action}` : name));
}

export function lastEvent(github: GitHub) {
  const event = github.events.at(-1);
  if (!event) throw new Error('No event was fired.');
  return event;
}
