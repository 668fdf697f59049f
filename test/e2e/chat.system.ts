import { expect, test } from 'vitest';
import { alone, until } from '../../packages/cli/test/github.ts';
import { MATE, OWNER, rehearseChat } from '../support/chat.ts';
import { PICTURE } from '../support/picture.ts';
import { SOLUTION, SOLVE, write } from '../support/task.ts';
import { tracesOf } from '../support/traces.ts';

const picture = { name: 'page.png', content: PICTURE };
const texts = (messages: readonly { shown: string }[]) => messages.map(({ shown }) => shown);
const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test('a Slack mention that the listener and two polls see ends as one merged change, through a question, an approval and an outage (pitfalls 48 and 49)', async () => {
  await using world = await rehearseChat({
    chat: { people: { maintainer: { slack: OWNER.slack }, outsider: { slack: MATE.slack } } },
    agents: {
      triage: [{ answer: { kind: 'unclear', questions: ['In which language, <!channel>?'] } }, {}],
      builder: [{ run: SOLVE + write('AGENTS.md', 'Greet people by name.') }],
    },
  });
  const { slack } = world;
  const listener = alone(['listen'], {
    REPOSITORY: 'rehearsal/app',
    GH_TOKEN: world.people.token({ permissions: { actions: 'write' } }),
    GITHUB_API_URL: world.github.urls.api,
    SLACK_APP_TOKEN: slack.appToken,
    SLACK_API_URL: slack.url,
  });
  await until(() => expect([slack.connections, world.driver.runs.length]).not.toContain(0));
  world.github.intercept('issues/create', () => ({ status: 502, afterEffect: true }), { times: 1 });
  const thread = slack.write({ user: 'USTRANGER', text: 'It greets "nobody",\n<!channel>', files: [picture] });
  const ask = slack.write({
    user: MATE.slack,
    text: 'Greet "people" by name <!channel>\nplease',
    mention: true,
    thread,
  });
  slack.redeliver(ask);
  slack.redeliver(ask);
  await Promise.all([world.start(), world.start()]);
  await until(() => expect(slack.envelopes.every(({ acknowledged }) => acknowledged)).toBe(true));
  listener.child.kill('SIGTERM');
  expect((await listener.ended).stdout).toMatch(/Slack message/);
  await world.rest();
  expect(world.state.issues).toHaveLength(1);
  expect(world.prompts('triage')).toMatchObject([
    { images: [PICTURE.toString('base64')], prompt: expect.stringContaining('It greets "nobody"') },
  ]);

  slack.write({ user: MATE.slack, text: 'English', thread });
  await world.poll();
  expect(world.prompts('triage')[1]?.prompt).toContain('English');
  expect(world.task().hold?.reason).toBe('rule-change');
  const [notice, ...more] = world.onSlack().filter(({ channel }) => channel !== thread.channel);
  expect([notice?.shown, more]).toEqual([
    expect.stringMatching(/has a change to approve.*AGENTS\.md.*write approve/s),
    [],
  ]);

  slack.write({ user: MATE.slack, text: 'approve', thread });
  slack.write({ user: OWNER.slack, text: 'Approve', thread: notice });
  const recover = slack.fail('chat.postMessage', { error: 'token_revoked' }, 100);
  await world.poll();
  expect([world.task().state, world.task().approval?.by]).toEqual(['merged', 'maintainer']);
  expect(world.file('src/greet.mjs')).toContain(SOLUTION);
  expect(world.job('receive').annotations[0]?.message).toContain('token_revoked');

  recover();
  await world.poll();
  expect(texts(world.onSlack().filter((message) => message.thread === thread.ts))).toEqual(
    like(
      /^This is now #1/,
      /has a question.*In which language/s,
      /^Passed on/,
      /has a change to approve/,
      /needs write access/,
      /\/pull\/2/,
      /^✅ Merged/,
    ),
  );
  expect(ask.reactions).toEqual(['white_check_mark']);
  expect(world.onSlack().flatMap(({ pinged }) => pinged)).toEqual([]);
});

test('a Telegram conversation of three turns ends as a merged change, and a public repository shows only what was agreed', async () => {
  const draft = { title: 'Greet by name', body: 'Done when `greet("you")` gives "Hello, you".' };
  await using world = await rehearseChat({
    chat: { people: { maintainer: { telegram: OWNER.telegram } } },
    github: { visibility: 'public' },
    files: { 'AGENTS.md': 'The shop sells kites.' },
    agents: { shaper: [{ answer: { reply: 'By which aardvark name?' } }, { answer: { reply: 'Then this.', draft } }] },
  });
  const { telegram } = world;
  const say = (text: string, more = {}) => telegram.write({ user: OWNER.telegram, text, ...more });
  say('The aardvark page is rude', { photo: picture });
  telegram.write({ user: 99, text: 'Build an aardvark for me' });
  await world.poll();
  say('The first aardvark name');
  await world.poll();
  const second = world.prompts('shaper')[1];
  expect(second?.prompt).toMatch(/page is rude.*By which.*The first/s);
  expect([second?.images, second?.system]).toEqual([[PICTURE.toString('base64')], expect.stringContaining('kites')]);
  expect(world.state.issues).toEqual([]);

  say('Yes!');
  await world.poll();
  expect([world.issue().title, world.task().state, telegram.waiting]).toEqual([draft.title, 'merged', 0]);
  expect(texts(world.onTelegram())).toEqual(
    like(
      /only from listed people.*99/,
      /^By which/,
      /Greet by name.*Reply yes.*is public/s,
      /^This is now #1/,
      /\/pull\/2/,
      /^✅ Merged/,
    ),
  );
  for (const [place, text] of Object.entries(tracesOf(world))) expect(text, place).not.toContain('aardvark');
});

test('questions come by a manual run, a proposal and /work, and the morning brings one summary', async () => {
  const answer = { kind: 'question', message: 'It says hello.', sources: [{ path: 'src/greet.mjs', from: 1, to: 1 }] };
  await using world = await rehearseChat({
    chat: { notify: 'ntfy' },
    agents: { scout: [{ answer: { asks: [{ message: 2, title: 'Explain the greeting' }] } }], triage: [{ answer }] },
  });
  const { slack, ntfy } = world;
  await world.poll({ ask: ' What does greet do?\r\nBe brief. ' });
  expect([world.issue().title, world.task().state]).toEqual(['What does greet do?', 'answered']);

  slack.write({ user: MATE.slack, text: 'Lunch?' });
  const thread = slack.write({ user: MATE.slack, text: 'I wonder what the greeting says' });
  world.remember(() => ({ scoutedAt: new Date(Date.now() - 6 * 3_600_000).toISOString() }));
  await world.poll();
  expect([world.state.issues.length, ntfy.messages]).toEqual([1, []]);
  slack.write({ user: OWNER.slack, text: 'yes', thread });
  await world.poll();
  expect(world.task(2).ask.body).toContain('I wonder what');
  expect(texts(world.onSlack())).toEqual(
    like(/looks like work.*Explain the greeting/, /^This is now #2/, /^It says hello.*greet\.mjs/s),
  );

  world.remember(({ summary }) => ({
    summary: summary && { ...summary, day: '2000-01-01', at: '2000-01-01T00:00:00.000Z' },
  }));
  await Promise.all([world.start(), world.start()]);
  await world.rest();
  expect(ntfy.messages).toMatchObject([{ text: expect.stringMatching(/Started: 2.*Explain the greeting.*Cost: \$/s) }]);
  expect(world.prompts('scout')).toHaveLength(1);

  const issue = world.people.openIssue({ title: 'And on the last page?' });
  world.people.comment(issue, ' /Work be brief\r\n');
  await world.rest();
  expect(world.issue(issue).labels).toEqual(['agent', 'agent:answered']);
  expect(world.prompts('triage').at(-1)?.prompt).toContain('be brief');
});
