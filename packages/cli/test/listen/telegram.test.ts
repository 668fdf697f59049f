import { expect, onTestFinished, test, vi } from 'vitest';
import { startTelegram } from '../../../rehearsal/src/chat/index.ts';
import { Backlog, hearTelegram } from '../../src/listen/telegram.ts';
import { logged, until } from '../github.ts';

async function start(users: string[] = []) {
  const log = logged();
  const telegram = await startTelegram();
  onTestFinished(() => telegram.close());
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const wake = vi.fn();
  const hear = (token = telegram.token) => hearTelegram({ token, url: telegram.url, users }, { wake }, stop.signal);
  return { telegram, wake, hear, log };
}

test('what waits gets one run, more as it stays unconfirmed, and one at once for something new', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const minutes: number[] = [];
  const backlog = new Backlog({ wake: () => void minutes.push(performance.now() / 60_000) });
  const watch = (waiting: string[], length: number) => {
    for (let minute = 0; minute < length; minute += 1) {
      backlog.see(waiting);
      vi.advanceTimersByTime(60_000);
    }
  };
  watch(['9'], 220);
  // After a quiet week, Telegram's IDs start again anywhere.
  watch(['9', '2'], 2);
  watch(['2'], 2);
  watch([], 500);
  expect(minutes).toEqual([0, 3, 9, 21, 45, 93, 153, 213, 220, 223]);
});

test("a run's own poll displaces the listener's without a word, and the next message is still seen", async () => {
  const { telegram, wake, hear, log } = await start();
  await hear();
  await until(() => expect(telegram.polling).toBe(true));
  const before = log();
  await fetch(`${telegram.url}/bot${telegram.token}/getUpdates`);
  telegram.write({ user: 7, text: 'Add codes' });
  await until(() => expect(wake).toHaveBeenCalledOnce());
  expect(telegram.calls.map(({ error }) => error).join()).toContain('Conflict');
  expect([log(), telegram.waiting]).toEqual([before, 1]);
});

test('it outlasts a fault of Telegram', async () => {
  const { telegram, wake, hear, log } = await start();
  await hear();
  await until(() => expect(telegram.polling).toBe(true));
  telegram.fail('getUpdates', { status: 401 });
  telegram.write({ user: 7, text: 'One' });
  await until(() => expect(log()).toContain('does not know the token'));
  telegram.write({ user: 7, text: 'Two' });
  await until(() => expect(wake).toHaveBeenCalledTimes(2));
});

test.each([{ status: 502 }, { connection: 'drop' } as const])('%j at its start does not stop it', async (fault) => {
  const { telegram, wake, hear } = await start();
  telegram.write({ user: 7, text: 'One' });
  telegram.fail('getUpdates', fault);
  await hear();
  await until(() => expect(wake).toHaveBeenCalledOnce());
});

test.each([
  ['a stranger', [8], 0],
  ['a listed person after a stranger', [8, 7], 1],
  ['a full page of strangers', Array(100).fill(8), 1],
])('with a list of users and %s', async (_, senders, runs) => {
  const { telegram, wake, hear } = await start(['7']);
  for (const user of senders) telegram.write({ user, text: 'Hello' });
  await hear();
  expect([wake.mock.calls.length, telegram.waiting]).toEqual([runs, senders.length]);
});

test('a bad token or a webhook stops it at the start', async () => {
  const { telegram, hear } = await start();
  await expect(hear('1:made-up')).rejects.toThrow('Set `TELEGRAM_BOT_TOKEN`');
  telegram.webhook = 'https://example.test';
  await expect(hear()).rejects.toThrow('has a webhook');
});
