import { context } from '@actions/github';
import { parseInbox } from '@slipway/core';
import { readGivenSecrets } from '@slipway/workspace';
import { expect, onTestFinished, test, vi } from 'vitest';
import { alarm } from '../../../packages/core/test/support/alarms.ts';
import { catchLog } from '../../../packages/workspace/test/printed.ts';
import { arrivingAlarms } from '../src/alarms/arrival.ts';
import { readLogs } from '../src/alarms/logs.ts';

const WANTED = { key: 'k', name: '$(echo run) "it"', source: 'sentry', since: '2026-12-01T02:00:00.000Z' };

function logsOf(command: string, timeoutMs = 60_000) {
  const secrets = readGivenSecrets('LOGS_ENV', 'LOGS_KEY=plain-words');
  return readLogs(WANTED, { command, cwd: import.meta.dirname, secrets, timeoutMs });
}

test('what a listener relays is cleaned again', async () => {
  catchLog();
  context.eventName = 'workflow_dispatch';
  const deliver = await arrivingAlarms([alarm('one@example.test', { text: 'From 203.0.113.9' })]);
  const inbox = deliver(parseInbox(null));
  expect(inbox.incidents.all).toMatchObject([{ name: 'Alarm [email]', text: 'From [ip]' }]);
  expect(JSON.stringify(inbox)).not.toContain('example.test');
});

test("the command gets the alarm as text and none of the job's inputs, and only clean output is shown", async () => {
  const printed = catchLog();
  vi.stubEnv('INPUT_ENV', 'an input');
  onTestFinished(() => void vi.unstubAllEnvs());
  const logs = await logsOf(
    'echo "$SLIPWAY_ALARM_NAME|$SLIPWAY_ALARM_SOURCE|$SLIPWAY_ALARM_SINCE|$INPUT_ENV|$LOGS_KEY|one@example.test"',
  );
  const text = `${WANTED.name}|sentry|${WANTED.since}||***|[email]`;
  expect(logs).toEqual({ text });
  expect(printed().filter((line) => line.includes('|'))).toEqual([text]);
});

test('of long output the end is kept, without the line that was cut', async () => {
  catchLog();
  const cutShort = `printf 'password="'; printf 'rest of it %s' $(seq 7000); printf '"\\nThe end\\n'`;
  expect(await logsOf(cutShort)).toEqual({ text: 'The end' });
  expect(await logsOf('seq 9000')).toEqual({ text: expect.stringMatching(/^….{11994}\n9000$/s) });
});

test('a command that fails or hangs gives no logs', async () => {
  catchLog();
  expect(await logsOf('echo half; false')).toEqual({ problem: 'The `alarms.logs` command failed.' });
  expect(await logsOf('sleep 60', 100)).toEqual({ problem: expect.stringContaining('did not end within') });
});
