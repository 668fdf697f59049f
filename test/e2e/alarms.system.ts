import { expect, test } from 'vitest';
import { sentryEvent, sentryIssue } from '../../packages/core/test/support/alarms.ts';
import { rehearse } from '../support/rehearse.ts';
import { SOLUTION } from '../support/task.ts';

const TOKEN = ['ghp', 'k3Vq9ZpL2mX8wRt5YbN7cJ4hD6fG1sA0eUiO'].join('_');
const NEVER_SHOWN = new RegExp(`${TOKEN}|PRIVATE|buyer@|203\\.0\\.113|4242 4242|plain-words`);

test('an alarm with its logs is mended, waits for /approve and merges, and nothing private is left anywhere', async () => {
  await using world = await rehearse({
    config: { alarms: { logs: 'sh logs.sh' } },
    files: { 'logs.sh': 'echo "$SLIPWAY_ALARM_SOURCE: greet got no name, key $LOGS_KEY, from 203.0.$((112 + 1)).7"\n' },
    secrets: { LOGS_ENV: 'LOGS_KEY=plain-words' },
  });
  const title = 'TypeError: no name for buyer@example.test';
  const message = `Paid by 4242 4242 4242 4242 with ${TOKEN}`;
  await world.play([{ alarm: sentryEvent({ title, message }) }]);

  expect(world.issue().title).toBe('Alarm: TypeError: no name for [email]');
  const [{ prompt } = { prompt: '' }] = world.prompts('builder');
  expect(prompt).toMatch(
    /data from outside.*at greet \(src\/greet.mjs:1:22\).*sentry: greet got no name, key \*\*\*, from \[ip\]/s,
  );
  expect([world.task().state, world.pull().state]).toEqual(['needs-human', 'open']);

  world.people.comment(1, '/approve');
  await world.rest();
  expect(world.file('src/greet.mjs')).toContain(SOLUTION);

  const repeat = sentryEvent({ title, message, datetime: '2026-12-01T02:05:00Z' });
  await world.play([{ alarm: repeat }, { alarm: sentryIssue('resolved') }]);
  expect(world.state.issues).toHaveLength(1);
  expect(world.comments().flatMap(({ body }) => (body.startsWith('<!-- slipway:alarm') ? body : []))).toEqual([
    expect.stringContaining('reported 2 times'),
    expect.stringContaining('Sentry says that this alarm was resolved'),
  ]);
  expect(world.jobs().filter(({ conclusion }) => conclusion !== 'success')).toEqual([]);

  // Every object, so also each inbox that a later one has replaced.
  const stored = world.git('cat-file', '--batch-all-objects', '--batch');
  const shown = JSON.stringify([world.state.issues, world.state.pulls, world.model.prompts]);
  expect(stored).toContain('from [ip]');
  for (const text of [stored, shown, ...world.jobs().map(({ log }) => log())])
    expect(NEVER_SHOWN.exec(text)?.[0]).toBeUndefined();
});
