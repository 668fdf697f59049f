import { describe, expect, test } from 'vitest';
import {
  afterFailure,
  afterPassingOn,
  commandIn,
  commentOf,
  handOver,
  inParts,
  shifted,
  summaryIsDue,
  type Task,
  withoutSettled,
  withStormNews,
  withSummary,
} from '../../src/index.ts';
import { asked, chatWith, HELD, inThread, QUESTION, room, TELEGRAM, textOf, the, URL } from '../support/chat.ts';
import { pull } from '../support/facts.ts';
import { deployed, freshTask, mergedTask, minute, passedTask, spent } from '../support/tasks.ts';

describe('the asker', () => {
  test('hears the question, the pull request and the merge, each once, and the owner hears none of it', () => {
    const world = asked();
    for (const task of [handOver(freshTask(), QUESTION), passedTask(), mergedTask(), mergedTask({ state: 'staged' })]) {
      world.becomes(task, { pull: pull() });
      world.becomes(task, { pull: pull() });
    }
    expect(world.post()).toMatchObject(
      [/has a question.*In which language.*Answer in this thread/s, /pull request #2/, /^✅ Merged/, /check mark/].map(
        (text) => ({
          channel: 'C1',
          thread: '1',
          text: expect.stringMatching(text),
        }),
      ),
    );
  });

  test('gets the link even if the task has merged between two runs', () => {
    const world = asked();
    world.becomes(mergedTask());
    expect(world.read()).toEqual([
      expect.stringContaining('pull request #2'),
      expect.stringContaining('✅'),
      '(check mark)',
    ]);
  });

  test('gets the answer to a question, with its sources', () => {
    const world = asked();
    const answer = {
      text: 'It says hello.',
      sources: [{ path: 'a.js', from: 1, to: 2 }],
      sha: 'b'.repeat(40),
      duplicateOf: null,
    };
    world.becomes(freshTask({ state: 'answered', answer }));
    expect(world.read()).toEqual([
      'It says hello.\n\nFrom the code:\n• a.js:1-2\n\nTo go on with this, mention me in this thread.',
    ]);
  });

  test("is listened to only while the task has asked, so people's own talk stays in the chat", () => {
    const world = asked();
    world.say('Lunch?', { sender: 'UMATE', ...inThread });
    expect([world.chats.chores, world.read()]).toEqual([[], []]);
    world.becomes(handOver(freshTask(), QUESTION));
    world.post();
    world.say('French', { sender: 'USTRANGER', ...inThread });
    world.say('yes', { sender: 'UMATE', ...inThread });
    expect(world.chats.chores).toMatchObject([{ kind: 'pass-on', issue: 1, login: 'mate', command: null }]);
  });

  test('is told when the second half of an answer has come too late', () => {
    const world = asked();
    const task = handOver(freshTask(), QUESTION);
    world.becomes(task);
    world.post();
    world.say('French', { sender: 'UMATE', ...inThread });
    const [chore] = world.chats.chores;
    if (chore?.kind === 'pass-on') world.chats = afterPassingOn(world.chats, chore, task, URL, world.now);
    world.becomes(freshTask());
    world.post();
    world.say('and Dutch', { sender: 'UMATE', ...inThread });
    world.say('Good choice', inThread);
    world.say('Lunch?', { sender: 'UMATE', at: minute(26), ...inThread });
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringMatching(/not passed this on.*retry:/)]]);
  });

  test("has agreed to have their answers published, and nobody else's", () => {
    const world = asked('UMATE', { isPrivate: false });
    world.becomes(handOver(freshTask(), QUESTION));
    world.post();
    world.say('French', { sender: 'UMATE', ...inThread });
    world.say('Or Dutch', inThread);
    world.say('retry: in Dutch', inThread);
    world.say('stop', inThread);
    expect(world.chats.chores).toMatchObject([{ login: 'mate' }, { command: 'stop' }]);
    expect(world.chats.offers).toHaveLength(2);
  });
});

describe('an approval', () => {
  function held() {
    const world = asked();
    world.becomes(handOver(passedTask(), HELD));
    return world;
  }

  test("counts in the asker's thread, and under the owner's notice", () => {
    const world = held();
    const [, notice] = world.post();
    expect(notice).toMatchObject({ channel: 'UOWNER', text: expect.stringMatching(/AGENTS.md.*write approve/s) });
    world.say('approve', inThread);
    world.say('approve', { channel: 'DOWNER', thread: notice?.id, direct: true });
    world.say('approve 1', { channel: 'DOWNER', direct: true });
    expect(world.chats.chores.map((chore) => chore.kind === 'pass-on' && commentOf(chore))).toEqual(
      Array(3).fill('/approve'),
    );
  });

  test.each([
    ['needs write access', 'approve', { sender: 'UMATE', ...inThread }, /write access.*mate/],
    ['must say which task', 'approve', { channel: 'DOWNER', direct: true }, /Which task/],
    ['must not name another task', 'approve 2', inThread, /about #1, but names #2/],
    ['must name a task', 'approve 2', { direct: true }, /no task #2/],
    ['counts only where the hold was shown', 'approve 1', TELEGRAM, /had not shown here/],
  ])('%s', (_, text, over, why) => {
    const world = held();
    world.post();
    world.say(text, over);
    expect([world.chats.chores, world.read()]).toEqual([[], [expect.stringMatching(why)]]);
  });

  test.each([true, false])('is not for a later hold, whose notice is delivered: %s', (isDelivered) => {
    const world = held();
    world.post();
    const late = world.write('approve', inThread);
    world.becomes(handOver(passedTask({ handOvers: 1 }), HELD));
    if (isDelivered) world.post();
    world.poll(late);
    expect(world.chats.chores).toEqual([]);
  });

  test('waits for the last part of a long notice', () => {
    const world = held();
    const { outbox } = inParts(world.chats, the(world.chats.outbox[0]), [['one'], ['two']]);
    world.chats = { ...world.chats, outbox: outbox.slice(0, 1) };
    world.post();
    world.say('approve', inThread);
    expect(world.chats.chores).toEqual([]);
  });

  test.each(['Fine\n/approve', '<!-- x -->/approve'])('cannot ride in on the words %j', (text) => {
    const world = held();
    world.say(text, { thread: '1' });
    expect(world.chats.chores.map((chore) => chore.kind === 'pass-on' && commandIn(commentOf(chore)))).toEqual([null]);
  });
});

describe('the owner', () => {
  test('hears at once only of what needs them', () => {
    const world = room({ chat: chatWith('notify: ntfy') });
    for (const task of [freshTask(), passedTask(), mergedTask()]) world.becomes(task, { pull: pull() });
    expect(world.read()).toEqual([]);
    world.becomes(handOver(freshTask(), { reason: 'stuck', message: 'No runner took it.' }));
    const failure = { why: 'It is down.', log: '' };
    world.becomes(mergedTask({ staged: deployed({ failure, rollback: { sha: 'a'.repeat(40), failure } }) }));
    expect(world.post()).toMatchObject([
      { service: 'ntfy', text: expect.stringMatching(/^#1 is stuck.*No runner took it.*On the issue: .*\/retry/s) },
      { text: expect.stringContaining('Staging is down') },
    ]);
  });

  test('is not told twice of their own ask', () => {
    const world = asked('UOWNER');
    world.becomes(handOver(passedTask(), HELD));
    expect(world.post()).toMatchObject([{ thread: '1' }]);
  });

  test("hears once of the day's budget, and once of a storm", () => {
    const world = room();
    for (const issue of [1, 2, 3]) {
      world.becomes(handOver(freshTask({ issue }), { reason: 'budget', budget: 'day', message: 'It is spent.' }));
      world.chats = withStormNews(world.chats, 9, world.chat, URL, world.now);
    }
    expect(world.read()).toEqual([expect.stringContaining('budget'), expect.stringContaining('storm')]);
  });

  test('is spared a notice that an outage has kept back until it no longer holds', () => {
    const world = room();
    const tasks = [1, 2].map((issue) => handOver(freshTask({ issue }), HELD));
    for (const task of tasks) world.becomes(task);
    world.chats = withoutSettled(world.chats, [mergedTask(), ...tasks.slice(1)]);
    expect(world.read()).toEqual([expect.stringMatching(/^#2/)]);
  });
});

test('a chore is given up, with a word to its sender, only after ten tries and a day', () => {
  const world = room();
  world.say('Add a greeting');
  const fail = (now: string) => {
    world.chats = afterFailure(world.chats, the(world.chats.chores[0]), now);
    return world.chats.chores.length;
  };
  const tomorrow = shifted(world.now, 90_000_000);
  expect([fail(tomorrow), ...Array.from({ length: 20 }, () => fail(world.now))]).not.toContain(0);
  expect([fail(tomorrow), world.read().at(-1)]).toEqual([0, expect.stringContaining('send it again')]);
});

describe('the morning summary', () => {
  const at = (now: string, timezone = 'Asia/Tokyo') => ({ chat: chatWith(), timezone, url: URL, now });
  const paid = (cost: number | null): Task['spent'][number] => ({
    ...spent,
    stage: 'builder',
    usage: { inputTokens: 900, outputTokens: 100, cost },
  });

  test("is one message, at eight in the owner's time zone, with only what is new", () => {
    const older = freshTask({ issue: 3, startedAt: minute(0), spent: [paid(5)] });
    let chats = withSummary(room().chats, [older], at(minute(5)));
    expect(chats.outbox).toEqual([]);
    expect(['2026-01-01T22:59:00Z', '2026-01-01T23:00:00Z'].map((now) => summaryIsDue(chats, at(now)))).toEqual([
      false,
      true,
    ]);

    const morning = at('2026-01-01T23:07:00.000Z');
    const tasks = [
      mergedTask({ spent: [paid(1), paid(null)] }),
      handOver({ ...older, spent: [paid(5), paid(2)] }, QUESTION),
    ];
    chats = withSummary(chats, tasks, morning);
    expect(chats.outbox.map(({ note }) => textOf(note))).toEqual([
      [
        'owner/app since the last summary',
        'Waiting for you: 1\n• #3 Add a greeting (has a question)',
        'Merged: 1\n• #1 Add a greeting',
        'Started: 1\n• #1 Add a greeting (merged)',
        'Cost: $3.00, and 1,000 tokens of unknown price',
      ].join('\n\n'),
    ]);
    expect(summaryIsDue(chats, morning)).toBe(false);
    expect(withSummary({ ...chats, outbox: [] }, tasks.slice(0, 1), at('2026-01-02T23:07:00.000Z')).outbox).toEqual([]);
  });

  test('comes once a day when the clocks change', () => {
    let { chats } = room();
    const sent: string[] = [];
    for (let hour = 0; hour < 72; hour += 1) {
      const morning = at(shifted('2026-03-27T12:00:00Z', hour * 3_600_000), 'Europe/Lisbon');
      if (!summaryIsDue(chats, morning)) continue;
      chats = withSummary(chats, [], morning);
      sent.push(morning.now.slice(8, 13));
    }
    expect(sent).toEqual(['27T12', '28T08', '29T07', '30T07']);
  });

  test('stays within one message after a night of a hundred tasks', () => {
    const ask = { title: 'x'.repeat(256), body: '', comments: [] };
    const tasks = Array.from({ length: 100 }, (_, issue) => handOver(mergedTask({ issue, ask }), HELD));
    const { outbox } = withSummary(withSummary(room().chats, [], at(minute(5))), tasks, at(minute(2000)));
    expect(textOf(the(outbox[0]).note)).toMatch(/^(?=.*and 94 more).{1,3500}$/s);
  });
});
