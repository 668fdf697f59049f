import { join } from 'node:path';
import {
  type Attempt,
  casesOf,
  endOf,
  hasFailed,
  MAX_LOG,
  named,
  namesOf,
  type Refusal,
  type Step,
  startOf,
  type TestRun,
  time,
  totalsOf,
} from '@slipway/core';
import {
  changesBetween,
  type Entry,
  type GivenSecrets,
  inGroup,
  overlay,
  type RunResult,
  type SandboxRunOptions,
  type Site,
  type StageJob,
} from '@slipway/workspace';
import { type Lock, mountsFor } from './lock.ts';
import { readReport } from './report.ts';

const MAX_NAMED_FAILURES = 20;

type Job = Pick<StageJob, 'git' | 'config'>;
type Redacting = Partial<Pick<GivenSecrets, 'redact'>>;

/** What a command gets beyond the usual, and how to keep that out of its output. */
export type Grant = Pick<SandboxRunOptions, 'env' | 'hosts'> & Redacting;

/** Runs the default branch's commands in the sandbox. What it sees is evidence; what an agent says is not. */
export class Prover {
  /** Every command so far, but the tests. */
  readonly steps: Step[] = [];
  readonly attempts: Attempt[] = [];
  readonly #job: Job;
  readonly #site: Site;
  readonly #lock: Lock;
  readonly #locked: ReadonlySet<string>;

  constructor(job: Job, site: Site, lock: Lock) {
    this.#job = job;
    this.#site = site;
    this.#lock = lock;
    this.#locked = new Set(lock.paths);
  }

  setup(): Promise<Refusal | null> {
    return this.commands('setup', this.#job.config.setup);
  }

  /** `files` are laid over the checkout for as long as the checks run. */
  checks(files: readonly Entry[] = []): Promise<Refusal | null> {
    const run = (): Promise<Refusal | null> => this.commands('checks', this.#job.config.checks);
    return files.length > 0 && this.#job.config.checks.length > 0 ? this.#briefly(files, run) : run();
  }

  /** Runs them in order, up to the first failure. What they build stays, but for what they do to a locked file. */
  async commands(gate: Refusal['gate'], commands: readonly string[], options: Grant = {}): Promise<Refusal | null> {
    const { git, config } = this.#job;
    const { checkout } = this.#site;
    for (const command of commands) {
      const before = await checkout.snapshot();
      const { ended, exitCode, tail, milliseconds } = await this.#run(command, {
        ...options,
        timeoutMs: config.timeout,
      });
      this.steps.push({ command, passed: exitCode === 0, milliseconds });
      const after = await checkout.snapshot();
      const originals = await this.#lockedAmong(after, before);
      if (originals.length > 0) await checkout.restore(await overlay(git, after, originals));

      if (exitCode === 0) continue;
      const what = ended === 'exit' ? 'failed' : `did not end within ${time(config.timeout)} (\`timeout\`)`;
      return { gate, why: `The command ${named(command)} ${what}.`, log: endOf(tail, MAX_LOG) };
    }
    return null;
  }

  /** `files` are laid over the checkout for this run. Afterwards it is as it was. */
  tests(kind: Attempt['files'], files: readonly Entry[] = []): Promise<TestRun> {
    const { checkout, folder } = this.#site;
    const { run: command, timeout } = this.#job.config.tests;
    return this.#briefly(files, async (start) => {
      // A new folder outside the checkout, so that no report can be lying ready.
      const reports = await folder();
      const env = { SLIPWAY_JUNIT: join(reports, 'junit.xml') };
      const { ended, exitCode, tail, milliseconds } = await this.#run(command, {
        timeoutMs: timeout,
        writable: [reports],
        env,
      });
      const exited = exitCode === 0 ? 'passed' : 'failed';
      const run: TestRun = {
        ended: ended === 'exit' ? exited : 'timeout',
        log: tail,
        report: await readReport(env.SLIPWAY_JUNIT, checkout.dir),
        rewrote: (await this.#lockedAmong(start, await checkout.snapshot())).map(({ path }) => path),
      };
      const failed = namesOf(casesOf(run).filter(hasFailed)).slice(0, MAX_NAMED_FAILURES);
      this.attempts.push({
        files: kind,
        totals: totalsOf(run),
        failed: failed.map((name) => startOf(name, 200)),
        milliseconds,
      });
      return run;
    });
  }

  async #briefly<Result>(files: readonly Entry[], run: (tree: string) => Promise<Result>): Promise<Result> {
    const { checkout } = this.#site;
    const before = await checkout.snapshot();
    const tree = await overlay(this.#job.git, before, files);
    if (tree !== before) await checkout.restore(tree);
    try {
      return await run(tree);
    } finally {
      await checkout.restore(before);
    }
  }

  async #lockedAmong(from: string, to: string): Promise<Entry[]> {
    return from === to
      ? []
      : (await changesBetween(this.#job.git, from, to)).filter(({ path }) => this.#locked.has(path));
  }

  async #run(
    command: string,
    { redact = String, ...options }: SandboxRunOptions & Redacting,
  ): Promise<RunResult & { milliseconds: number }> {
    const start = performance.now();
    // Older tests are only compared afterwards, since some suites write to their own fixtures.
    const readOnly = mountsFor(this.#site, this.#lock.written);
    const result = await inGroup(`Slipway runs: ${command}`, (print) =>
      // Before any line or log is cut, since half a secret could no longer be found.
      this.#site.sandbox.run(command, { ...options, readOnly, onLine: (line) => print(redact(line)) }),
    );
    return { ...result, tail: redact(result.tail), milliseconds: Math.round(performance.now() - start) };
  }
}
