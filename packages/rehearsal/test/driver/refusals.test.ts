import { expect, test } from 'vitest';
import { bench, job } from './bench.ts';

const node = { using: 'node24', main: 'main.js' };
const called = (more: object) => ({ on: { workflow_call: more }, jobs: { a: job(['true']) } });
const tools = {
  'composite/action.yml': 'runs:\n  using: composite\n  steps: []',
  'post/action.yml': 'runs:\n  using: node24\n  main: a.js\n  post: b.js',
  'needy/action.yml': { inputs: { key: { required: true } }, runs: node },
  '.github/workflows/needy.yml': called({ inputs: { key: { type: 'string', required: true } } }),
  '.github/workflows/secret.yml': called({ secrets: { KEY: { required: true } } }),
  '.github/workflows/push.yml': { on: 'push', jobs: { a: job(['true']) } },
  '.github/workflows/loop.yml': 'on: workflow_call\njobs:\n  a:\n    uses: $/.github/workflows/loop.yml',
  '.github/workflows/greedy.yml':
    'on: workflow_call\njobs:\n  a:\n    if: false\n    permissions:\n      contents: write\n    runs-on: x\n    steps: [run: x]',
};

/** In each of these, the text that is passed in lands on line 5. */
const inJob = (line: string) => `on: push\njobs:\n  a:\n    runs-on: x\n    ${line}\n    steps: [run: x]`;
const inStep = (step: string) => `on: push\njobs:\n  a:\n    steps:\n      - ${step}\n    runs-on: x`;
const inCall = (file: string, more = '') =>
  `on: push\njobs:\n  a:\n    name: A\n    ${more}${more && '\n    '}uses: acme/tools/.github/workflows/${file}@v1`;
const HERE = '.github/workflows/ci.yml:5: ';

test.each([
  [inJob('strategy: { matrix: { n: [1] } }'), HERE, 'does not implement `strategy`'],
  [inJob('container: node'), HERE, 'does not implement `container`'],
  [inJob('services: { db: { image: x } }'), HERE, 'does not implement `services`'],
  [inJob('continue-on-error: true'), HERE, 'does not implement `continue-on-error`'],
  [inJob('concurrency: { group: a, queue: max }'), HERE, 'does not implement `queue`'],
  [inJob('environment: { name: a, url: b }'), HERE, 'does not implement `url`'],
  [inJob('if: github.repository_id'), HERE, 'github.repository_id'],
  [inJob('needs: b'), '.github/workflows/ci.yml:3: ', 'at least one job with no dependencies'],
  [inJob('colour: red'), HERE, "Unexpected value 'colour'"],
  [`${inJob('name: A')}\ndefaults: { run: { shell: bash } }`, '.github/workflows/ci.yml:7: ', '`defaults`'],
  [
    'on:\n  push:\n    paths: [a]\n    paths-ignore: [b]\njobs: { a: { runs-on: x, steps: [run: x] } }',
    '.github/workflows/ci.yml:4: ',
    'not both',
  ],
  [inStep('{ run: x, shell: pwsh }'), HERE, 'does not implement the shell `pwsh`'],
  [inStep("run: echo ${{ hashFiles('a') }}"), HERE, 'hashFiles'],
  [inStep('{ run: x, if: matrix.n }'), HERE, 'matrix'],
  [inStep('uses: docker://alpine'), HERE, 'does not implement `uses: docker'],
  [inStep('uses: ./local'), HERE, "the job's workspace"],
  [inStep('uses: actions/checkout@v7'), HERE, 'no copy of actions/checkout@v7'],
  [inStep('uses: acme/tools/none@v1'), HERE, 'no action.yml'],
  [inStep('uses: acme/tools/../tools/needy@v1'), HERE, 'leaves its repository'],
  [inStep('uses: acme/tools/needy@v1'), HERE, 'requires the input `key`'],
  [inStep('{ uses: acme/tools/needy@v1, with: { key: a, kye: b } }'), HERE, 'has no input `kye`'],
  [inStep('uses: acme/tools/composite@v1'), 'acme/tools/composite/action.yml@v1:2: ', '`composite`'],
  [inStep('uses: acme/tools/post@v1'), 'acme/tools/post/action.yml@v1:4: ', 'does not implement `post`'],
  [inCall('none.yml'), HERE, 'no workflow'],
  [inCall('push.yml'), HERE, 'cannot be called'],
  [inCall('needy.yml'), HERE, 'requires the input `key`'],
  [inCall('secret.yml'), HERE, 'requires the secret `KEY`'],
  [inCall('secret.yml', 'secrets: { KEY: a, OTHER: b }'), HERE, 'has no secret `OTHER`'],
  [inCall('loop.yml'), 'acme/tools/.github/workflows/loop.yml@v1:4: ', 'Look for a loop'],
  [inCall('greedy.yml'), 'acme/tools/.github/workflows/greedy.yml@v1:6: ', 'grants `contents: read`'],
])('%j fails at the start', async (workflow, place, problem) => {
  const { fire, host } = bench({ 'ci.yml': workflow }, { tools });
  const [run] = await fire();
  expect(run.startupError).toContain(problem);
  expect(run.startupError?.slice(0, place.length)).toBe(place);
  expect(host).toMatchObject({ conclusions: ['startup_failure'], jobs: [] });
});

test('syntax is refused only in a workflow that the event starts', async () => {
  expect(await bench({ 'ci.yml': inJob('container: node') }).fire('issues')).toEqual([]);
});

test('a file that is not YAML fails once', async () => {
  const { fire } = bench({ 'ci.yml': 'on: push\njobs: [' });
  expect(await fire('issues')).toMatchObject([{ startupError: expect.stringMatching(/^\S+ci.yml:2: /) }]);
  expect(await fire('issues')).toEqual([]);
});

test('files that are huge, as written or once expanded, are refused', async () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `&a${n + 1} [*a${n}, *a${n}]`).join(', ');
  const files = {
    'a.yml': `# ${'x'.repeat(500_000)}`,
    'b.yml': inJob(`strategy: { matrix: { n: [&a0 x, ${doubling}] } }`),
  };
  const runs = await bench(files).fire();
  expect(runs.map((run) => run.startupError)).toEqual([
    expect.stringContaining('over 500 kB'),
    expect.stringContaining('anchors cannot be expanded'),
  ]);
});
