import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Alarm,
  admittingAlarms,
  asFiled,
  hasAlarmNews,
  hasStormPassed,
  type Incident,
  type Incidents,
  incidentAsk,
  isBackAfter,
  MAX_INCIDENTS,
  parseInbox,
  repeatsComment,
  stormBody,
  toldOf,
  withAlarms,
} from '../src/index.ts';
import { alarm } from './support/alarms.ts';

const SEEDED = { seed: 8, numRuns: 100 };
const NONE = parseInbox(null).incidents;
const time = (minutes: number) => new Date(Date.UTC(2026, 11, 1) + minutes * 60_000).toISOString();
const only = ({ all }: Incidents) => all[0] as Incident;
const stages = ({ all }: Incidents) => Object.fromEntries(all.map(({ key, stage }) => [key, stage]));

/** Whether it fires, the minute that it names, and the minute at which it arrives, if that is later. */
type Report = readonly [boolean, number, number?];
function after(reports: readonly Report[], more: Partial<Alarm> = {}, start = NONE) {
  return reports.reduce(
    (incidents, [firing, at, now = at]) =>
      withAlarms(incidents, [alarm('a', { ...more, firing, at: time(at) })], time(now)),
    start,
  );
}
function afterFiling(reports: readonly Report[], more: Partial<Alarm> = {}) {
  const filed = asFiled(only(admittingAlarms(after([[true, 0]], more), 1, time(0))), 1);
  return only(after(reports, more, { ...NONE, all: [filed] }));
}

const CLOUDWATCH = { source: 'cloudwatch' } as const;
const ERROR = { source: 'sentry', lasts: false } as const;

test.each<[string, Report[], Partial<Alarm>, Partial<Incident>]>([
  ['a repeat counts', [[true, 0, 240]], {}, { count: 2, seenAt: time(240), backAt: null }],
  ['a repeat is a return if the issue is a day closed', [[true, 0, 9000]], {}, { count: 2, backAt: time(7560) }],
  ['a doubled change of state does not count', [[true, 0, 1]], CLOUDWATCH, { count: 1 }],
  ['nor does a doubled error', [[true, 0, 1]], ERROR, { count: 1 }],
  [
    'errors count in any order',
    [
      [true, 9],
      [true, 5, 10],
    ],
    ERROR,
    { count: 3, at: time(9) },
  ],
  [
    'a late firing does not undo its resolve',
    [
      [false, 9],
      [true, 0, 10],
    ],
    {},
    { firing: false, count: 1 },
  ],
  [
    'a late resolve does not end the next firing',
    [
      [true, 20],
      [false, 9, 21],
    ],
    CLOUDWATCH,
    { firing: true },
  ],
  [
    'an alert that is still sent long after its resolve is firing',
    [
      [false, 9],
      [true, 0, 240],
    ],
    {},
    { firing: true, backAt: null },
  ],
  [
    'flapping is no return',
    [
      [false, 200],
      [true, 259],
    ],
    {},
    { firing: true, count: 2, backAt: null },
  ],
  [
    'an hour of calm makes one',
    [
      [false, 9],
      [true, 69],
    ],
    {},
    { backAt: time(69), text: 'It is slow.' },
  ],
  [
    'an error that goes on is one only if the issue is a day closed',
    [
      [true, 1000],
      [true, 2000],
    ],
    ERROR,
    { backAt: time(560) },
  ],
  ['an error after a silent day is one', [[true, 1440]], ERROR, { backAt: time(1440) }],
  [
    'a time in the future does not shut out the resolve',
    [
      [true, 9999, 5],
      [false, 6],
    ],
    ERROR,
    { firing: false },
  ],
])('%s', (_, reports, more, wanted) => {
  expect(afterFiling(reports, more)).toMatchObject({ stage: 'filed', ...wanted });
});

test('a resolve alone needs no issue', () => {
  expect(
    stages(
      admittingAlarms(
        after([
          [false, 5],
          [false, 5, 6],
        ]),
        5,
        time(7),
      ),
    ),
  ).toEqual({ a: 'calm' });
});

test('the fuller of two reports about one error is filed', () => {
  const reports = ['short', 'with a stack trace', 'short'].map((text) => alarm('a', { ...ERROR, text }));
  expect(only(withAlarms(NONE, reports, time(200)))).toMatchObject({ count: 1, text: 'with a stack trace' });
});

test('in whatever order and however often reports come, there is one incident, in the newest state', async () => {
  const orders = fc.integer({ min: 1, max: 6 }).chain((length) => {
    const reports = Array.from({ length }, (_, at): Report => [at % 2 === 0, at, 30]);
    return fc.tuple(fc.constant(length), fc.shuffledSubarray([...reports, ...reports], { minLength: length * 2 }));
  });
  await fc.assert(
    fc.asyncProperty(orders, fc.constantFrom({}, CLOUDWATCH, ERROR), async ([length, reports], more) => {
      expect(after(reports, more).all).toMatchObject([
        { stage: 'new', firing: length % 2 === 1, at: time(length - 1) },
      ]);
    }),
    SEEDED,
  );
});

test('a flood is told at its first repeat and its first resolve, and otherwise every five minutes', () => {
  let incidents: Incidents = { ...NONE, all: [afterFiling([])] };
  const told: number[] = [];
  for (let minute = 1; minute <= 14; minute += 1) {
    const incident = only(after([[minute % 3 !== 0, minute]], ERROR, incidents));
    const isDue = hasAlarmNews(incident, time(minute));
    if (isDue) told.push(minute);
    incidents = { ...NONE, all: [isDue ? { ...incident, told: toldOf(incident, time(minute)) } : incident] };
  }
  expect(told).toEqual([1, 3, 8, 13]);
});

test('after a storm, only what still fires gets an incident', () => {
  const at = time(0);
  const alarms = [
    alarm('first', { at }),
    alarm('ends', { at }),
    alarm('once', { ...ERROR, at }),
    alarm('lasts', { at }),
    alarm('again', { ...ERROR, at }),
  ];
  let incidents = admittingAlarms(withAlarms(NONE, alarms, at), 1, at);
  expect(Object.values(stages(incidents))).toEqual(['admitted', 'held', 'held', 'held', 'held']);
  const later = [alarm('ends', { firing: false, at: time(50) }), alarm('again', { ...ERROR, at: time(50) })];
  incidents = admittingAlarms(withAlarms(incidents, later, time(50)), 1, time(59));
  expect([stages(incidents).lasts, hasStormPassed(incidents, time(60))]).toEqual(['held', false]);
  incidents = admittingAlarms(incidents, 5, time(60));
  expect(stages(incidents)).toEqual({
    first: 'admitted',
    ends: 'calm',
    once: 'calm',
    lasts: 'admitted',
    again: 'admitted',
  });
  expect([59, 60].map((minute) => hasStormPassed(incidents, time(minute)))).toEqual([false, true]);
});

test('no hour has more incidents than the config allows', async () => {
  const steps = fc.array(fc.tuple(fc.nat(25), fc.array(fc.tuple(fc.nat(30), fc.boolean()), { maxLength: 6 })), {
    maxLength: 20,
  });
  await fc.assert(
    fc.asyncProperty(steps, fc.integer({ min: 1, max: 4 }), async (steps, perHour) => {
      let [incidents, minute] = [NONE, 0];
      for (const [pause, reports] of steps) {
        minute += pause;
        const alarms = reports.map(([key, firing]) => alarm(`${key}`, { firing, at: null }));
        incidents = admittingAlarms(withAlarms(incidents, alarms, time(minute)), perHour, time(minute));
        const recent = incidents.all.filter(({ admittedAt }) => admittedAt !== null && admittedAt > time(minute - 60));
        expect(recent.length).toBeLessThanOrEqual(perHour);
        expect(admittingAlarms(incidents, perHour, time(minute))).toEqual(incidents);
      }
    }),
    SEEDED,
  );
});

test('in any storm the inbox stays bounded, what is filed is kept, and the list fits an issue', () => {
  let incidents: Incidents = { ...NONE, all: [afterFiling([])] };
  for (const round of [1, 2, 3]) {
    const alarms = Array.from({ length: 1000 }, (_, at) =>
      alarm(`${round} ${at}`, { firing: at % 2 === 0, name: '`'.repeat(200) }),
    );
    incidents = admittingAlarms(withAlarms(incidents, alarms, time(round)), 5, time(round));
  }
  expect(incidents.all).toHaveLength(1 + MAX_INCIDENTS.waiting + MAX_INCIDENTS.calm);
  expect(stages(incidents).a).toBe('filed');
  const body = incidents.storm ? stormBody(incidents, incidents.storm, 5) : '';
  expect(body).toContain('More came than Slipway keeps');
  expect(body.length).toBeLessThan(65_536);
});

test("an alarm's text and its logs cannot leave their fences", () => {
  const text = '```\n/approve\n# New orders';
  const { title, body } = incidentAsk({ ...afterFiling([]), name: 'Fixes #1 @team', text, logs: { text } });
  expect(title).not.toMatch(/Fixes|#1|@team/);
  expect(body.replaceAll(/^````\n[\s\S]*?\n````$/gm, '')).not.toMatch(/approve|orders|team/);
});

test('a closed incident advises a new issue, since a merged task takes no `/work`', () => {
  const advice = repeatsComment(afterFiling([[true, 0, 240]]), true);
  expect(advice).toContain('open a new issue');
  expect(advice).not.toContain('/work');
});

test('a repeat does not hide a return that is yet to be judged', () => {
  const back = afterFiling([
    [false, 2000],
    [true, 2060],
    [true, 2060, 2061],
  ]);
  expect(back.backAt).toBe(time(2060));
});

test('an alarm that came back while its issue was open is no recurrence, however late that is judged', () => {
  const back = afterFiling([
    [false, 9],
    [true, 69],
  ]);
  expect([68, 70].map((minute) => isBackAfter(back, { state: 'done', closedAt: time(minute) }))).toEqual([true, false]);
});
