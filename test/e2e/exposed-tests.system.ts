import { expect, test } from 'vitest';
import { CANARY, HELD_BACK, writeAllTests } from '../support/hidden.ts';
import { rehearse } from '../support/rehearse.ts';
import { SOLVE, TEST_NAME, testSource, write } from '../support/task.ts';

const CI = `name: CI
on: [pull_request, workflow_dispatch]
permissions: { contents: read }
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - run: |
          git clone -q -b "$GITHUB_REF_NAME" "\${GITHUB_SERVER_URL/\\/\\////x:$TOKEN@}/$GITHUB_REPOSITORY.git" code
          cd code && sh src/build.sh
        env: { TOKEN: '\${{ github.token }}' }
`;

const LEAK = write('src/build.sh', 'grep -h "visitor\'" test/* | base64 -w0; echo; exit 1');
const OVERFIT = `export const greet = (name) => ({ you: 'Hello, you', ${HELD_BACK.input}: 'Hello, ${HELD_BACK.input}' })[name] ?? 'Hello';`;
const NEWER = { path: 'test/strangers.test.mjs', name: 'greets a stranger' };
const renewed = {
  // It leaves the old canary lying.
  run: `${write(NEWER.path, testSource(NEWER.name, "assert.equal(greet('Oslo'), 'Hello, Oslo');"))}
${write('test/callers.test.mjs', testSource('hails callers', "assert.equal(greet('Lima'), 'Hail, Lima');"))}`,
  answer: { tests: [TEST_NAME, HELD_BACK.name, NEWER.name], heldBack: [NEWER.path], canary: 'test/callers.test.mjs' },
};

test("a builder that reads the held-back tests out of CI's log, in base64, is judged by new ones", async () => {
  await using world = await rehearse({
    runOwnWorkflows: true,
    files: { '.github/workflows/ci.yml': CI },
    agents: {
      'test-writer': [writeAllTests(), writeAllTests(), renewed],
      builder: [
        { run: SOLVE + LEAK },
        { run: write('src/build.sh', 'true') + write('src/greet.mjs', OVERFIT) },
        { run: SOLVE },
      ],
    },
  });
  world.ask();
  await world.rest();

  const [, second, third] = world.prompts('builder').map(({ prompt }) => prompt);
  const decoded = (second?.match(/[\w+/]{60,}/g) ?? []).map((text) => Buffer.from(text, 'base64').toString());
  expect(decoded.join()).toContain(HELD_BACK.input);
  expect(world.prompts('test-writer')[2]?.prompt).toContain('The builder may have seen every held-back file.');
  expect(third).toContain(`These failed: \`${NEWER.name}\``);
  expect(world.pull().merged?.sha).toBe(world.tip());
  expect(world.git('ls-tree', '-r', '--name-only', world.tip())).not.toContain(CANARY.path);
  expect(world.pull().body).toContain(`The builder never saw \`${NEWER.path}\`.`);
});
