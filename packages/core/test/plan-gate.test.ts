import * as fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { blocks, FOUNDATION_TITLE, isBlank, planBlocks, planRefusal, revised } from '../src/index.ts';
import { taskOf } from '../src/plan/part-task.ts';
import { configWith, facts } from './support/facts.ts';
import { draft, proposal, spec, TWO_PHASES } from './support/plans.ts';
import { freshTask } from './support/tasks.ts';

const repository = { config: configWith('areas: { ios: { paths: ios/**, runner: mac } }'), hasConfig: true };
const planOf = (tasks: object[], over = {}) => revised(null, proposal(tasks, over), false);
const faultsOf = (tasks: object[]) => planRefusal(planOf(tasks), repository)?.why;

test.each([
  [
    'a cycle',
    [draft('a', { after: ['b'] }), draft('b', { after: ['a'] }), draft('c', { after: ['a'] })],
    'in a cycle: `a`, `b`.',
  ],
  ['a task that waits for itself', [draft('a', { after: ['a'] })], 'in a cycle: `a`.'],
  ['an unknown dependency', [draft('a', { after: ['z'] })], '`a` waits for `z`, which is no task'],
  ['no "Done when" line', [draft('a', { doneWhen: [] })], 'nothing could check it'],
  ['an empty one', [draft('a', { doneWhen: ['  '] })], 'nothing could check'],
  ['one that names no behaviour', [draft('a', { doneWhen: ['It works as expected.'] })], 'nothing could check'],
  ['one that is only about tests', [draft('a', { doneWhen: ['All tests pass'] })], 'nothing could check'],
  ['a placeholder', [draft('a', { doneWhen: ['N/A'] })], 'nothing could check'],
  ['twins', [draft('Add it'), draft('add  IT')], 'Two tasks have the title'],
  ['an unknown area', [draft('a', { area: 'web' })], 'The repository has `ios`.'],
  ['a giant', [draft('a', { lines: 10_000 })], 'too large for one pull request'],
  ['a crumb', [draft('a', { lines: 4 }), draft('b')], 'too small to stand alone'],
  ['no task', [], 'The phase has no tasks.'],
  [
    'more than a comment can show',
    Array.from({ length: 20 }, (_, n) => draft(`t${n}`, { summary: 'x'.repeat(3000) })),
    'too long',
  ],
])('a plan is refused for %s', (_, tasks, words) => {
  expect(faultsOf(tasks)).toContain(words);
});

test('a plan is refused for more tasks than GitHub can link', () => {
  const plan = planOf([draft('a')]);
  const parts = plan.parts.flatMap((part) => Array.from({ length: 51 }, (_, n) => ({ ...part, title: `t${n}` })));
  expect(planRefusal({ ...plan, parts }, repository)?.why).toContain('with 50 in one phase');
});

test("a task's agents get the spec's contracts letter for letter", () => {
  const terms = 'Import @shop/types. Colour #336699.\n/items gives { user_id: string[] }\n  a:\n    b: 1';
  const plan = planOf([draft('a')], { spec: spec({ contracts: [{ between: 'api', terms }] }) });
  const asks = plan.parts.map((part) => taskOf(facts(), freshTask(), plan, part, { number: 2, body: '', at: '' }).ask);
  expect(asks).toMatchObject([{ body: expect.stringContaining(terms) }]);
});

test('a sound plan passes, in any script, and however its titles are spelt again', () => {
  const tasks = [draft('表示', { after: [' ADD  it '], doneWhen: ['一覧が表示される'], area: 'ios' }), draft('Add it')];
  expect(faultsOf(tasks)).toBeUndefined();
  expect(planOf(tasks).parts.map(({ title, after }) => [title, after])).toEqual([
    ['Add it', []],
    ['表示', ['Add it']],
  ]);
});

test('a graph passes exactly if it has no cycle, and each task then comes after those that it waits for', async () => {
  const graphs = fc.array(fc.uniqueArray(fc.nat(7), { maxLength: 2 }), { minLength: 8, maxLength: 8, size: 'max' });
  const seen = new Set<boolean>();
  const property = fc.property(graphs, fc.boolean(), (drawn, forwards) => {
    const edges = drawn.map((after, task) => after.filter((other) => !forwards || other > task));
    const reaches = (from: number, to: number, steps = 8): boolean =>
      steps > 0 && (edges[from] ?? []).some((next) => next === to || reaches(next, to, steps - 1));
    const sound = edges.every((_, task) => !reaches(task, task));
    const plan = planOf(edges.map((after, task) => draft(`t${task}`, { after: after.map((other) => `t${other}`) })));
    seen.add(sound);
    expect(planRefusal(plan, repository) === null).toBe(sound);
    const titles = plan.parts.map(({ title }) => title);
    if (sound)
      for (const { title, after } of plan.parts)
        expect(titles.slice(0, titles.indexOf(title))).toEqual(expect.arrayContaining(after));
  });
  await fc.assert(property, { seed: 6, numRuns: 200 });
  expect(seen.size).toBe(2);
});

describe('a later phase', () => {
  const first = planOf([draft('a')], { spec: spec(TWO_PHASES) });
  const due = {
    ...first,
    phase: 1,
    approvedBy: 'maintainer',
    parts: first.parts.map((part) => ({ ...part, issue: 2 })),
  };
  const detailed = (tasks: object[], over = {}) => revised(due, proposal(tasks, { spec: null, ...over }), false);
  const whole = [draft('b', { covers: [1], after: ['a'] }), draft('c', { covers: [2] })];

  test('keeps the approval if its tasks deliver just what was approved', () => {
    expect(detailed(whole)).toMatchObject({
      version: 2,
      approvedBy: 'maintainer',
      parts: [{ issue: 2 }, { phase: 1 }, { phase: 1 }],
    });
    expect(planRefusal(detailed(whole), repository)).toBeNull();
  });

  test.each([
    ['leaves something out', whole.slice(0, 1), {}],
    ['adds something', [...whole, draft('d', { covers: [3] })], {}],
    ['deletes data', [...whole, draft('d', { mayLose: ['orders'] })], {}],
    ['changes the spec', whole, { spec: spec({ phases: TWO_PHASES.phases.slice(1), outOfScope: ['Cash'] }) }],
  ])('loses it if it %s', (_, tasks, over) => {
    expect(detailed(tasks, over)).toMatchObject({ approvedBy: null, spec: TWO_PHASES });
  });
});

test('a revision is a new version without approval, and an answer that changes nothing is none', () => {
  const first = { ...planOf([draft('a')]), approvedBy: 'maintainer' };
  expect(revised(first, proposal(null, { spec: null }), false)).toBe(first);
  expect(revised(first, proposal([draft('a')]), false)).toBe(first);
  expect(revised(first, proposal([draft('b')]), false)).toMatchObject({ version: 2, approvedBy: null });
});

describe('a blank repository', () => {
  test('is one with nothing but its paperwork', () => {
    expect(isBlank(['readme.MD', 'LICENSE', '.gitignore', '.github/workflows/slipway.yml'])).toBe(true);
    expect(isBlank(['README.md', 'docs/guide.md'])).toBe(false);
  });

  test('needs a foundation, which every task then waits for', () => {
    const tasks = [draft('a'), draft('b', { after: ['a'] })];
    const blank = { ...repository, hasConfig: false };
    expect(planRefusal(revised(null, proposal(tasks), true), blank)?.why).toContain('needs a `foundation`');
    const plan = revised(null, proposal(tasks, { spec: spec({ foundation: { stack: 'starter' } }) }), true);
    expect(planRefusal(plan, blank)).toBeNull();
    expect(plan.parts.map(({ after }) => after)).toEqual([[], [FOUNDATION_TITLE], ['a']]);
    expect(revised(plan, proposal(null, { spec: null }), true)).toBe(plan);
  });

  test('is the only kind that gets one', () => {
    expect(
      planRefusal(planOf([draft('a')], { spec: spec({ foundation: { stack: 'starter' } }) }), repository)?.why,
    ).toContain('has code already');
  });
});

test("a planner's text stays text, in the comment and in its graph", async () => {
  const pieces = [
    '"]',
    '-->',
    '\n```\n',
    '\n/approve\n',
    '@all',
    '<img src=x>',
    '<!-- slipway:plan -->',
    'click a',
    '%%{init}%%',
    '</details>',
    'é',
    ' ',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((some) => `x${some.join('')}x`);
  const property = fc.property(text, (words) => {
    const decision = { question: words, recommended: words, why: words };
    const phases = [{ title: words, delivers: [words] }];
    const made = spec({
      building: words,
      visible: [words],
      decisions: [decision],
      contracts: [{ between: words, terms: words }],
      phases,
    });
    const comment = blocks(...planBlocks(planOf([draft(words, { summary: words, decision })], { spec: made })));
    const { children } = fromMarkdown(comment);
    for (const { type, position } of children) {
      const source = comment.slice(position?.start.offset, position?.end.offset);
      if (type !== 'code') expect(source).not.toMatch(/^\s*\/approve/m);
    }
    expect(children.filter(({ type }) => type === 'html')).toHaveLength(4);
    const graph = children.find((node) => node.type === 'code' && node.lang === 'mermaid');
    expect(graph).toMatchObject({
      value: expect.stringMatching(
        /^flowchart TD\n {2}subgraph phase0\["[^"<>%`\n]+"\]\n {4}task0\{\{"[^"<>%`\n]+"\}\}\n {2}end$/,
      ),
    });
  });
  await fc.assert(property, { seed: 6, numRuns: 200 });
});
