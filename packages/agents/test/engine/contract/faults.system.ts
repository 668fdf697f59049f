import { describe, expect, test } from 'vitest';
import type { Turn } from '../../../../rehearsal/src/model/index.ts';
import { answerSchema, bench, filesIn, processesIn } from '../bench.ts';
import { ENGINES } from './engines.ts';

const HOUR = expect.closeTo(3600, -2);

/** Left to themselves, the engines would go on for minutes at most of these, and at some for ever. */
const FAULTS: [Turn, { kind: string; seconds?: unknown; message?: unknown }][] = [
  [{ fault: 'bad-key' }, { kind: 'bad-key', message: expect.stringContaining('secret THE_KEY') }],
  [
    { run: 'echo half > work', fault: 'no-credit' },
    { kind: 'quota', seconds: null },
  ],
  [{ fault: 'usage-limit' }, { kind: 'quota', seconds: HOUR }],
  [{ fault: 'rate-limit' }, { kind: 'quota', seconds: HOUR }],
  [{ fault: 'overloaded' }, { kind: 'overloaded' }],
  [{ fault: 400 }, { kind: 'refused' }],
];

describe.each(ENGINES)('$name', ({ on }) => {
  test('fails at once and in a named way when the provider says no, and waits out a short limit', async () => {
    const passing: Turn = { fault: 'rate-limit', resetSeconds: 1, times: 1 };
    const { agent, model, root, workspace } = await bench({ ...on, turns: [...FAULTS.map(([turn]) => turn), passing] });

    for (const [{ fault }, error] of FAULTS) {
      await expect(agent.ask(`Meet ${fault}`, answerSchema)).rejects.toMatchObject(error);
      expect(await processesIn(root)).toEqual([]);
    }

    expect(await agent.ask('Again', answerSchema)).toMatchObject({ outcome: 'done' });
    expect(await filesIn(workspace)).toEqual(['work']);
    expect(model.prompts.map(({ requests }) => requests)).toEqual([1, 2, 1, 1, 1, expect.any(Number), 2]);
  });

  test('fails when it gives no answer or an invalid one, even after reminders', async () => {
    const { agent, model } = await bench({
      ...on,
      turns: [{ fault: 'no-answer' }, { answer: { outcome: 'perhaps' } }],
    });

    await expect(agent.ask('First', answerSchema)).rejects.toMatchObject({ kind: 'no-answer' });
    await expect(agent.ask('Second', answerSchema)).rejects.toMatchObject({ kind: 'invalid-answer' });

    expect(model.prompts.map(({ prompt, requests }) => [prompt.trim(), requests > 1])).toEqual([
      ['First', true],
      ['Second', true],
    ]);
  });

  test('is ended when a reply stalls', async () => {
    const { agent, root } = await bench({ ...on, turns: [{ fault: 'stall' }], idleMs: 1500 });

    await expect(agent.ask('Go', answerSchema)).rejects.toMatchObject({
      kind: 'idle',
      message: expect.stringContaining('1.5 seconds'),
    });
    expect(await processesIn(root)).toEqual([]);
  });

  test('gives up on a provider that refuses the connection', async () => {
    const { agent, model } = await bench(on);
    await model.close();

    await expect(agent.ask('Go', answerSchema)).rejects.toMatchObject({ kind: 'unreachable' });
  });
});

test.each(ENGINES.slice(1))(
  '$name may be silent for long while its command runs, and is reminded to answer',
  async ({ on }) => {
    // Codex hands a command back to the model after ten seconds.
    const run = `sleep ${on.engine === 'codex' ? 11 : 6}; echo slept`;
    const { agent, model } = await bench({ ...on, turns: [{ run, fault: 'no-answer', times: 1 }], idleMs: 5000 });

    expect(await agent.ask('Go', answerSchema)).toMatchObject({ outcome: 'done' });
    expect(model.prompts).toMatchObject([{ prompt: 'Go', toolOutputs: [expect.stringContaining('slept')] }]);
  },
);
