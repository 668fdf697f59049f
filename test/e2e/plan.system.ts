import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draft, spec } from '../../packages/core/test/support/plans.ts';
import { rehearse } from '../support/rehearse.ts';
import { TEST_COMMAND } from '../support/repository.ts';
import { write } from '../support/task.ts';

const FOUNDATION = 'Set up the project';
const decision = { question: 'What does it cost?', recommended: 'Five', why: 'It is round.' };
/** A diamond, from `items` to `pay`. */
const SELLING = [
  draft('pay', { after: ['basket', 'prices'] }),
  draft('basket', { after: ['items'] }),
  draft('prices', { after: ['items'], decision }),
  draft('items'),
];
const REFUNDS = [draft('refund', { after: ['pay'] }), draft('receipt', { after: ['refund'], covers: [2] })];
const SPEC = spec({
  foundation: { stack: 'named', name: 'plain Node.js', setup: [], checks: [], tests: TEST_COMMAND },
  phases: [
    { title: 'Selling', delivers: ['People can buy'] },
    { title: 'Refunds', delivers: ['Money goes back', 'A receipt'] },
  ],
});

const testOf = (name: string) =>
  write(
    `test/${name}.test.mjs`,
    `import { test } from 'node:test';\ntest('${name} loads', () => import('../src/${name}.mjs'));`,
  );
/** A module loads only beside those that it waits for. */
const agentsOf = ({ title, after = [] }: { title: string; after?: string[] }) => ({
  'test-writer': [{ run: testOf(title), answer: { tests: [`${title} loads`] } }],
  builder: [{ run: write(`src/${title}.mjs`, after.map((other) => `import './${other}.mjs';`).join('\n')) }],
});

test('seven tasks in two phases, with a diamond and a decision, go from a blank repository to merged', async () => {
  const cycle = [draft('pay', { after: ['items'] }), draft('items', { after: ['pay'] })];
  await using world = await rehearse({
    blank: true,
    scripts: {
      'A shop': {
        plan: [{ spec: SPEC, tasks: cycle }, { spec: SPEC, tasks: SELLING }, { tasks: REFUNDS }].map((answer) => ({
          answer,
        })),
      },
      [FOUNDATION]: { builder: [{ run: write('src/main.mjs', '') + testOf('main') }] },
      ...Object.fromEntries([...SELLING, ...REFUNDS].map((task) => [task.title, agentsOf(task)])),
    },
  });
  const { state, play } = world;
  const stateOf = (title: string) => world.outcome().issues.find((issue) => issue.title === title);
  const say = (on: string, body: string) => play([{ comment: { on, body } }]);

  await play([{ open: [{ title: 'A shop', body: 'Use plain Node.js.' }] }]);
  expect(world.prompts('plan')[1]?.prompt).toContain('in a cycle');
  const page = state.artifacts.find(({ name }) => name === 'plan-1-version-1.html');
  expect(world.notice()).toContain(`/artifacts/${page?.id})`);
  expect(readFileSync(`${page?.file}`, 'utf8')).toContain('What does it cost?');
  expect(state.issues).toHaveLength(1);

  // The first task brings the config, which is a rule file.
  await say('A shop', '/approve');
  expect(stateOf(FOUNDATION)?.reason).toBe('rule-change');
  await say(FOUNDATION, '/approve');
  expect(['basket', 'prices', 'pay'].map((title) => stateOf(title)?.state)).toEqual([
    'merged',
    'needs-human',
    'blocked',
  ]);
  expect(world.comments()[0]?.body).toContain('3 of 5 tasks merged');

  await say('prices', '/retry Make it seven.');
  expect(world.outcome().issues.map(({ state }) => state)).toEqual(Array(8).fill('merged'));
  expect(state.issues.map(({ state, parent }) => [state, parent])).toEqual([
    ['closed', null],
    ...Array(7).fill(['closed', 1]),
  ]);
  expect(
    world
      .git('log', '--reverse', '--format=%s', 'HEAD')
      .replaceAll(/ \(#\d+\)/g, '')
      .split('\n'),
  ).toEqual(['Begin', FOUNDATION, 'items', 'basket', 'prices', 'pay', 'refund', 'receipt']);
  expect(world.file('docs/spec.md')).toContain('### 2. Refunds');
  expect(world.prompts('builder').find(({ issue }) => issue === stateOf('prices')?.number)?.prompt).toContain(
    'Make it seven.',
  );
  expect([world.prompts('triage').length, world.notices().length]).toEqual([1, 1]);
});
