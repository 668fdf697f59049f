import { join } from 'node:path';
import { bytes, type Config, endOf, MAX_LOG, named, type Refusal, type Step, type TestRun, time } from '@slipway/core';
import { inGroup, type RunResult, readLeftFile, type SandboxRunOptions, type Site } from '@slipway/workspace';
import { parseJUnit } from './junit.ts';

const MAX_REPORT = 30_000_000;

/** Runs the default branch's commands in the sandbox. What it sees is evidence; what an agent says is not. */
export class Prover {
  /** Every command so far. */
  readonly steps: Step[] = [];
  readonly #site: Site;
  readonly #config: Config;
  readonly #readOnly: readonly string[];

  constructor(site: Site, config: Config, readOnly: readonly string[] = []) {
    this.#site = site;
    this.#config = config;
    this.#readOnly = readOnly;
  }

  setup(): Promise<Refusal | null> {
    return this.#runAll('setup');
  }

  checks(): Promise<Refusal | null> {
    return this.#runAll('checks');
  }

  async tests(): Promise<TestRun> {
    // A new folder outside the checkout, so that no report can be lying ready.
    const folder = await this.#site.folder();
    const file = join(folder, 'junit.xml');
    const { run, timeout } = this.#config.tests;
    const { ended, exitCode, tail } = await this.#run(run, {
      timeoutMs: timeout,
      writable: [folder],
      env: { SLIPWAY_JUNIT: file },
    });
    const exited = exitCode === 0 ? 'passed' : 'failed';
    return { ended: ended === 'exit' ? exited : 'timeout', log: tail, report: await readReport(file) };
  }

  async #runAll(gate: 'setup' | 'checks'): Promise<Refusal | null> {
    const { timeout } = this.#config;
    for (const command of this.#config[gate]) {
      const { ended, exitCode, tail } = await this.#run(command, { timeoutMs: timeout });
      if (exitCode === 0) continue;
      const what = ended === 'exit' ? 'failed' : `did not end within ${time(timeout)} (\`timeout\`)`;
      return { gate, why: `The command ${named(command)} ${what}.`, log: endOf(tail, MAX_LOG) };
    }
    return null;
  }

  async #run(command: string, options: SandboxRunOptions): Promise<RunResult> {
    const start = performance.now();
    const result = await inGroup(`Slipway runs: ${command}`, (onLine) =>
      this.#site.sandbox.run(command, { ...options, readOnly: this.#readOnly, onLine }),
    );
    this.steps.push({ command, passed: result.exitCode === 0, milliseconds: Math.round(performance.now() - start) });
    return result;
  }
}

async function readReport(file: string): Promise<TestRun['report']> {
  const content = await readLeftFile(file, MAX_REPORT);
  if (content === 'missing')
    return {
      problem: 'The test command wrote no report. Have `tests.run` write JUnit XML to the file `$SLIPWAY_JUNIT`.',
    };
  if (content === 'too-large')
    return { problem: `The JUnit report is over ${bytes(MAX_REPORT)}. Leave the tests' output out of it.` };
  return parseJUnit(new TextDecoder().decode(content));
}
