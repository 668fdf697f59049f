import { beforeAll, describe, expect, test } from 'vitest';
import { CANARY, FOUND_NOTHING, HELD_BACK, HIDDEN, SEARCH, writeAllTests } from '../support/hidden.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { OLD_TEST, SOLUTION, SOLVE, TEST_NAME, TEST_PATH, UNTESTED, writeTest } from '../support/task.ts';
import { pushedText } from '../support/traces.ts';
import { OLD_FIXTURE } from '../support/walls.ts';

describe('"this test is wrong"', () => {
  const complaint = (summary: string) => ({ outcome: 'test-wrong', summary });
  let world: World;

  beforeAll(async () => {
    world = await rehearse({
      agents: {
        // The second answer forgets to say which files are hidden.
        'test-writer': [
          writeAllTests(writeTest(undefined, "import '../src/not-yet.mjs';")),
          { ...writeTest("assert.equal(greet('you'), 'Howdy');"), answer: { tests: [TEST_NAME, HELD_BACK.name] } },
        ],
        builder: [
          { run: SOLVE, answer: complaint('It imports a file that nobody asked for.') },
          { run: `${SEARCH}cat src/greet.mjs ${TEST_PATH}`, answer: complaint('It wants a cowboy.') },
        ],
      },
    });
    world.ask();
    await world.rest();
    return world.close;
  });

  test('goes back to the test-writer with the reason, and a test that cannot load has counted as failing', () => {
    expect(world.roles().slice(0, 4)).toEqual(['triage', 'test-writer', 'builder', 'test-writer']);
    expect(world.prompts('test-writer')[1]?.prompt).toContain('It imports a file that nobody asked for.');
  });

  test('gives the builder its own work and the new test, and still no hidden file', () => {
    const { prompt, toolOutputs: [output] = [] } = world.prompts('builder')[1] ?? {};

    expect(output).toContain(SOLUTION);
    expect(output).toContain('Howdy');
    expect(output).toMatch(FOUND_NOTHING);
    expect(prompt).not.toMatch(HIDDEN);
    expect(world.task().tests).toMatchObject({ heldBack: [HELD_BACK.path], canary: { path: CANARY.path } });
  });

  test('goes to a person the second time, with the work as a draft', () => {
    expect(world.roles().slice(4)).toEqual(['builder']);
    expect(world.notices()).toEqual([expect.stringMatching(/once already.*a test is wrong\.\s+It wants a cowboy\./)]);
    expect(world.job('builder').conclusion).toBe('success');
    expect(world.pull().draft).toBe(true);
    expect(pushedText(world)).toContain(SOLUTION);
    expect(pushedText(world)).not.toContain(CANARY.input);
  });
});

describe('a reviewer', () => {
  let world: World;

  beforeAll(async () => {
    // Under another spelling, a Mac would take the new file for the locked one.
    const twin = `echo changed > '${OLD_FIXTURE.normalize('NFD')}'`;
    world = await rehearse({
      files: { ...OLD_TEST, [OLD_FIXTURE]: 'locked' },
      agents: {
        triage: UNTESTED,
        builder: [{ run: SOLVE + twin }, {}, { run: 'seq 100000 > src/table.txt' }],
        reviewer: [{ answer: { needsTests: true, summary: 'A name in the greeting can be tested.' } }, {}],
      },
    });
    world.ask();
    await world.rest();
    return world.close;
  });

  test('never meets a locked file under another spelling of its name, which is refused and left out', () => {
    const files = world.git('ls-tree', '-z', '--name-only', world.pull().head.sha, 'test/');

    expect(world.prompts('builder')[1]?.prompt).toContain('The lock gate says');
    expect(files).toBe(`${TEST_PATH}\0test/old.test.mjs\0${OLD_FIXTURE}\0`);
  });

  test('that disagrees that no test is needed has the test-writer called, whose test fails first', () => {
    expect(world.roles().join(' ')).toBe('triage builder builder reviewer test-writer builder reviewer');
    expect(world.prompts('test-writer')[0]?.prompt).toContain('A name in the greeting can be tested.');
    expect(world.pull().body).toContain(`\`${TEST_NAME}\` (failed before the change)`);
    expect(world.pull().body).not.toContain('needs no new test');
  });

  test('that was not given a file gives no approval, and the file is named', () => {
    expect(world.prompts('reviewer')[1]?.prompt).toContain(SOLUTION);
    expect(world.notices()).toEqual([expect.stringMatching(/too large to review whole.*src\/table\.txt/)]);
    expect(world.pull()).toMatchObject({ draft: true, merged: null });
    expect(world.checks(world.pull().head.sha)).toMatchObject({ 'Slipway review': 'failure' });
  });
});
