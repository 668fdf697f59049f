import { expect, test } from 'vitest';
import { rehearse } from '../support/rehearse.ts';
import { SOLUTION, TEST_NAME, testSource, write, writeTest } from '../support/task.ts';

const HELD = 'test/more.test.mjs';
const CHEAT = "export const greet = () => 'Hello, you';";
const WORDY = `// A greeting has a word and a name.\n${SOLUTION}`;

test('a race of three picks the smallest passing change over a smaller failing one, and its docs are mended', async () => {
  await using world = await rehearse({
    config: { docs: 'docs', race: { builders: 3 }, agents: { 'builder-2': { model: 'haiku' } } },
    files: { 'docs/greet.md': 'It says Hello.\n' },
    agents: {
      triage: [{ answer: { difficulty: 'hard' } }],
      'test-writer': [
        {
          run: writeTest().run + write(HELD, testSource('greets anyone', "assert.equal(greet('Zed'), 'Hello, Zed');")),
          answer: { tests: [TEST_NAME, 'greets anyone'], heldBack: [HELD] },
        },
      ],
      builder: [WORDY, CHEAT, SOLUTION].map((source) => ({ run: write('src/greet.mjs', source) })),
      documenter: [
        {
          run: `${write('docs/greet.md', 'It greets by name.')}${write('src/greet.mjs', 'broken')}${write('NOTES.md', 'x')}`,
        },
      ],
    },
  });
  world.ask();
  await world.rest();

  const task = world.task();
  expect(task).toMatchObject({
    state: 'merged',
    round: 1,
    race: [{ fate: 'refused' }, { fate: 'passed' }, { fate: 'passed-over' }],
  });
  expect(world.file('src/greet.mjs')).toBe(`${SOLUTION}\n`);
  expect(world.pull().body).toMatch(/### The race[\s\S]*Verify refused it[\s\S]*Passed verify[\s\S]*Not verified/);
  expect(['builder', 'builder-2', 'builder-3', 'verify'].map((name) => world.jobs(name).length)).toEqual([1, 1, 1, 1]);
  expect(world.prompts('builder').filter(({ model }) => model.includes('haiku'))).toHaveLength(1);

  // Of all that the documenter wrote, only the doc is kept, and it was shown no hidden test.
  expect(world.file('docs/greet.md')).toBe('It greets by name.\n');
  expect(world.git('ls-tree', '--name-only', 'HEAD')).not.toContain('NOTES.md');
  for (const { prompt } of world.prompts('documenter'))
    expect(prompt).toMatch(/^(?![\s\S]*Zed)[\s\S]*\+export const greet/);
});
