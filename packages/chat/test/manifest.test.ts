import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { METHODS } from '../src/slack/client.ts';
import { PICTURE, withSlack } from './support.ts';

const { features, oauth_config, settings } = parse(
  readFileSync(new URL('../../../apps/slack/manifest.yml', import.meta.url), 'utf8'),
);
/** The listener's `app_mention` event takes this one, and no method does. */
const FOR_EVENTS = 'app_mentions:read';
const SCOPES: string[] = oauth_config.scopes.bot;

/** Returns the methods that it has called. */
async function useEverything(scopes: string[]): Promise<Set<string>> {
  const { service, slack, to } = await withSlack();
  for (const scope of service.scopes) if (!scopes.includes(scope)) service.scopes.delete(scope);
  service.addChannel({ name: 'a', type: 'private_channel' });
  service.addChannel({ name: 'b', type: 'mpim' });
  const ask = service.write({ user: 'U1', text: 'a', direct: true, files: [PICTURE] });

  const messages = await slack.read(new Date().toISOString(), [{ channel: ask.channel, thread: ask.ts }]);
  for (const file of messages.flatMap(({ files }) => files)) await slack.download(file);
  await slack.send({ ...to, channel: 'U1' }, ['Done.']);
  await slack.check(ask.channel, ask.ts);
  return new Set(service.calls.map(({ method }) => method));
}

test('the scopes are enough for every method', async () => {
  expect(await useEverything(SCOPES)).toEqual(new Set([...METHODS, 'download']));
});

test.each(SCOPES.filter((scope) => scope !== FOR_EVENTS))('%s is needed', async (needed) => {
  await expect(useEverything(SCOPES.filter((scope) => scope !== needed))).rejects.toThrow(/scope/);
});

test('people can write to the app, and a listener hears of it', () => {
  expect(features.app_home).toMatchObject({ messages_tab_enabled: true, messages_tab_read_only_enabled: false });
  expect(SCOPES).toContain(FOR_EVENTS);
  expect(settings).toMatchObject({
    socket_mode_enabled: true,
    event_subscriptions: {
      bot_events: ['app_mention', 'message.channels', 'message.groups', 'message.im', 'message.mpim'],
    },
  });
});
