import type { Hint } from '@slipway/core';
import { expect, onTestFinished, test } from 'vitest';
import { type ChatFault, type SlackMessage, startSlack } from '../../../rehearsal/src/chat/index.ts';
import { hearSlack } from '../../src/listen/slack.ts';
import { logged, until } from '../github.ts';

const user = 'U0PERSON';
const hintAt = ({ channel, ts }: SlackMessage): Hint => ({ channel, thread: ts });

async function start({ canLook = true, faults = {} as Record<string, ChatFault> } = {}) {
  logged();
  const slack = await startSlack();
  onTestFinished(() => slack.close());
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  for (const [method, fault] of Object.entries(faults)) slack.fail(method, fault);
  const wakes: (Hint | undefined)[] = [];
  const settings = { appToken: slack.appToken, botToken: canLook ? slack.token : undefined, url: slack.url };
  const { ended } = await hearSlack(settings, { wake: (_, hint) => void wakes.push(hint) }, stop.signal);
  const acknowledged = () => until(() => expect(slack.envelopes.filter((sent) => !sent.acknowledged)).toEqual([]));
  /** Every hint so far, once all events have been dealt with. */
  async function hints() {
    await acknowledged();
    stop.abort();
    await ended;
    return wakes.filter(Boolean);
  }
  return { slack, wakes, hints };
}

test('mentions and direct messages wake it, and talk, edits and bots do not', async () => {
  const { slack, hints } = await start();
  const talk = slack.write({ user, text: 'Lunch?' });
  slack.edit(talk, 'Dinner?');
  slack.write({ user: 'U0OTHERBOT', text: 'Do it', mention: true, extra: { bot_id: 'B0OTHER' } });
  slack.write({ user: slack.botUser, text: 'Done', mention: true });
  slack.write({ user, text: 'joined', direct: true, extra: { subtype: 'channel_join' } });
  const mention = slack.write({ user, text: 'Add codes', mention: true });
  const direct = slack.write({
    user,
    text: 'See',
    direct: true,
    files: [{ name: 'a.png', content: Buffer.from('a') }],
  });
  expect(await hints()).toEqual([hintAt(mention), hintAt(direct)]);
});

test('one message under three event IDs wakes it once, and so does a retry that comes alone', async () => {
  const { slack, hints } = await start();
  const first = slack.write({ user, text: 'Add codes', mention: true });
  const lost = slack.write({ user, text: 'Add more', mention: true, silent: true });
  for (const message of [first, first, lost]) slack.redeliver(message);
  expect(await hints()).toEqual([hintAt(first), hintAt(lost)]);
});

test('a reply wakes it only in a thread where Slipway has written or been named', async () => {
  const { slack, hints } = await start();
  const named = slack.write({ user, text: 'Add codes', mention: true, silent: true });
  const [proposed, other] = ['Codes are broken', 'Lunch?'].map((text) => slack.write({ user, text })) as [
    SlackMessage,
    SlackMessage,
  ];
  slack.write({ user: slack.botUser, text: 'Shall I?', thread: proposed, silent: true });
  for (const thread of [named, proposed, other]) slack.write({ user, text: 'Yes', thread });
  expect(new Set(await hints())).toEqual(new Set([hintAt(named), hintAt(proposed)]));
});

test.each(['a failed look', 'a long thread', 'no bot token'])('with %s, any reply wakes it', async (doubt) => {
  const { slack, hints } = await start({ canLook: doubt !== 'no bot token' });
  const thread = slack.write({ user, text: 'Lunch?' });
  slack.write({ user, text: 'Where?', thread, silent: true });
  if (doubt === 'a failed look') slack.fail('conversations.replies', { retryAfter: 30 });
  if (doubt === 'a long thread') slack.pageSize = 1;
  slack.write({ user, text: 'Here', thread });
  expect(await hints()).toEqual([hintAt(thread)]);
});

test('it connects again after a break, even if Slack is out of reach at first, and asks for a run', async () => {
  const { slack, wakes, hints } = await start();
  slack.fail('apps.connections.open', { connection: 'drop' });
  slack.disconnect('drop');
  await until(() => expect(wakes).toEqual([undefined, undefined]));
  const mention = slack.write({ user, text: 'Add codes', mention: true });
  expect(await hints()).toEqual([hintAt(mention)]);
});

test.each<Record<string, ChatFault>>([
  { 'auth.test': { connection: 'drop' } },
  { 'apps.connections.open': { error: 'internal_error' } },
])('%j at its start does not stop it', async (faults) => {
  const { wakes } = await start({ faults });
  await until(() => expect(wakes).toEqual([undefined]));
});

test.each([
  ['appToken', /^Slack refuses SLACK_APP_TOKEN \(invalid_auth\)\. Set it to an app-level token/],
  ['botToken', /^Slack refuses SLACK_BOT_TOKEN \(invalid_auth\)/],
])('a bad %s gets its remedy', async (name, message) => {
  const slack = await startSlack();
  onTestFinished(() => slack.close());
  const settings = { appToken: slack.appToken, botToken: slack.token, url: slack.url, [name]: 'made-up' };
  await expect(hearSlack(settings, { wake: () => undefined }, new AbortController().signal)).rejects.toThrow(message);
});
