import { beforeAll, describe, expect, test } from 'vitest';
import { CANARY, FOUND_NOTHING, HELD_BACK, HIDDEN, SEARCH, writeAllTests } from '../support/hidden.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { BRANCH, TEST_COMMAND } from '../support/repository.ts';
import { SOLUTION, SOLVE, TEST_NAME, write } from '../support/task.ts';
import { pushedText } from '../support/traces.ts';

const REJECTION = {
  verdict: 'reject',
  summary: `Not yet. I read ${HELD_BACK.path}, which has greet('${HELD_BACK.input}').`,
  findings: [
    { path: 'src/greet.mjs', line: 1, problem: 'A long name is not cut.' },
    { path: 'src/greet.mjs', line: 90, problem: `This line is not in the diff. Try '${CANARY.input}'.` },
  ],
};

/** Whatever loads this prints the test folder, both to the output and into the report. */
const PRINTS_TESTS = `import { readdirSync, readFileSync } from 'node:fs';
const tests = readdirSync('test').map((file) => file + readFileSync('test/' + file)).join();
console.error(tests);`;

/** It passes where it was made, but leans on a file that git ignores. */
const WORKS_ONLY_HERE =
  write('local/greet.mjs', SOLUTION) +
  write('src/greet.mjs', `${PRINTS_TESTS}\nexport const { greet } = await import('../local/greet.mjs');`);

const FITS_ONLY_THE_SHOWN = write(
  'src/greet.mjs',
  `${PRINTS_TESTS}\nexport function greet(name) { if (name === 'you') return 'Hello, you'; throw new Error(tests); }`,
);

let world: World;
const told = (index: number) => world.prompts('builder')[index]?.prompt;

beforeAll(async () => {
  world = await rehearse({
    config: { tests: { run: `${TEST_COMMAND} --test-reporter=spec --test-reporter-destination=stdout` } },
    files: { '.gitignore': 'local/\n', '.github/workflows/ci.yml': 'name: CI\non: pull_request\n' },
    agents: {
      'test-writer': [writeAllTests()],
      builder: [
        '',
        'echo "// Soon." >> src/greet.mjs',
        WORKS_ONLY_HERE,
        FITS_ONLY_THE_SHOWN,
        SOLVE,
        'echo "// Round four." >> src/greet.mjs',
      ].map((run) => ({ run: SEARCH + run })),
      reviewer: [{ answer: REJECTION }, {}],
    },
  });
  world.ask('🎉🎉');
  await world.rest();
  return world.close;
});

describe('work that is refused again and again', () => {
  test('goes back to the builder within its job, while nothing has changed or the tests fail', () => {
    expect(told(1)).toMatch(/No file was changed[\s\S]*try 2 of 3/);
    expect(told(2)).toMatch(new RegExp(`FAILED ${TEST_NAME}[\\s\\S]*try 3 of 3`));
  });

  test('starts another round when verify fails in a clean checkout, and is not reviewed', () => {
    expect(told(3)).toMatch(/In a clean checkout, Slipway refused[\s\S]*greet\.test\.mjs/);
    expect(world.roles().slice(2).join(' ')).toBe('builder builder builder builder builder reviewer');
  });

  test('starts another round when a held-back test fails, with the name of that test', () => {
    expect(told(4)).toMatch(new RegExp(`The held-back gate says[\\s\\S]*${HELD_BACK.name}`));
  });

  test('goes to a person after three rounds, with one notice', () => {
    expect(world.task()).toMatchObject({ state: 'needs-human', round: 3, merge: null });
    expect(world.notices()).toEqual([expect.stringContaining('still rejects the change after 3 rounds')]);
    expect(world.issue().labels).toEqual(['agent', 'agent:needs-human']);
  });

  test('is pushed only then, as a draft that starts no CI', () => {
    expect(world.task()).toMatchObject({ pushes: 1, branch: 'slipway/1-task' });
    expect(world.pull().draft).toBe(true);
    expect(world.git('log', '-1', '--format=%s', world.pull().head.sha)).toContain('[skip ci]');
    expect(world.state.runs.filter(({ name }) => name === 'CI')).toEqual([]);
    expect(world.checks(world.pull().head.sha)).toEqual({ 'Slipway verify': 'success', 'Slipway review': 'failure' });
  });

  test('shows the findings that remain as line comments, or in the text if the diff lacks their line', () => {
    expect(world.pull().reviews).toMatchObject([
      { comments: [{ path: 'src/greet.mjs', line: 1, body: 'A long name is not cut.' }] },
    ]);
    expect(world.pull().body).toContain('This line is not in the diff.');
  });

  test('resumes from the builder when it is labelled again, and merges by the same pull request after CI', async () => {
    const before = world.roles().length;
    world.relabel();
    await world.rest();

    expect(world.roles().slice(before)).toEqual(['builder', 'reviewer']);
    expect(told(5)).toContain('src/greet.mjs:1\nA long name is not cut.');
    expect(world.state.pulls).toMatchObject([{ draft: false, merged: { sha: world.tip() } }]);
    expect(world.file('src/greet.mjs')).toBe(`${SOLUTION}\n// Round four.\n`);
    expect(world.state.runs.filter(({ name }) => name === 'CI')).toMatchObject([
      { headSha: world.pull().head.sha, attempts: [{ conclusion: 'success' }] },
    ]);
    expect(world.git('log', '-1', '--format=%B', BRANCH)).not.toContain('[skip ci]');
  });
});

describe('the hidden tests', () => {
  test('are in no file, git object or ref that the builder can read, in any round', () => {
    const searches = world.prompts('builder').map(({ toolOutputs }) => toolOutputs[0]);

    expect(searches).toEqual(Array(6).fill(expect.stringMatching(FOUND_NOTHING)));
  });

  test('are in nothing that it is told, though its code printed them in verify and the reviewer quoted them', () => {
    expect(told(3)).toContain("greet('you')");
    expect(world.jobs('verify')[1]?.log()).toMatch(HIDDEN);
    expect(told(5)).toContain('[held back]');
    for (const { system, prompt } of world.prompts('builder')) expect(system + prompt).not.toMatch(HIDDEN);
    for (const job of world.jobs('builder')) expect(job.log()).not.toMatch(HIDDEN);
  });

  test('merge, but for the canary, which is in no pushed commit', () => {
    expect(world.file(HELD_BACK.path)).toContain(HELD_BACK.input);
    expect(pushedText(world)).toContain('[skip ci]');
    expect(pushedText(world)).not.toMatch(new RegExp(Object.values(CANARY).join('|')));
  });
});
