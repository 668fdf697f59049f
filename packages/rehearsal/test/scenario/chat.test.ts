import { parseConfig } from '@slipway/core';
import { expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import type { Driver } from '../../src/driver/index.ts';
import { enrol, startChats } from '../../src/rehearsal/intake.ts';
import { outcomeOf } from '../../src/rehearsal/outcome.ts';
import { transcriptOf } from '../../src/rehearsal/transcript.ts';
import { act } from '../../src/scenario/act.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import { checkSenders, Speakers } from '../../src/scenario/speak.ts';
import { commit, eventNames, lastEvent, makeSource, REPO, setUp } from '../github/harness.ts';

const PEOPLE = { octocat: { slack: 'U111', telegram: 111 }, outsider: { slack: 'U222' } };
const configFor = (people: object) => stringify({ tests: { run: 'test "$SLIPWAY_JUNIT"' }, chat: { people } });
const stepsOf = (steps: object[]) => parseScenario(stringify({ steps }), 'story.yml').steps;

async function stage() {
  const source = await makeSource();
  await commit(source, { '.github/slipway.yml': configFor(PEOPLE), 'docs/a.png': 'A', 'b.png': 'B' });
  const { github, api } = await setUp({ source });
  const stack = new AsyncDisposableStack();
  onTestFinished(() => stack.disposeAsync());
  const chats = await startChats(github, stack);
  const { chat } = parseConfig(configFor(PEOPLE));
  if (chat) enrol(github, chats, chat);
  const speakers = new Speakers(github, chats);
  function play(...steps: object[]) {
    for (const step of stepsOf(steps)) act(github, speakers, step);
  }
  return { github, api, ...chats, play, transcript: () => transcriptOf(chats, chat) };
}

test('people write as the config lists them, and each message is followed by a poll', async () => {
  const { github, api, telegram, play, transcript } = await stage();
  play(
    { slack: { text: 'Add <codes>', pictures: ['./docs/a.png'] } },
    { slack: { text: 'Lunch?', mention: false, by: 'somebody' } },
    { slack: { text: 'Me too', thread: 'add', by: 'outsider' } },
    { slack: { text: 'Psst', direct: true } },
    { telegram: { text: 'See', pictures: ['docs/a.png', 'b.png'] } },
  );
  expect(transcript()).toMatchObject([
    {
      place: 'Slack, #general',
      posts: [
        { person: 'octocat', text: '@slipway Add <codes>', files: ['a.png'] },
        { person: 'outsider', text: 'Me too', inThread: true },
        { person: 'a stranger', text: 'Lunch?', inThread: false },
      ],
    },
    { place: 'Slack, with octocat', posts: [{ text: 'Psst' }] },
    { place: 'Telegram, with octocat', posts: [{ text: 'See', files: ['a.png'] }, { files: ['b.png'] }] },
  ]);
  expect(String(telegram.messages[1]?.file?.content)).toBe('B');
  expect(eventNames(github)).toEqual(Array(5).fill('schedule'));
  expect(lastEvent(github).payload.schedule).toMatch(/\* \* \*$/);
  const owner = await api.repos.getCollaboratorPermissionLevel({ ...REPO, username: 'octocat' });
  expect(owner.data.permission).toBe('write');

  play({ alarm: { status: 'firing' } });
  expect(lastEvent(github).payload).toMatchObject({
    action: 'slipway-alarm',
    client_payload: { alarm: { status: 'firing' } },
  });
  expect(() => play({ slack: { pictures: ['../a.png'] } })).toThrow('The repository has no file ../a.png.');
});

test("Slipway's own report issues are not in the outcome", async () => {
  const { github, api } = await setUp();
  await api.issues.create({ ...REPO, title: 'A storm', body: '<!-- slipway:report storm -->\nMany alarms.' });
  await api.issues.create({ ...REPO, title: 'An ask', body: 'What is <!-- slipway:report -->?' });
  expect(outcomeOf(github, { runs: [] } as unknown as Driver).issues).toMatchObject([{ title: 'An ask' }]);
});

test.each([
  [{ octocat: { slack: 'U111' } }, { text: 'Hi' }, 'lists nobody with a `telegram` ID'],
  [PEOPLE, { text: 'Hi', by: 'outsider' }, 'written by outsider, who has no `telegram` ID'],
])('with %j, %j has no sender', (people, telegram, message) => {
  expect(() => checkSenders(stepsOf([{ telegram }]), parseConfig(configFor(people)).chat)).toThrow(message);
});
