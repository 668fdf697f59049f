/** One task that touches an iOS area and a backend area, and leaves a third alone. The Mac is a stand-in. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { callsOf, installMac, simulatorsOf, writeIosProject } from '../../packages/proof/test/live/ios/mac.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { TEST_COMMAND } from '../support/repository.ts';
import { scratch } from '../support/scratch.ts';
import { OLD_TEST, SOLVE, testSource, write, writeTest } from '../support/task.ts';

const MAC = ['self-hosted', 'macOS'];
const PNG = '\x89PNG\r\n\x1a\n';

const SECRETS = {
  CHECK_ENV: 'TESTNET=made-up-testnet-key',
  DATABASE_ADMIN_URL: 'postgres://admin:made-up-password@127.0.0.1:1/postgres',
};

/** Reads the environments of its own ancestors, up to the action's and no further. The log would mask a value. */
const LOOK = `pid=$$
for _ in 1 2 3 4 5 6; do
  if grep -qa INPUT_NEEDS /proc/$pid/environ; then
    echo "the action holds $(grep -caz -e made-up-testnet -e made-up-password -e ^INPUT_MODEL-KEY /proc/$pid/environ) secrets"
    break
  fi
  pid=$(sed -n 's/^PPid:\\s*//p' /proc/$pid/status)
done
echo "the checkout has $(ls "$root/../test" | xargs)"`;

const HIDDEN = 'test/hidden.test.mjs';
const RENEWED = 'test/renewed.test.mjs';
const settings = (sorting: string) => write('ios/App/screens/settings.txt', `Settings\n${sorting}\nGreet by name`);

const CONFIG = {
  tests: { run: `${TEST_COMMAND} test/*.test.mjs` },
  areas: {
    ios: {
      paths: 'ios/**',
      runner: MAC,
      sandbox: 'none',
      checks: 'echo ios-check',
      proof: { ios: { project: 'ios/Notes.xcodeproj', scheme: 'Notes' }, uiReview: true },
    },
    backend: {
      paths: 'src/**',
      setup: 'echo backend-setup',
      checks: 'echo backend-check',
      tests: { run: `${TEST_COMMAND} src/api.test.mjs` },
    },
    web: { paths: 'web/**', setup: 'echo web-setup', checks: 'echo web-check', tests: { run: 'echo web-tests' } },
  },
};

function iosFiles(dir: string) {
  writeIosProject(join(dir, 'ios'));
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(dir, path), readFileSync(path, 'utf8')]));
}

let world: World;
let mac: string;

beforeAll(async () => {
  await using opening = new AsyncDisposableStack();
  const { dir } = opening.use(scratch());
  mac = installMac(join(dir, 'mac'), { simulators: ['Mine'] });
  const { run, answer } = writeTest();
  world = opening.use(
    await rehearse({
      config: CONFIG,
      files: {
        ...OLD_TEST,
        ...iosFiles(join(dir, 'project')),
        'src/api.test.mjs': testSource('serves a greeting', "assert.match(greet('me'), /^Hello/);"),
        'web/index.html': '<h1>Notes</h1>',
      },
      programs: mac,
      secrets: SECRETS,
      agents: {
        // The backend is found out by the work itself.
        triage: [{ answer: { areas: ['ios'] } }],
        'test-writer': [
          {
            run: run + write(HIDDEN, testSource('greets anyone', "assert.equal(greet('Bo'), 'Hello, Bo');")),
            answer: {
              tests: [...answer.tests, 'greets anyone'],
              heldBack: [HIDDEN],
              live: { screens: ['notes://settings'] },
            },
          },
          // The Mac has run the builder's code without the sandbox, so the hidden tests are renewed.
          {
            run: write(RENEWED, testSource('greets all', "assert.equal(greet('Al'), 'Hello, Al');")),
            answer: {
              tests: [...answer.tests, 'greets anyone', 'greets all'],
              heldBack: [RENEWED],
              live: { screens: ['notes://settings'] },
            },
          },
        ],
        builder: [
          { run: `${SOLVE}${settings('Newest first')}"$SLIPWAY_PROOF"` },
          { run: settings('Sort by date') + write('ios/App/build-phase.sh', LOOK) },
        ],
      },
    }),
  );
  world.ask();
  await world.rest();
  const held = opening.move();
  return () => held.disposeAsync();
});

const pictures = () => [...world.pull().body.matchAll(/!\[(\w+)\]\(\S+\/blob\/(\w{40})\/(\w{40}\.png)\?raw=true\)/g)];

const runnerOf = (job: string) => world.job(job).labels;

test('the jobs after triage go to the Mac, but for the one that writes to GitHub', () => {
  expect(['test-writer', 'builder', 'host-proof', 'verify', 'reviewer'].map(runnerOf)).toEqual(Array(5).fill(MAC));
  expect(['triage', 'publish'].map(runnerOf)).toEqual([['ubuntu-latest'], ['ubuntu-latest']]);
});

test('only its own job runs the proof that has no sandbox, on simulators that are gone afterwards', () => {
  const proving = world.jobs().filter(({ log }) => log().includes('Slipway runs the ios proof'));
  expect(proving.map(({ name }) => name)).toEqual(['host-proof', 'host-proof']);
  expect(callsOf(mac).match(/simctl create/g)).toHaveLength(2);
  expect(simulatorsOf(mac)).toEqual(['Mine: Booted']);
  expect(world.pull().body).toMatch(/In the iOS simulator[\s\S]*2 of 2 tests passed/);
});

test("the proof's code finds no secret in its job, and no hidden test in its checkout", () => {
  const log = world.job('host-proof').log();
  expect(log).toContain('the action holds 0 secrets');
  expect(log).toMatch(/the checkout has greet\.test\.mjs old\.test\.mjs$/m);
});

test('the builder is told how that proof runs, in its briefing and by its command', () => {
  const { prompt = '', toolOutputs = [] } = world.prompts('builder')[0] ?? {};
  for (const text of [prompt, toolOutputs.join()]) expect(text).toMatch(/When you answer `done`.*up to 3 tries/);
});

test('a failed proof goes back to the builder with its log, and uses up no round', () => {
  expect(world.roles()).toEqual(['triage', 'test-writer', 'builder', 'test-writer', 'builder', 'reviewer']);
  expect(world.prompts('builder')[1]?.prompt).toMatch(/The ios gate says[\s\S]*testSorting[\s\S]*lacks Sort by/);
  expect(world.jobs('verify')).toHaveLength(1);
  expect(world.task().round).toBe(1);
});

test("each touched area's commands run, and the untouched one's never do", () => {
  const verified = world.job('verify').log();
  for (const output of ['ios-check', 'backend-setup', 'backend-check']) {
    expect(verified).toMatch(new RegExp(`(?<!echo )${output}$`, 'm'));
  }
  expect(world.task().baseline?.cases?.map(({ name }) => name)).toEqual(['says hello', 'serves a greeting']);
  expect(world.task().verification?.attempts).toMatchObject([{ totals: { passed: 3 } }, { totals: { passed: 5 } }]);
  for (const { log } of world.jobs()) expect(log()).not.toMatch(/web-(setup|check|tests)/);
});

test('the pull request shows the screen before and after, as PNG files of a ledger commit', () => {
  expect(world.pull().body).toContain('settings');
  expect(pictures().map(([, side]) => side)).toEqual(['Before', 'After']);
  const ledger = world.git('rev-list', 'refs/slipway/tasks/1').split('\n');
  const contents = pictures().map(([, , commit, file = '']) => {
    expect(ledger).toContain(commit);
    return world.file(file, commit);
  });
  expect(contents.map((content) => content.slice(0, PNG.length))).toEqual([PNG, PNG]);
  expect(contents[0]).not.toBe(contents[1]);
});

test('the reviewer is given the same pictures', () => {
  const [before, after] = pictures().map(([, , , file]) => file);
  expect(world.prompts('reviewer')[0]?.prompt).toMatch(new RegExp(`before: \\S+/${before}\n +after: \\S+/${after}`));
});

test('the change waits for a person to look at it, and then merges', async () => {
  expect(world.task()).toMatchObject({ hold: { reason: 'ui-review' } });
  expect(world.notice()).toContain('Look at the screenshots');
  expect(world.file('ios/App/screens/settings.txt')).not.toContain('Greet');

  world.people.comment(1, '/approve');
  await world.rest();
  expect(world.file('ios/App/screens/settings.txt')).toBe('Settings\nSort by date\nGreet by name\n');
});
