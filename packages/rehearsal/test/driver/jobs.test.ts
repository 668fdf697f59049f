import { describe, expect, test } from 'vitest';
import { bench, job, printedBy, results, runJobs } from './bench.ts';

const output = (value: string) =>
  job([{ id: 'it', run: `echo "x=${value}" >> $GITHUB_OUTPUT` }], {
    outputs: { x: '${{ steps.it.outputs.x }}', empty: '${{ steps.it.outputs.none }}' },
  });
const show = (expression: string, more?: object) =>
  job([{ run: 'echo "$IT"', env: { IT: `\${{ ${expression} }}` } }], more);

test('`needs` holds the results and outputs of the direct needs only', async () => {
  const run = await runJobs({
    a: output('1'),
    b: { ...output('2'), needs: 'a' },
    c: show('toJSON(needs)', { needs: 'b', if: "contains(needs.*.outputs.x, '2')" }),
  });
  expect(JSON.parse(printedBy(run.jobs[2]).join(''))).toEqual({ b: { result: 'success', outputs: { x: '2' } } });
});

test('status functions look at every ancestor', async () => {
  const after = (needs: string, condition?: string) => job(['true'], { needs, if: condition });
  const run = await runJobs({
    broken: job(['exit 3']),
    always: after('broken', 'always()'),
    plain: after('always'),
    implicit: after('always', "needs.always.result == 'success'"),
    failure: after('always', 'failure()'),
    cancelled: after('always', 'cancelled()'),
    off: job(['true'], { if: '${{ false }}' }),
    'not-cancelled': after('off', '${{ !cancelled() }}'),
    'after-off': after('not-cancelled'),
    'off-is-no-failure': after('off', 'failure()'),
  });
  const passed = run.jobs.filter(({ conclusion }) => conclusion === 'success').map(({ name }) => name);
  expect(passed.sort()).toEqual(['always', 'failure', 'not-cancelled']);
  expect(run.jobs.filter(({ conclusion }) => conclusion === 'skipped')).toHaveLength(6);
  expect(run.conclusion).toBe('failure');
});

test('an `if` that cannot be evaluated fails its job, with the line', async () => {
  const run = await runJobs({ a: job(['true'], { if: "fromJSON('{')" }) });
  expect(run.jobs).toMatchObject([{ conclusion: 'failure', annotations: [{ level: 'error', line: 5 }] }]);
});

test("an environment's secrets and variables win, and reach only its jobs", async () => {
  const expression = "format('{0} {1} {2}', secrets.KEY == 'for-staging', secrets.ONLY != '', vars.PLACE)";
  const run = await runJobs(
    { a: show(expression, { environment: { name: 'Staging' } }), b: show(expression) },
    {
      secrets: { key: 'for-all' },
      vars: { PLACE: 'anywhere' },
      environments: { staging: { secrets: { KEY: 'for-staging', ONLY: 'made-up' }, vars: { place: 'there' } } },
    },
  );
  expect(run.jobs.map(printedBy)).toEqual([['true true there'], ['false false anywhere']]);
});

describe('called workflows', () => {
  const uses = 'acme/tools/.github/workflows/called.yml@v1';
  const tools = (declared: object | null, jobs: object, more?: object) => ({
    tools: { '.github/workflows/called.yml': { on: { workflow_call: declared }, ...more, jobs } },
    secrets: { ONE: 'first-secret', TWO: 'second-secret' },
  });

  test('take typed inputs and give outputs', async () => {
    const inputs = {
      n: { type: 'number' },
      on: { type: 'boolean' },
      who: { type: 'string', default: '${{ github.actor }}' },
    };
    const declared = { inputs, outputs: { y: { value: '${{ jobs.inner.outputs.x }}' } } };
    const run = await runJobs(
      { call: { name: 'Call', uses, with: { N: 2 } }, after: show('needs.call.outputs.y', { needs: 'call' }) },
      tools(declared, { inner: output('${{ inputs.n }} ${{ inputs.on }} ${{ inputs.who }}') }),
    );
    expect(results(run)).toEqual({ 'Call / inner': 'success', after: 'success' });
    expect(printedBy(run.jobs[1])).toEqual(['2 false maintainer']);
  });

  test('fail on an input of the wrong type', async () => {
    const run = await runJobs(
      { call: { uses, with: { n: '${{ github.actor }}' } } },
      tools({ inputs: { n: { type: 'number' } } }, { inner: job(['true']) }),
    );
    expect(run.jobs).toMatchObject([
      { conclusion: 'failure', annotations: [{ message: expect.stringContaining('a number') }] },
    ]);
  });

  test.each([
    [undefined, 'false false false'],
    [{ ONE: '${{ secrets.TWO }}' }, 'true false false'],
    [{ ONE: '${{ secrets.GITHUB_TOKEN }}' }, 'true false true'],
    ['inherit', 'true true false'],
  ])('get only the secrets in %j', async (secrets, expected) => {
    const inner = show("format('{0} {1} {2}', secrets.ONE != '', secrets.TWO != '', secrets.ONE == github.token)");
    const run = await runJobs({ call: { uses, secrets } }, tools({ secrets: { ONE: null } }, { inner }));
    expect(printedBy(run.jobs[0])).toEqual([expected]);
  });

  test("find `./` and `$/` in their own repository, and do not get the caller's env", async () => {
    const leaf = (text: string) => ({ on: 'workflow_call', jobs: { leaf: job([`echo ${text} $OUTER`]) } });
    const local = {
      a: { uses: './.github/workflows/leaf.yml' },
      b: { uses: '$/.github/workflows/leaf.yml', needs: 'a' },
    };
    const ci = { on: 'push', env: { OUTER: 'leaked' }, jobs: { ...local, c: { uses, needs: 'b' } } };
    const remote = { ...tools(null, local).tools, '.github/workflows/leaf.yml': leaf('theirs') };
    const [run] = await bench({ 'ci.yml': ci, 'leaf.yml': leaf('ours') }, { tools: remote }).fire();
    expect(run.jobs.flatMap(printedBy)).toEqual(['ours', 'ours', 'theirs', 'theirs']);
  });

  test("keep or shrink the caller's permissions", async () => {
    const granted = { contents: 'write', issues: 'read' };
    const inner = { same: job(['true']), less: job(['true'], { permissions: { contents: 'read' } }) };
    const jobs = { call: { uses, permissions: granted }, none: job(['true']) };
    const { fire, host } = bench({ 'ci.yml': { on: 'push', permissions: {}, jobs } }, tools(null, inner));
    await fire();
    expect(Object.fromEntries(host.jobs.map(({ name, permissions }) => [name, permissions]))).toEqual({
      'call / same': granted,
      'call / less': { contents: 'read' },
      none: {},
    });
  });

  test("fail rather than wait for their caller's concurrency group", async () => {
    const run = await runJobs(
      { call: { uses, concurrency: 'g' } },
      tools(null, { a: job(['true']) }, { concurrency: 'G' }),
    );
    expect(run.jobs[0].annotations[0].message).toContain('would wait for ever');
    expect(run.conclusion).toBe('failure');
  });
});
