/** From pull request to staging, through the shipped workflows. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { rehearse } from '../support/rehearse.ts';
import { BRANCH } from '../support/repository.ts';
import { scratch } from '../support/scratch.ts';
import { OLD_TEST, SOLUTION, SOLVE, testSource, write, writeTest } from '../support/task.ts';

const ci = (fixed: string) => `name: CI
on: [pull_request, workflow_dispatch]
permissions: { contents: read }
jobs:
  lint: { runs-on: ubuntu-latest, steps: [{ run: "test -e ${fixed} || { touch ${fixed}; echo 'no licence for zanzibar 4711'; exit 1; }" }] }
`;

test('CI that the token starts fails once, is mended, and a question is answered before the merge', async () => {
  using folder = scratch();
  const shown = writeTest();
  const hidden = write(
    'test/more.test.mjs',
    testSource('greets others', "assert.equal(greet('zanzibar 4711'), 'Hello, zanzibar 4711');"),
  );
  await using world = await rehearse({
    runOwnWorkflows: true,
    files: { '.github/workflows/ci.yml': ci(join(folder.dir, 'fixed')) },
    agents: {
      'test-writer': [{ run: shown.run + hidden, answer: { ...shown.answer, heldBack: ['test/more.test.mjs'] } }],
      builder: [{ run: SOLVE, answer: { summary: 'Takes a name.' } }, { run: write('LICENCE', 'MIT') }],
    },
  });
  world.people.protect({ checks: ['lint'], approvals: 1 });
  world.ask();
  await world.rest();
  expect(world.notices()).toEqual([expect.stringContaining('ask for a review')]);

  world.people.review(2, 'APPROVE', { body: 'Why a template?' });
  await world.rest();

  // The test-writer is asked for new held-back tests, and gives none in its three tries.
  const mended = [...Array(3).fill('test-writer'), 'builder', 'reviewer'];
  expect(world.roles()).toEqual(['triage', 'test-writer', 'builder', 'reviewer', ...mended, 'responder']);
  expect(world.pull().body).toContain('The builder may have seen every held-back test');
  const mending = world.prompts('builder')[1]?.prompt;
  expect(mending).toMatch(/Takes a name.*CI failed.*no licence for \[held back\]/s);
  expect(mending).not.toMatch(/zanzibar|4711/);
  expect(world.pull().comments.map(({ body }) => body)).toEqual([
    expect.stringContaining('@maintainer This answer is scripted'),
  ]);
  expect(world.state.statuses.map(({ state }) => state)).toEqual(['failure', 'success']);
  expect(world.file('LICENCE')).toBe('MIT\n');
});

test('/stop ends the builder and keeps its files, and after /retry it must settle a conflict that no test would notice', async () => {
  await using world = await rehearse({
    files: { 'NOTES.md': 'old\n' },
    agents: {
      builder: [
        { run: `${SOLVE}${write('NOTES.md', 'ours')}`, fault: 'hang' },
        {},
        { run: write('NOTES.md', 'ours and theirs') },
      ],
    },
  });
  world.ask();
  await vi.waitUntil(() => world.prompts('builder')[0]?.toolOutputs.length, { timeout: 300_000, interval: 200 });
  world.people.comment(1, '> /retry\r\n\r\n/stop\r\n');
  await world.rest();
  expect([world.task().state, world.refs()]).toEqual([
    'paused',
    [`refs/heads/${BRANCH}`, 'refs/slipway/repo', 'refs/slipway/tasks/1'],
  ]);

  world.people.commit({ files: { 'NOTES.md': 'theirs\n' } });
  world.people.comment(1, '/retry Keep it short.');
  await world.rest();

  const [, resumed, refused] = world.prompts('builder').map(({ prompt }) => prompt);
  expect(resumed).toMatch(/Keep it short.*conflicts with this task in `NOTES.md`/s);
  expect(refused).toContain('conflict marks are still in `NOTES.md`');
  expect([world.file('NOTES.md'), world.file('src/greet.mjs')]).toEqual(['ours and theirs\n', `${SOLUTION}\n`]);
});

test('through a lost label, doubled events, lost answers and a killed run, a bad deploy is rolled back and reverted', async () => {
  using folder = scratch();
  const stage = join(folder.dir, 'stage');
  const staging = {
    deploy: `! grep -rq 'BROKE[N]' --exclude-dir=.git . && echo $SLIPWAY_SHA > ${stage}`,
    health: `cat ${stage}`,
    timeout: '2s',
  };
  await using world = await rehearse({
    deploy: true,
    config: { staging },
    files: OLD_TEST,
    agents: { builder: [{ run: `${SOLVE}echo BROKEN > src/broken` }] },
  });
  const start = world.tip();
  for (const operation of ['pulls/create', 'pulls/merge', 'issues/create-comment', 'issues/update'])
    world.github.intercept(operation, () => ({ status: 502, afterEffect: true }), { times: 1 });
  // This publish job dies between the ledger and the pull request.
  world.github.intercept('checks/create', () => ({ status: 401 }), { times: 1 });
  world.people.openIssue({ title: 'Greet by name', labels: ['agent'], deliver: 'none' });
  for (let sweep = 0; sweep < 2; sweep += 1) {
    world.people.schedule();
    world.people.schedule();
    await world.rest();
  }

  expect(world.task()).toMatchObject({ state: 'needs-human', hold: { reason: 'rolled-back' } });
  expect(world.git('log', '--format=%s', `${start}..HEAD`)).toBe('Revert "Greet by name" (#3)\nGreet by name (#2)');
  expect([world.git('diff', start, 'HEAD'), readFileSync(stage, 'utf8').trim()]).toEqual(['', world.tip()]);
  expect([world.issue().state, world.notices().length]).toEqual(['open', 1]);
  expect(world.roles()).toEqual(['triage', 'test-writer', 'builder', 'reviewer']);
  expect(world.file('src/broken', world.pull().head.sha)).toBe('BROKEN\n');
});
