import { expect, onTestFinished, test } from 'vitest';
import { startSlack, startTelegram } from '../../../rehearsal/src/chat/index.ts';
import { openGitHub } from '../../src/github.ts';
import { readSettings } from '../../src/listen/settings.ts';
import { workflowOf } from '../../src/listen/workflow.ts';
import { alone, onlyVariables, standIn, until } from '../github.ts';
import { asSentry, SECRET, sentryBody } from './senders.ts';

const DISPATCH = 'actions/create-workflow-dispatch';
const WORKFLOW = 'slipway-intake.yml';
const REPO = { owner: 'rehearsal', repo: 'app' };

async function world() {
  const [{ github, runs }, slack, telegram] = await Promise.all([standIn(), startSlack(), startTelegram()]);
  onTestFinished(async () => void (await Promise.all([slack.close(), telegram.close()])));
  const tokens = {
    GH_TOKEN: github.people.token({ permissions: { actions: 'write' } }),
    SLACK_APP_TOKEN: slack.appToken,
    SLACK_BOT_TOKEN: slack.token,
    TELEGRAM_BOT_TOKEN: telegram.token,
    SENTRY_SECRET: SECRET,
  };
  const urls = { GITHUB_API_URL: github.urls.api, SLACK_API_URL: slack.url, TELEGRAM_API_URL: telegram.url };
  return { github, runs, slack, telegram, tokens, env: { REPOSITORY: 'rehearsal/app', ...tokens, ...urls } };
}

test('the command passes on Telegram, an alarm and Slack, tells nothing of them, and flushes on SIGTERM', async () => {
  const { github, runs, slack, telegram, tokens, env } = await world();
  const { child, output, ended } = alone(['listen', '--port', '0'], env);
  await until(() => expect(runs).toHaveLength(1));

  telegram.write({ user: 7, text: 'Private words' });
  await until(() => expect(runs).toHaveLength(2));

  github.intercept(DISPATCH, () => ({ status: 502 }), { times: 1 });
  const port = /on 127\.0\.0\.1 port (\d+), at \/alarms\/sentry\./.exec(output.stdout)?.[1];
  const post = () => fetch(`http://127.0.0.1:${port}/alarms/sentry`, { method: 'POST', ...asSentry(sentryBody()) });
  await until(async () => expect((await post()).status).toBe(200));
  expect(runs).toHaveLength(3);

  const { channel, ts } = slack.write({ user: 'U0PERSON', text: 'Private words', mention: true });
  await until(() => expect(slack.envelopes[0]?.acknowledged).toBe(true));
  child.kill('SIGTERM');
  const { status, stdout, stderr } = await ended;

  expect([status, stderr, telegram.waiting]).toEqual([0, '', 1]);
  expect(runs).toEqual([
    { hints: [], alarms: [] },
    { hints: [], alarms: [] },
    { hints: [], alarms: [expect.objectContaining({ source: 'sentry', name: 'No [email]' })] },
    { hints: [{ channel, thread: ts }], alarms: [] },
  ]);
  expect(stdout).toMatch(/^(\d{4}-\S+Z \S.*\n)+$/);
  expect(stdout).toContain('No run started. GitHub answered 502.');
  for (const hidden of [...Object.values(tokens), 'Private', 'email']) expect(stdout).not.toContain(hidden);
});

test('a missing workflow stops it, with everything that it has opened', async () => {
  const { env } = await world();
  const { status, stderr } = await alone(['listen', '--port', '0', '--workflow', 'other.yml'], env).ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^rehearsal\/app has no \S+other.yml .*--workflow.\n$/)]);
});

test("each of GitHub's refusals has its remedy, and a passing fault is told from a lasting one", async () => {
  const { github, runs } = await standIn();
  onlyVariables({ GITHUB_API_URL: github.urls.api });
  const start = (token = github.people.token(), repo = REPO) => workflowOf(openGitHub(token), repo, WORKFLOW)('{}');
  const lasting = (message: string) => ({ lasting: true, message: expect.stringContaining(message) });

  await expect(start('made-up')).rejects.toMatchObject(lasting('Put a new one in GH_TOKEN'));
  await expect(start(undefined, { ...REPO, repo: 'other' })).rejects.toMatchObject(lasting('no repository'));
  const reader = github.people.token({ permissions: { actions: 'read' } });
  await expect(start(reader)).rejects.toMatchObject(lasting('Give it "Actions: write"'));

  const faults = [
    { status: 422 },
    { status: 403, message: 'You have exceeded a secondary rate limit', headers: { 'retry-after': '90' } },
    { status: 500 },
  ];
  github.intercept(DISPATCH, () => faults.shift());
  await expect(start()).rejects.toMatchObject(lasting('Enable it in the Actions tab'));
  await expect(start()).rejects.toMatchObject({ lasting: false, wait: 90_000 });
  await expect(start()).rejects.toMatchObject({ lasting: false });
  expect(runs).toEqual([]);
});

test.each([
  [{ REPOSITORY: '' }, 'set REPOSITORY'],
  [{ REPOSITORY: 'app' }, 'REPOSITORY names no repository'],
  [{ GH_TOKEN: ' ' }, 'Set GH_TOKEN'],
  [{ SLACK_BOT_TOKEN: 'xoxb-made-up' }, 'also needs SLACK_APP_TOKEN'],
  [{ TELEGRAM_USERS: '7, @me' }, 'user IDs in digits'],
  [{ TELEGRAM_BOT_TOKEN: '1:a', TELEGRAM_API_URL: 'nas' }, 'not an http or https address'],
  [{ SENTRY_SECRET: '' }, '--port needs a sender'],
  [{ SENTRY_SECRET: 'short' }, 'SENTRY_SECRET needs 16 characters'],
  [{ GRAFANA_SECRET: SECRET }, 'must differ'],
  [{ CLOUDWATCH_TOPICS: 'arn:aws:sns:s3-us-west-2:123456789012:alarms' }, 'takes ARNs of SNS topics'],
])('%j is refused', (env, message) => {
  onlyVariables({ REPOSITORY: 'acme/shop', GH_TOKEN: 'made-up', SENTRY_SECRET: SECRET, ...env });
  expect(() => readSettings({ workflow: WORKFLOW, address: { host: '127.0.0.1', port: 0 } })).toThrow(message);
});

test('a secret alone opens no port', () => {
  onlyVariables({ REPOSITORY: 'acme/shop', GH_TOKEN: 'made-up', SENTRY_SECRET: SECRET });
  expect(() => readSettings({ workflow: WORKFLOW })).toThrow('nothing to listen to');
});
