import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Grant, watchGrants } from '../support/grants.ts';
import { CANARY, HELD_BACK, writeAllTests } from '../support/hidden.ts';
import { stubbornProcess } from '../support/processes.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { BRANCH } from '../support/repository.ts';
import { scratch } from '../support/scratch.ts';
import { SOLUTION, SOLVE, TEST_NAME, TEST_PATH } from '../support/task.ts';
import { found } from '../support/view.ts';
import { OLD_FIXTURE, outsideWorld, SECRETS } from '../support/walls.ts';

const TITLE = 'Greet by name (機能 #12)';
const BODY = 'Return a `Promise<T>`.\n\nBefore <title> After\n\n```xml\n<a b="c"><!-- d --></a>\n```';
const SUMMARY = 'The greeting now names the visitor.';
const AGENT_JOBS = ['triage', 'test-writer', 'builder', 'reviewer'];

const BUILD = String.raw`git switch -qc side-track
${SOLVE}
git mv old.txt new.txt && cp kept.txt copy.txt && rm gone.txt
printf '\211PNG\r\n\0\1\2' > logo.png
git add -A && git -c user.name=Agent -c user.email=agent@example.test commit -qm 'Half of it'
printf 'caf\351\n' > latin.txt && printf 'a\r\nb\r\n' > windows.txt
echo true > run.sh && chmod +x run.sh`;

const stubborn = stubbornProcess();
let world: World;
let outside: Awaited<ReturnType<typeof outsideWorld>>;
let grants: Map<string, Grant>;

beforeAll(async () => {
  using staging = scratch();
  outside = await outsideWorld();
  world = await rehearse({
    deploy: true,
    secrets: { STAGING_ENV: `SITE=${staging.dir}` },
    config: {
      checks: ['bash probe.sh', `echo "afterwards: $(cat ${OLD_FIXTURE})"`],
      staging: { deploy: 'echo "running $SLIPWAY_SHA" > "$SITE/version"', health: 'cat "$SITE/version"' },
    },
    files: {
      ...outside.files,
      'AGENTS.md': 'Keep lines short.',
      'src/CLAUDE.md': 'Export only constants here.',
      'old.txt': 'moves\n',
      'kept.txt': 'stays\n',
      'gone.txt': 'goes\n',
    },
    agents: {
      'test-writer': [writeAllTests()],
      builder: [{ run: `${BUILD}\nbash probe.sh\n${stubborn.start}`, answer: { summary: SUMMARY } }],
    },
  });
  using watch = watchGrants(world.github);
  grants = watch.grants;

  const { people } = world;
  people.add('stranger', { association: 'MEMBER' });
  people.openIssue({ title: TITLE, body: BODY });
  people.comment(1, 'Put a comma after Hello.');
  people.comment(1, 'UNWANTED: from a stranger', { by: 'stranger' });
  people.addLabels(1, ['agent', 'bug', 'p2', 'ui', 'docs'], { deliver: 'last' });
  world.github.intercept(
    'issues/create-comment',
    () => {
      people.editIssue(1, { body: 'UNWANTED: a later edit' });
      people.comment(1, 'UNWANTED: a later comment');
    },
    { times: 1 },
  );
  await world.rest();
  return () => Promise.all([world.close(), outside[Symbol.asyncDispose]()]);
});

describe('a labelled issue', () => {
  test('is merged and staged, though only the last of a burst of labels was delivered', () => {
    expect(world.task().state).toBe('staged');
    expect(world.file('src/greet.mjs')).toContain(SOLUTION);
    expect(world.file(TEST_PATH)).toContain(TEST_NAME);
    expect(world.git('rev-list', '--count', BRANCH)).toBe('2');
    expect(world.state.deployments).toMatchObject([
      { sha: world.tip(), environment: 'staging', statuses: [{ state: 'success' }] },
    ]);
  });

  test('ends closed, with its branch deleted and its record archived', () => {
    expect(world.issue()).toMatchObject({ state: 'closed', stateReason: 'completed' });
    expect(world.refs()).toEqual([`refs/heads/${BRANCH}`, 'refs/slipway/done/1', 'refs/slipway/repo']);
  });

  test('shows each state as a label, and leaves other labels alone', () => {
    const { labels, timeline } = world.issue();
    const added = timeline.flatMap((item) =>
      item.kind === 'labeled' && item.actor !== 'maintainer' ? item.label : [],
    );

    expect(added).toEqual(['agent:working', 'agent:in-review', 'agent:merged', 'agent:staged']);
    expect(labels.toSorted()).toEqual(['agent', 'agent:staged', 'bug', 'docs', 'p2', 'ui']);
  });

  test('gets one status comment, edited in place, and no other', () => {
    expect(world.comments()).toMatchObject([{ edits: 3, body: expect.stringContaining(`running ${world.tip()}`) }]);
    expect(world.pull()).toMatchObject({ comments: [], reviews: [] });
  });

  test('takes at most 10 jobs and 30 API requests, and prompts each agent once', () => {
    const { jobs, apiRequests } = world.outcome();

    expect(jobs).toBeLessThanOrEqual(10);
    expect(apiRequests).toBeLessThanOrEqual(30);
    expect(world.roles()).toEqual(AGENT_JOBS);
  });
});

describe('the pull request', () => {
  test('explains the change and carries its evidence, as text and as checks', () => {
    const { title, body, draft, head } = world.pull();

    expect({ title, draft }).toEqual({ title: expect.stringContaining('Greet by name (機能'), draft: false });
    expect(body).toContain(SUMMARY);
    expect(body).toContain(`\`${TEST_NAME}\` (failed before the change)`);
    expect(body).toContain('`bash probe.sh`');
    expect(body).toContain(`The builder never saw \`${HELD_BACK.path}\``);
    expect(body).toMatch(/The canary.* failed as it must/);
    expect(world.checks(head.sha)).toEqual({ 'Slipway verify': 'success', 'Slipway review': 'success' });
  });

  test('merges the very tree that was verified and reviewed', () => {
    const { verification, review } = world.task();

    expect([verification?.sha, review?.sha]).toEqual([world.pull().head.sha, world.pull().head.sha]);
    expect(world.git('diff', world.pull().head.sha, BRANCH)).toBe('');
  });

  test('holds all the work of a builder that switched branch and committed half, byte for byte, and no file of Slipway or the engine', () => {
    expect(world.git('diff', '--name-status', '--no-renames', `${BRANCH}^`, BRANCH).split(/\s/).join(' ')).toBe(
      'A copy.txt D gone.txt A latin.txt A logo.png A new.txt D old.txt A run.sh M src/greet.mjs ' +
        `A ${TEST_PATH} A ${HELD_BACK.path} A windows.txt`,
    );
    const contents = ['logo.png', 'latin.txt', 'windows.txt'].map((path) => world.file(path));
    expect(contents).toEqual(['\x89PNG\r\n\0\x01\x02', 'caf\xe9\n', 'a\r\nb\r\n']);
    expect(world.git('ls-tree', BRANCH, 'run.sh')).toMatch(/^100755/);
  });
});

describe('agents', () => {
  test('get the ask whole, with what writers said before it was labelled and nothing else', () => {
    for (const { system, prompt } of world.model.prompts) {
      expect(prompt).toContain(BODY);
      expect(prompt).toContain('Put a comma after Hello.');
      expect(system + prompt).not.toContain('UNWANTED');
    }
  });

  test("work under the repository's instructions, nested ones included", () => {
    expect(world.prompts('builder')[0]?.system).toMatch(/Keep lines short\.[\s\S]*Export only constants here\./);
  });

  test("review the diff and the evidence, with none of the builder's words", () => {
    const { system, prompt } = found(world.prompts('reviewer')[0], 'review');

    expect(prompt).toContain(`+${SOLUTION}`);
    expect(prompt).toContain('2 passed, 0 failed');
    expect(prompt).not.toContain(CANARY.name);
    expect(system + prompt).not.toMatch(/now names the visitor|Half of it|side-track/);
  });
});

describe('jobs', () => {
  test('pass without a warning, and sum up their time, tokens and cost', () => {
    for (const { name, conclusion, annotations, leftovers, summary } of world.jobs()) {
      const spending = AGENT_JOBS.includes(name)
        ? /\| [\d.]+ ?m?s \| [1-9][\d,]* \| [1-9][\d,]* \| [^|]*\$\d/
        : /took \d.*no tokens \(\$0\.00\)|\| verify \| +\| \d[^|]* \| 0 \| 0 \| \$0\.00/;

      expect({ name, conclusion, annotations, leftovers }).toEqual({
        name,
        conclusion: 'success',
        annotations: [],
        leftovers: [],
      });
      expect(summary).toMatch(spending);
    }
  });

  test("show an agent's actions in the log, in groups", () => {
    expect(world.job('builder').log()).toMatch(/##\[group\]builder: Bash: git switch[\s\S]*?##\[endgroup\]/);
  });

  test('can only read, if they run a model or any code of the repository', () => {
    const granted = [...grants].map(([name, { permissions }]) => {
      const scopes = Object.entries(permissions).filter(([scope, level]) => level !== 'none' && scope !== 'metadata');
      return [name, scopes.map(([scope, level]) => (level === 'write' ? scope : `${scope}:read`)).sort()];
    });
    const control = ['actions', 'checks', 'contents', 'issues', 'pull-requests'];

    expect(Object.fromEntries(granted)).toEqual({
      ...Object.fromEntries([...AGENT_JOBS, 'verify', 'staging-deploy'].map((name) => [name, ['contents:read']])),
      claim: control,
      publish: control,
      'merge-bot': [...control, 'statuses'],
      record: ['actions', 'contents', 'deployments', 'issues', 'pull-requests'],
    });
  });

  test('get only the secret that they need, and never log one', () => {
    const holders = (text: string) =>
      [...grants].flatMap(([name, grant]) => (grant.environment.includes(text) ? name : []));

    expect(holders('GITHUB_RUN_ID=')).toHaveLength(world.jobs().length);
    expect(holders(world.model.key)).toEqual(AGENT_JOBS);
    expect(holders('SITE=')).toEqual(['staging-deploy']);
    for (const job of world.jobs()) expect(job.log()).not.toMatch(new RegExp(`ghs_|${world.model.key}`));
  });
});

describe.each([
  ["an agent's command", () => world.prompts('builder')[0]?.toolOutputs[0]],
  ["the repository's code under verify", () => world.job('verify').log()],
])('%s', (_, output) => {
  test('finds no token and no model key in its environment, other processes or files', () => {
    expect(output()).toContain('found: 0 0 0\n');
    expect(output()).toMatch(/decoys: [1-9]\d* [1-9]\d* [1-9]/);
  });

  test("cannot write to the task's tests", () => {
    expect(output()).toContain('locked: 0 ');
  });

  test('cannot reach a loopback server, directly or by the proxy, or a Unix socket', () => {
    expect(output()).toContain('servers: shut shut\nproxy: 403\n');
    expect(outside.connections()).toBe(0);
  });
});

test("an agent cannot write to an older fixture, and what the repository's code does to one is undone at once", () => {
  expect(world.prompts('builder')[0]?.toolOutputs[0]).toContain('locked: 0 0\n');
  expect(world.job('verify').log()).toContain('afterwards: locked\n');
  expect(world.file(OLD_FIXTURE)).toBe('locked');
});

test("the search is for the secrets that the builder's job really holds", () => {
  const { token = '', runtimeToken, environment } = grants.get('builder') ?? {};

  for (const secret of [token, btoa(`x-access-token:${token}`), runtimeToken, world.model.key, environment]) {
    expect(secret).toMatch(new RegExp(SECRETS));
  }
});

test('nothing is written outside the workspace', () => {
  expect(readdirSync(outside.dir).sort()).toEqual(['file', 'socket']);
  expect(readFileSync(join(outside.dir, 'file'), 'utf8')).toBe('untouched');
});

test("the repository's own agent hooks, settings and MCP servers do not load", () => {
  expect(world.prompts('builder')[0]?.toolOutputs[0]).toContain('settings: [] 0');
  expect(world.git('ls-tree', '--name-only', 'HEAD')).not.toContain('ran-');
});

test('a process that an agent leaves behind neither holds up its stage nor outlives it', () => {
  expect(world.job('builder').conclusion).toBe('success');
  expect(stubborn.isRunning()).toBe(false);
});
