import { existsSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bench, isRunning, job, logOf, printedBy, results, runJobs } from './bench.ts';

const runSteps = async (steps: (string | object)[], more?: object) =>
  (await runJobs({ a: job(steps, more) }, { secrets: { KEY: 'made-up-key' } })).jobs[0];

describe('an action', () => {
  const inputs = { 'model key': {}, token: { default: '${{ github.token }}' }, flag: { default: 'no' }, unset: {} };
  const tools = {
    'dump/action.yml': { inputs, runs: { using: 'node24', main: 'main.mjs' } },
    'dump/main.mjs': `import fs from 'node:fs';
      const { env, execPath } = process;
      const event = JSON.parse(fs.readFileSync(env.GITHUB_EVENT_PATH));
      const files = [...fs.readdirSync('.'), ...fs.readdirSync(env.HOME)];
      fs.writeFileSync(env.SHARED + '/' + env.GITHUB_JOB, JSON.stringify({ env, execPath, event, files, cwd: process.cwd() }));
      fs.writeFileSync('mine', ''); fs.writeFileSync(env.HOME + '/mine', '');`,
  };
  const step = { uses: 'ACME/tools/dump@v1', with: { 'Model Key': 'k', flag: true }, env: { GITHUB_SHA: 'forged' } };

  test('gets its inputs, what a runner sets, fresh folders, and nothing else', async () => {
    const jobs = { a: job([step]), b: job([step], { needs: 'a' }) };
    const { dir, fire, host, sha } = bench({ 'ci.yml': { on: 'push', jobs } }, { tools });
    const [run] = await fire('push', { payload: { after: 'x' } });
    const { env, ...seen } = JSON.parse(readFileSync(`${dir}/b`, 'utf8'));
    expect(seen).toEqual({ execPath: process.execPath, event: { after: 'x' }, files: [], cwd: env.GITHUB_WORKSPACE });
    expect(env).toMatchObject({
      INPUT_MODEL_KEY: 'k',
      INPUT_TOKEN: host.jobs[1].token,
      INPUT_FLAG: 'true',
      INPUT_UNSET: '',
      GITHUB_SHA: sha,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_WORKFLOW_REF: 'acme/app/.github/workflows/ci.yml@refs/heads/main',
      GITHUB_API_URL: host.urls.api,
      RUNNER_ENVIRONMENT: 'self-hosted',
      RUNNER_TOOL_CACHE: `${dir}/cache`,
      ACTIONS_RUNTIME_TOKEN: 'made-up-runtime',
      ACTIONS_RESULTS_URL: host.urls.results,
      ACTIONS_CACHE_SERVICE_V2: 'true',
    });
    const others = Object.keys(env).filter((name) => !/^(GITHUB|RUNNER|ACTIONS|INPUT|_)_/.test(name));
    expect(others.sort()).toEqual(['CI', 'HOME', 'PATH', 'SHARED', 'SLIPWAY_MARKS']);
    expect(env).not.toHaveProperty('GITHUB_TOKEN');
    expect([env.GITHUB_WORKSPACE, env.RUNNER_TEMP, env.HOME].filter(existsSync)).toEqual([]);
    expect(logOf(run.jobs[1])).toContain('token: ***');
  });
});

test('env is layered, and files carry values to later steps', async () => {
  const steps = [
    'mkdir bin; printf "#!/bin/sh\\necho found" > bin/tool; chmod +x bin/tool; echo $PWD/bin >> $GITHUB_PATH',
    { id: 'one', run: 'echo C=file >> $GITHUB_ENV; printf "x<<END\\na=b\\nc\\nEND\\n" >> $GITHUB_OUTPUT' },
    { run: 'tool; echo $A $B $C $D ${{ env.D }} "${ACTIONS_RUNTIME_TOKEN-none}"', env: { D: '${{ env.A }}-step' } },
    { run: 'basename $PWD', 'working-directory': 'bin' },
  ];
  const jobs = {
    a: job(steps, { env: { B: 'job', C: 'job', D: 'job' }, outputs: { x: '${{ steps.one.outputs.x }}' } }),
  };
  const [run] = await bench({ 'ci.yml': { on: 'push', env: { A: 'top', B: 'top' }, jobs } }).fire();
  expect(printedBy(run.jobs[0])).toEqual(['found', 'top job file top-step top-step none', 'bin']);
  expect(run.jobs[0].outputs).toEqual({ x: 'a=b\nc' });
});

test('a script of several lines with an expression loses its YAML indentation', async () => {
  expect(printedBy(await runSteps(['cat <<END\n${{ github.actor }}\nEND\n']))).toEqual(['maintainer']);
});

test('a failed step skips the rest, unless it is forgiven or they ask', async () => {
  const record = await runSteps([
    'false | true',
    { id: 'soft', run: 'false | true', shell: 'bash', 'continue-on-error': true },
    'echo ${{ steps.soft.outcome }} ${{ steps.soft.conclusion }}; false; echo not this',
    'echo nor this',
    { if: 'failure()', run: 'echo ${{ job.status }}' },
  ]);
  const failed = '##[error]Process completed with exit code 1.';
  expect(printedBy(record)).toEqual([failed, 'failure success', failed, 'failure']);
  expect(record.conclusion).toBe('failure');
});

test('secrets stay out of the log, the summary, annotations and outputs', async () => {
  const run = `echo ::add-mask::found-later
    echo "$KEY found-later"; printf "x:$KEY" | base64
    echo "::warning title=$KEY::$KEY"; echo "# $KEY" >> $GITHUB_STEP_SUMMARY`;
  const outputs = { safe: 'plain', leak: 'a ${{ secrets.KEY }}', later: 'found-later' };
  const record = await runSteps([{ run, env: { KEY: '${{ secrets.KEY }}' } }], { outputs });
  expect(printedBy(record).slice(0, 2)).toEqual(['*** ***', expect.stringContaining('***')]);
  expect(logOf(record) + JSON.stringify(record)).not.toContain('made-up-key');
  expect(record).toMatchObject({ conclusion: 'success', summary: '# ***\n' });
  expect(record.outputs).toEqual({ safe: 'plain' });
});

test('limits and bad command files are enforced', async () => {
  const fill = (bytes: number) => `head -c ${bytes} /dev/zero | tr '\\0' x`;
  const write = (name: string, bytes: number) => ({ id: 'it', run: `(printf x=; ${fill(bytes)}) > $${name}` });
  const run = await runJobs({
    summary: job([write('GITHUB_STEP_SUMMARY', 2 ** 20)]),
    file: job([write('GITHUB_OUTPUT', 2 ** 23)]),
    output: job([write('GITHUB_OUTPUT', 600_000)], { outputs: { x: '${{ steps.it.outputs.x }}' } }),
    block: job(['echo "x<<END" > $GITHUB_OUTPUT']),
    options: job(['echo NODE_OPTIONS=--inspect > $GITHUB_ENV', 'test -z "$NODE_OPTIONS"']),
    command: job(['echo "::set-env name=A::b"']),
  });
  expect(run.jobs.map(({ name, conclusion, annotations }) => [name, conclusion, annotations[0]?.message])).toEqual([
    ['summary', 'success', expect.stringContaining('over 1 MiB')],
    ['file', 'failure', expect.stringContaining('over 8 MiB')],
    ['output', 'failure', expect.stringContaining('over 1 MB')],
    ['block', 'failure', expect.stringContaining('never ends')],
    ['options', 'success', expect.stringContaining('NODE_OPTIONS')],
    ['command', 'failure', expect.stringContaining('turned off')],
  ]);
});

test('an endless line is cut, and an endless log ends', async () => {
  const line = (bytes: number) => `$(head -c ${bytes} /dev/zero | tr '\\0' x)`;
  const jobs = { line: job([`echo ${line(3_000_000)}; echo next`]), log: job([`yes ${line(60_000)} | head -n 1300`]) };
  const run = await runJobs(jobs, { onProgress: undefined });
  expect(printedBy(run.jobs[0])).toEqual([`${'x'.repeat(65_536)} [cut]`, 'next']);
  expect(statSync(run.jobs[1].logFile ?? '').size).toBeLessThan(65 * 2 ** 20);
  expect(results(run)).toEqual({ line: 'success', log: 'success' });
});

test('a process that outlives its job is ended and listed, even one that holds the output open', async () => {
  const record = await runSteps([
    'mkdir -p locked/in; chmod 500 locked; set -m; sleep 601 & echo $! > pid; echo $!',
    'kill -0 $(cat pid)',
  ]);
  expect(record).toMatchObject({ conclusion: 'success', leftovers: ['sleep 601'] });
  expect(isRunning(printedBy(record)[0])).toBe(false);
});
