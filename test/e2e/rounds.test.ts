import { beforeAll, describe, expect, test } from 'vitest';
import { rehearse, type World } from '../support/rehearse.ts';
import { BRANCH } from '../support/repository.ts';
import { SOLUTION, SOLVE, TEST_NAME, write } from '../support/task.ts';

const reject = (problem: string) => ({
  answer: {
    verdict: 'reject',
    summary: 'Not yet.',
    findings: [
      { path: 'src/greet.mjs', line: 1, problem },
      { path: 'src/greet.mjs', line: 90, problem: 'This line is not in the diff.' },
    ],
  },
});

/** It passes where it was made, but leans on a file that git ignores. */
const WORKS_ONLY_HERE =
  write('local/greet.mjs', SOLUTION) + write('src/greet.mjs', "export * from '../local/greet.mjs';");

let world: World;

beforeAll(async () => {
  world = await rehearse({
    files: { '.gitignore': 'local/\n', '.github/workflows/ci.yml': 'name: CI\non: pull_request\n' },
    agents: {
      builder: [
        { run: 'echo "// Soon." >> src/greet.mjs' },
        { run: WORKS_ONLY_HERE },
        { run: SOLVE },
        { run: 'echo "// Round three." >> src/greet.mjs' },
        { run: 'echo "// Round four." >> src/greet.mjs' },
      ],
      reviewer: [reject('An empty name reads badly.'), reject('A long name is not cut.'), {}],
    },
  });
  world.ask('🎉🎉');
  await world.rest();
  return world.close;
});

describe('work that is refused again and again', () => {
  test('goes back to the builder within its job, with the failure, while the tests fail', () => {
    expect(world.prompts('builder')[1]?.prompt).toMatch(new RegExp(`FAILED ${TEST_NAME}[\\s\\S]*try 2 of 3`));
  });

  test('starts another round when verify fails in a clean checkout, and is not reviewed', () => {
    expect(world.prompts('builder')[2]?.prompt).toMatch(/In a clean checkout, Slipway refused[\s\S]*greet\.test\.mjs/);
    expect(world.roles().slice(2).join(' ')).toBe('builder builder builder reviewer builder reviewer');
  });

  test('starts another round when the reviewer rejects it, with the findings', () => {
    expect(world.prompts('builder')[3]?.prompt).toContain('src/greet.mjs:1\nAn empty name reads badly.');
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
    expect(world.state.pulls).toMatchObject([{ draft: false, merged: { sha: world.tip() } }]);
    expect(world.file('src/greet.mjs')).toBe(`${SOLUTION}\n// Round three.\n// Round four.\n`);
    expect(world.state.runs.filter(({ name }) => name === 'CI')).toMatchObject([
      { headSha: world.pull().head.sha, attempts: [{ conclusion: 'success' }] },
    ]);
    expect(world.git('log', '-1', '--format=%B', BRANCH)).not.toContain('[skip ci]');
  });
});
