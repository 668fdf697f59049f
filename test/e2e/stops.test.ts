import { copyFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { rehearse, type World } from '../support/rehearse.ts';
import { CONFIG_PATH, configText } from '../support/repository.ts';
import { OLD_TEST, SOLVE, TEST_PATH, writeTest } from '../support/task.ts';
import { found } from '../support/view.ts';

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

describe('triage', () => {
  const KINDS = { product: 'for you to decide', unclear: 'not clear enough' };
  let world: World;

  beforeAll(async () => {
    const titles = [...Object.keys(KINDS), 'question'];
    const scripts = titles.map((kind) => [kind, { triage: [{ answer: { kind, message: 'Why <T>?' } }] }]);
    world = await rehearse({
      scripts: Object.fromEntries(scripts),
      // The first issue's artifact is passed off as the third's.
      onProgress(progress) {
        if (progress.type !== 'job-end' || !progress.job.outputs.handoff || world.state.artifacts.length !== 3) return;
        const [first, , third] = world.state.artifacts;
        copyFileSync(found(first, 'artifact').file, found(third, 'artifact').file);
      },
    });
    for (const title of titles) world.people.openIssue({ title });
    for (let part = 1; part <= 50; part += 1) world.people.comment(2, `${'word '.repeat(12_000)}part ${part}.`);
    for (const issue of [1, 2, 3]) {
      world.people.addLabels(issue, ['agent']);
      await world.rest();
    }
    return world.close;
  });

  test('gives a question about the product, and an unclear ask, to a person', () => {
    for (const [index, words] of Object.values(KINDS).entries()) {
      expect(world.task(index + 1).hold?.reason).toBe('question');
      expect(world.notices(index + 1)).toEqual([expect.stringMatching(`${words}[\\s\\S]*Why .*T.*\\?`)]);
    }
  });

  test('reads a thread of 3 MB', () => {
    expect(world.prompts('triage')[1]?.prompt.match(/part \d+\./g)).toHaveLength(50);
  });

  test('runs again if the digest of its hand-off does not match, though that is a valid result', () => {
    expect(world.jobs('publish')[2]?.annotations).toMatchObject([{ message: expect.stringContaining('for nothing') }]);
    expect(world.model.prompts.map(({ role, issue }) => `${role} ${issue}`).join()).toBe(
      'triage 1,triage 2,triage 3,triage 3',
    );
  });
});

// A person mends one cause after another, so the tests run in order.
describe('before the builder is called', () => {
  let world: World;

  beforeAll(async () => {
    const setup = `yes "$(printf %0500d 0)" | head -c 5000000; printf '\\n::error::forged\\nThe real cause\\n'; false`;
    const passing = writeTest('assert.ok(greet);');
    world = await rehearse({
      config: { setup: 'sh setup.sh' },
      files: { ...OLD_TEST, 'setup.sh': setup },
      agents: {
        'test-writer': [{ ...passing, run: passing.run + SOLVE }, { answer: { tests: ['made up'] } }, passing],
      },
    });
    return world.close;
  });

  async function goOnWith(config: object) {
    world.people.commit({ files: { [CONFIG_PATH]: configText(config) } });
    world.relabel();
    await world.rest();
  }

  test('a failure at the end of 5 MB of output reaches the notice, and the output cannot command the runner', async () => {
    world.ask();
    await world.rest();

    expect(world.notice()).toMatch(/^<!-- slipway:notice[\s\S]*The real cause[\s\S]*\/actions\/runs\/\d+\)$/);
    expect(world.notice().length).toBeLessThan(65_536);
    expect(world.job('test-writer').log().length).toBeGreaterThan(5_000_000);
    expect(world.job('test-writer').annotations).toEqual([]);
    expect(world.roles()).toEqual(['triage']);
  });

  test('a test command that writes no report stops the task, and no test-writer is paid', async () => {
    await goOnWith({ tests: { run: 'node --test' } });

    expect(world.task().state).toBe('needs-human');
    expect(world.notice()).toMatch(/wrote no report.*SLIPWAY_JUNIT/);
    expect(world.roles()).toEqual(['triage']);
  });

  test('tests that do not fail first go to a person, and a test-writer cannot write the code', async () => {
    await goOnWith({});

    const [, second, third] = world.prompts('test-writer');
    expect(second?.prompt).toMatch(/not tests.*src\/greet\.mjs/);
    expect(third?.prompt).toMatch(/no test of these names.*made up/);
    expect(world.notice()).toContain('None of the named tests fails without the change');
    expect(world.followNotice()('diff', '--name-only', 'HEAD', 'slipway-1')).toBe(TEST_PATH);
    expect(world.prompts('builder')).toEqual([]);
    expect(world.state.pulls).toEqual([]);
  });
});
