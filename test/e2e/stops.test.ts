import { describe, expect, test } from 'vitest';
import { rehearse } from '../support/rehearse.ts';
import { CONFIG_PATH, TEST_COMMAND } from '../support/repository.ts';
import { SOLVE, TEST_NAME, TEST_PATH, writeTest } from '../support/task.ts';

describe('before any model is called', () => {
  test('a bad config gets one error, with its file and line', async () => {
    await using world = await rehearse({ files: { [CONFIG_PATH]: 'tests:\n  run: "true"\nchekcs: lint\n' } });
    world.ask();
    await world.rest();

    expect(world.jobs()).toMatchObject([
      { name: 'claim', conclusion: 'failure', annotations: [{ level: 'error', file: CONFIG_PATH, line: 3 }] },
    ]);
    expect(world.notices()).toEqual([expect.stringMatching(/slipway\.yml:3.*chekcs.*checks/)]);
    expect(world.roles()).toEqual([]);
  });

  test('a missing model key gets one error, which names the secret', async () => {
    await using world = await rehearse({ secrets: { ANTHROPIC_API_KEY: undefined } });
    world.ask();
    await world.rest();

    const words = expect.stringMatching(/The secret \S*ANTHROPIC\\?_API\\?_KEY\S* is not set\. Add it under/);
    expect(world.jobs().flatMap(({ annotations }) => annotations)).toMatchObject([{ level: 'error', message: words }]);
    expect(world.notices()).toEqual([words]);
    expect(world.roles()).toEqual([]);
  });
});

test('triage gives a question, a big ask and an unclear one to a person, and reads a thread of 3 MB', async () => {
  const kinds = { question: 'a question', big: 'too big', unclear: 'not clear enough' };
  const scripts = Object.keys(kinds).map((kind) => [kind, { triage: [{ answer: { kind, message: 'Why <T>?' } }] }]);
  await using world = await rehearse({ scripts: Object.fromEntries(scripts) });
  for (const title of Object.keys(kinds)) world.people.openIssue({ title });
  for (let part = 1; part <= 50; part += 1) world.people.comment(2, `${'word '.repeat(12_000)}part ${part}.`);
  for (const issue of [1, 2, 3]) world.people.addLabels(issue, ['agent']);
  await world.rest();

  for (const [index, words] of Object.values(kinds).entries()) {
    expect(world.task(index + 1).hold?.reason).toBe('question');
    expect(world.notices(index + 1)).toEqual([expect.stringMatching(`${words}[\\s\\S]*Why .*T.*\\?`)]);
  }
  expect(world.roles()).toEqual(['triage', 'triage', 'triage']);
  const long = world.model.prompts.find(({ issue }) => issue === 2);
  expect(long?.prompt.match(/part \d+\./g)).toHaveLength(50);
});

test('tests that do not fail first reach no builder, and a test-writer cannot write the code', async () => {
  const passing = writeTest('assert.ok(greet);');
  await using world = await rehearse({
    agents: { 'test-writer': [{ ...passing, run: passing.run + SOLVE }, { answer: { tests: ['made up'] } }, passing] },
  });
  world.ask();
  await world.rest();

  const [, second, third] = world.prompts('test-writer');
  expect(second?.prompt).toMatch(/not tests.*src\/greet\.mjs/);
  expect(third?.prompt).toMatch(/no test of these names.*made up/);
  expect(world.notices()).toEqual([expect.stringContaining('None of the named tests fails without the change')]);
  expect(world.followNotice()('diff', '--name-only', 'HEAD', 'slipway-1')).toBe(TEST_PATH);
  expect(world.prompts('builder')).toEqual([]);
  expect(world.state.pulls).toEqual([]);
});

test('a base run that times out counts as failing, and a builder may say that the test is wrong', async () => {
  await using world = await rehearse({
    config: { tests: { run: TEST_COMMAND, timeout: '2s' } },
    agents: {
      'test-writer': [writeTest('await new Promise((done) => setTimeout(done, 600_000));')],
      builder: [{ answer: { outcome: 'test-wrong', summary: 'It waits for ten minutes.' } }],
    },
  });
  world.ask();
  await world.rest();

  expect(world.task().tests?.failedBefore).toEqual([TEST_NAME]);
  expect(world.notices()).toEqual([expect.stringMatching(/a test is wrong\.\s+It waits for ten minutes\./)]);
  expect(world.prompts('builder')).toHaveLength(1);
  expect(world.job('builder').conclusion).toBe('success');
});

test('a base run that cannot load counts as failing, and a builder that changes nothing opens no pull request', async () => {
  await using world = await rehearse({
    agents: {
      'test-writer': [writeTest(undefined, "import '../src/not-yet.mjs';")],
      builder: [{ answer: { outcome: 'stuck', summary: 'Which name?' } }, {}],
    },
  });
  world.ask();
  await world.rest();

  expect(world.task().tests?.failedBefore).toEqual([TEST_NAME]);
  expect(world.notice()).toMatch(/The builder is stuck\.\s+Which name\?/);
  expect(world.prompts('builder')).toHaveLength(1);

  world.relabel();
  await world.rest();

  expect(world.notice()).toContain('No file was changed.');
  expect(world.prompts('builder')).toHaveLength(4);
  expect(world.state.pulls).toEqual([]);
  expect(world.refs()).toEqual(['refs/heads/trunk', 'refs/slipway/tasks/1']);
});

test('a failure at the end of 5 MB of output reaches the notice, and the output cannot command the runner', async () => {
  const setup = `yes "$(printf %0500d 0)" | head -c 5000000; printf '\\n::error::forged\\nThe real cause\\n'; false`;
  await using world = await rehearse({ config: { setup: 'sh setup.sh' }, files: { 'setup.sh': setup } });
  world.ask();
  await world.rest();

  expect(world.notice()).toMatch(/^<!-- slipway:notice[\s\S]*The real cause[\s\S]*\/actions\/runs\/\d+\)$/);
  expect(world.notice().length).toBeLessThan(65_536);
  expect(world.job('test-writer').log().length).toBeGreaterThan(5_000_000);
  expect(world.job('test-writer').annotations).toEqual([]);
  expect(world.roles()).toEqual(['triage']);
});
