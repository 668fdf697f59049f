import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bench, HANG, isRunning, job, printedBy, results, runJobs, WAIT } from './bench.ts';

const manual = (jobs: object, more?: object) => ({ 'go.yml': { on: 'workflow_dispatch', ...more, jobs } });

describe('concurrency', () => {
  const group = 'g-${{ github.ref_name }}';

  test.each([
    ['workflow', manual({ a: job([WAIT]) }, { concurrency: group })],
    ['job', manual({ a: job([WAIT], { concurrency: { group } }) })],
  ])('of a %s: one runs, one waits, and a newcomer cancels the one that waits', async (_level, files) => {
    const { dispatch, driver, host, open, printed } = bench(files);
    for (let n = 0; n < 3; n++) await dispatch('go.yml');
    await printed('waiting');
    expect(host.jobs.filter(({ conclusion }) => !conclusion)).toHaveLength(1);
    open();
    await driver.rest();
    expect(driver.runs.map((run) => run.conclusion)).toEqual(['success', 'cancelled', 'success']);
    expect(host.jobs.map(({ conclusion }) => conclusion)).not.toContain('skipped');
  });

  test('cancel-in-progress stops the one that runs', async () => {
    const jobs = { a: job([{ ...HANG, if: 'github.run_number == 1' }]) };
    const { dispatch, driver, printed } = bench(manual(jobs, { concurrency: { group, 'cancel-in-progress': true } }));
    await dispatch('go.yml');
    await printed('hanging');
    await dispatch('go.yml');
    await driver.rest();
    expect(driver.runs.map((run) => run.conclusion)).toEqual(['cancelled', 'success']);
  });

  test('no more jobs run at once than there are runners', async () => {
    const alone = job(['mkdir $SHARED/lock; sleep 0.1; rmdir $SHARED/lock']);
    expect((await runJobs({ a: alone, b: alone, c: alone }, { parallelJobs: 1 })).conclusion).toBe('success');
  });
});

describe('cancelling', () => {
  const cleanup = [
    { run: 'echo not this' },
    { if: 'always()', run: 'echo ${{ job.status }}' },
    { if: 'cancelled()', run: 'echo tidy' },
  ];

  test('reaches into a called workflow, and spares what is meant to run anyway', async () => {
    const inner = {
      work: job([HANG, ...cleanup]),
      next: job(['true'], { needs: 'work', if: '${{ !cancelled() }}' }),
      publish: job(['echo ${{ needs.work.result }}'], { needs: 'work', if: 'always()' }),
    };
    const { dispatch, driver, printed } = bench({
      ...manual({ call: { uses: './.github/workflows/inner.yml' } }),
      'inner.yml': { on: 'workflow_call', jobs: inner },
    });
    await dispatch('go.yml');
    await printed('hanging');
    const [run] = driver.runs;
    driver.cancel(run.id);
    await driver.rest();
    expect(results(run)).toEqual({
      'call / work': 'cancelled',
      'call / next': 'cancelled',
      'call / publish': 'success',
    });
    expect(printedBy(run.jobs[0])).toEqual(['hanging', '##[error]The step was cancelled.', 'cancelled', 'tidy']);
    expect(printedBy(run.jobs[2])).toEqual(['cancelled']);
    expect(run.conclusion).toBe('cancelled');
  });

  test('does not interrupt a running job with always()', async () => {
    const { dispatch, driver, open, printed } = bench(manual({ a: job([WAIT, 'true'], { if: 'always()' }) }));
    await dispatch('go.yml');
    await printed('waiting');
    driver.cancel(driver.runs[0].id);
    open();
    await driver.rest();
    expect(results(driver.runs[0])).toEqual({ a: 'success' });
  });

  test("a job's time limit cancels it, and a step's fails it", async () => {
    const limit = { 'timeout-minutes': 0.002 };
    const run = await runJobs({ a: job(['exec sleep 600'], limit), b: job([{ run: 'exec sleep 600', ...limit }]) });
    expect(results(run)).toEqual({ a: 'cancelled', b: 'failure' });
    for (const { annotations } of run.jobs) expect(annotations[0].message).toContain('longer than its limit');
  });

  test('closing stops everything, and leaves no process or folder', async () => {
    const deaf = {
      if: 'always()',
      run: 'trap "" INT TERM; pwd > $SHARED/work; sleep 600 & echo $! > $SHARED/pid; echo deaf; wait',
    };
    const jobs = { a: job([deaf, ...cleanup], { if: 'always()' }), b: job(['true'], { needs: 'a', if: 'always()' }) };
    const { dir, dispatch, driver, fire, printed } = bench(manual(jobs, { on: ['workflow_dispatch', 'push'] }));
    await dispatch('go.yml');
    await printed('deaf');
    await driver.close();
    expect(results(driver.runs[0])).toEqual({ a: 'cancelled', b: 'cancelled' });
    expect(printedBy(driver.runs[0].jobs[0])).not.toContain('tidy');
    expect(isRunning(readFileSync(join(dir, 'pid'), 'utf8').trim())).toBe(false);
    expect(existsSync(readFileSync(join(dir, 'work'), 'utf8').trim())).toBe(false);
    expect(await fire()).toEqual([]);
  });
});

test('a held run is at rest until it is approved, and can be cancelled', async () => {
  const { driver, fire, host } = bench({ 'ci.yml': { on: 'push', jobs: { a: job(['true'], { if: 'always()' }) } } });
  const approval = Promise.withResolvers<void>();
  host.approval = approval.promise;
  const runs = [...(await fire()), ...(await fire())];
  expect(runs).toMatchObject([{ status: 'held' }, { status: 'held' }]);
  driver.cancel(runs[0].id);
  await driver.rest();
  approval.resolve();
  await driver.rest();
  expect(host.conclusions).toEqual(['cancelled', 'success']);
  expect(host.jobs).toHaveLength(1);
});

test('a re-run of failed jobs keeps what passed, and runs what comes after', async () => {
  const attempt = '${{ github.run_attempt }}';
  const inner = {
    first: job(['true'], { outputs: { attempt } }),
    flaky: job([`test ${attempt} != 1`], { needs: 'first' }),
    last: job([`echo \${{ needs.first.outputs.attempt }} ${attempt}`], { needs: ['first', 'flaky'], if: 'always()' }),
  };
  const { driver, fire } = bench({
    'ci.yml': { on: 'push', jobs: { call: { uses: './.github/workflows/inner.yml' } } },
    'inner.yml': { on: 'workflow_call', jobs: inner },
  });
  const [{ id }] = await fire();
  driver.rerun(id, 'failed');
  expect(() => driver.rerun(id, 'all')).toThrow('has not ended');
  await driver.rest();
  driver.rerun(id, 'all');
  await driver.rest();
  expect(driver.runs.map((run) => [run.attempt, run.conclusion, ...printedBy(run.jobs[2])])).toEqual([
    [1, 'failure', '1 1'],
    [2, 'success', '1 2'],
    [3, 'success', '3 3'],
  ]);
});

test('workflows that start each other for ever are stopped', async () => {
  const { driver, event, fire, host } = bench(
    { 'ci.yml': { on: 'push', jobs: { a: job(['true'], { if: false }) } } },
    { maxRuns: 5, onProgress: ({ type }) => type === 'run-end' && host.actions.trigger(event('push')) },
  );
  await expect(fire()).rejects.toThrow('Stopped after 5 runs');
  expect(driver.runs).toHaveLength(5);
});

test("progress comes in order, and a listener's fault surfaces without harming the run", async () => {
  const seen: string[] = [];
  const jobs = { a: job(['true']), b: job(['true'], { needs: 'a', if: false }) };
  const onProgress = ({ type }: { type: string }) => {
    if (type === 'log') throw new Error('The screen is gone');
    seen.push(type);
  };
  const { driver, fire } = bench({ 'ci.yml': { on: 'push', jobs } }, { onProgress });
  await expect(fire()).rejects.toThrow('The screen is gone');
  expect(seen).toEqual(['run-start', 'job-start', 'job-end', 'job-end', 'run-end']);
  expect(driver.runs[0].conclusion).toBe('success');
});
