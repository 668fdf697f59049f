import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { type DriverOptions, type JobRecord, type RunRecord, startDriver } from '../../src/driver/index.ts';
import type { WorkflowEvent } from '../../src/platform.ts';
import { FakeHost } from './fake-host.ts';

/** An object is written as YAML. */
type Files = Record<string, string | object>;
type Settings = Partial<DriverOptions> & {
  /** The tree of `acme/tools@v1`. */
  tools?: Files;
};

/** A driver over a real bare repository that holds these workflows, by file name. */
export function bench(workflows: Files, { tools = {}, ...options }: Settings = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'driver-'));
  const gitDir = join(dir, 'app.git');
  const source = join(dir, 'source');
  const machineEnv = { PATH: process.env.PATH ?? '', SHARED: dir };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.test', '--git-dir', gitDir, ...args], {
      cwd: source,
      env: machineEnv,
      encoding: 'utf8',
    }).trim();

  function commit(files: Files) {
    write(join(source, '.github/workflows'), files);
    git('--work-tree', source, 'add', '.');
    git('--work-tree', source, 'commit', '--allow-empty', '-qm', 'Change workflows');
    return git('rev-parse', 'HEAD');
  }

  mkdirSync(source);
  git('init', '-q', '--bare', '-b', 'main');
  const sha = commit(workflows);
  write(join(dir, 'tools'), tools);

  const host = new FakeHost(gitDir);
  const lines: string[] = [];
  let onLine: (() => void) | undefined;
  const driver = startDriver({
    host,
    dir,
    repositories: { 'acme/tools@v1': join(dir, 'tools') },
    toolCache: join(dir, 'cache'),
    machineEnv,
    onProgress(progress) {
      if (progress.type !== 'log') return;
      lines.push(progress.line);
      onLine?.();
    },
    ...options,
  });
  onTestFinished(async () => {
    await driver.close();
    rmSync(dir, { recursive: true });
  });

  const event = (name: string, more?: Partial<WorkflowEvent>): WorkflowEvent => ({
    name,
    payload: {},
    actor: 'maintainer',
    ref: 'refs/heads/main',
    sha,
    ...more,
  });

  return {
    dir,
    sha,
    host,
    driver,
    commit,
    event,
    /** Resolves to the runs that the event led to. */
    async fire(name = 'push', more?: Partial<WorkflowEvent>) {
      const before = driver.runs.length;
      host.actions.trigger(event(name, more));
      await driver.rest();
      return driver.runs.slice(before);
    },
    dispatch: (file: string, inputs?: object) =>
      host.actions.dispatch(file, event('workflow_dispatch', { payload: { inputs } })),
    /** Resolves once some job has printed this line. */
    printed: (line: string) =>
      new Promise<void>((resolve) => {
        onLine = () => lines.includes(line) && resolve();
        onLine();
      }),
    /** Lets the jobs that are in `WAIT` go on. */
    open: () => writeFileSync(join(dir, 'gate'), ''),
  };
}

/** A script that says so and then waits for `open`. */
export const WAIT = 'echo waiting; until [ -e "$SHARED/gate" ]; do sleep 0.05; done';
/** A step that says so and then waits to be interrupted. */
export const HANG = { run: 'trap "exit 130" INT; echo hanging; while :; do sleep 0.05; done' };

/** Scripts stand for `run` steps. */
export function job(steps: (string | object)[], more: object = {}) {
  return { 'runs-on': 'ubuntu-latest', ...more, steps: steps.map((run) => (typeof run === 'string' ? { run } : run)) };
}

/** Pushes to a repository with one workflow of these jobs. */
export async function runJobs(jobs: object, settings?: Settings) {
  const [run] = await bench({ 'ci.yml': { on: 'push', jobs } }, settings).fire();
  return run;
}

export function results(run: RunRecord) {
  return Object.fromEntries(run.jobs.map(({ name, conclusion }) => [name, conclusion]));
}

export function logOf({ logFile }: JobRecord) {
  return readFileSync(logFile ?? '', 'utf8');
}

/** The log without the groups that announce each step. */
export function printedBy(record: JobRecord) {
  return logOf(record)
    .replace(/^##\[group\]Run .*?^##\[endgroup\]\n/gms, '')
    .split('\n')
    .slice(0, -1);
}

/** A process that has ended but was not yet collected has no command line. */
export function isRunning(id: string) {
  const file = `/proc/${id}/cmdline`;
  return existsSync(file) && readFileSync(file, 'utf8') !== '';
}

function write(dir: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), typeof content === 'string' ? content : stringify(content));
  }
}
