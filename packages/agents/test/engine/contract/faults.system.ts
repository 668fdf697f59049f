import { describe, expect, test } from 'vitest';
import type { Turn } from '../../../../rehearsal/src/model/index.ts';
import { answerSchema, bench, expectNoProcessIn, filesIn } from '../bench.ts';
import { ENGINES } from './engines.ts';

const HOUR = expect.closeTo(3600, -2);

/** Left to themselves, the engines would go on for minutes at most of these, and at some for ever. */
const FAULTS: [Turn['fault'], { kind: string; seconds?: unknown; message?: unknown }][] = [
  ['bad-key', { kind: 'bad-key', message: expect.stringContaining('secret THE_KEY') }],
  ['no-credit', { kind: 'quota', seconds: null }],
  ['usage-limit', { kind: 'quota', seconds: HOUR }],
  ['rate-limit', { kind: 'quota', seconds: HOUR }],
  ['overloaded', { kind: 'overloaded' }],
  [400, { kind: 'refused' }],
];

describe.each(ENGINES)('$name', ({ on }) => {
  test.each(FAULTS)('fails at once and in a named way at %s, and its work stays', async (fault, error) => {
    const { agent, model, root, workspace } = await bench({ ...on, turns: [{ run: 'echo half > work', fault }] });

    await expect(agent.ask('Go', answerSchema)).rejects.toMatchObject(error);

    // Claude Code answers a refusal by asking again with less.
    expect(model.prompts[0]?.requests).toBeLessThanOrEqual(fault === 400 && on.engine === 'claude' ? 13 : 2);
    await expectNoProcessIn(root);
    expect(await filesIn(workspace)).toEqual(['work']);
  });

  test('waits out a short limit', async () => {
    const { agent, model } = await bench({ ...on, turns: [{ fault: 'rate-limit', resetSeconds: 1, times: 1 }] });

    expect(await agent.ask('Go', answerSchema)).toMatchObject({ outcome: 'done' });
    expect(model.prompts).toMatchObject([{ requests: 2 }]);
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
    await expectNoProcessIn(root);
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

test('an engine is given up on when the connection breaks again and again', async () => {
  const { agent, model } = await bench({ engine: 'codex', api: 'responses', turns: [{ fault: 'drop' }] });

  await expect(agent.ask('Go', answerSchema)).rejects.toMatchObject({ kind: 'unreachable' });
  expect(model.prompts).toMatchObject([{ requests: 3 }]);
});
