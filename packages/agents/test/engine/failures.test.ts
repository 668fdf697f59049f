import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answerSchema, bench, expectNoProcessIn } from './bench.ts';

const ANSWER = { outcome: 'done', summary: 'Fine' };
const print = (fields: object) =>
  `echo '${JSON.stringify({ type: 'result', subtype: 'success', is_error: false, structured_output: ANSWER, ...fields })}'`;
const STUBBORN_CHILD = `(trap '' TERM; setsid sleep 600) &`;

describe('the real CLI', () => {
  test('an answer must also pass the rules that JSON Schema cannot state', async () => {
    const { agent } = await bench({});
    const schema = answerSchema.refine(({ outcome }) => outcome === 'stuck', 'Must be stuck');

    await expect(agent.ask('Go', schema)).rejects.toMatchObject({
      kind: 'invalid-answer',
      message: expect.stringContaining('Must be stuck'),
    });
  });
});

describe('a faulty CLI', () => {
  test.each([
    ['exits 0 with an error result', print({ is_error: true, result: 'It broke' }), 'crashed', 'It broke'],
    ['reports an error subtype', print({ subtype: 'error_max_turns' }), 'crashed', 'error_max_turns'],
    ['answers and then fails', `${print({})}; exit 9`, 'crashed', 'code 9'],
    ['dies with a complaint', 'echo "No memory" >&2; kill -KILL $$', 'crashed', 'No memory'],
    ['exits 0 in silence', 'true', 'no-answer', 'without giving its answer'],
    ['prints half a result', `echo '{"type":"result","subtype":'`, 'no-answer', 'without giving its answer'],
    ['prints its result on stderr', `${print({})} >&2`, 'no-answer', 'without giving its answer'],
    ['follows an error with an answer', `${print({ is_error: true })}; ${print({})}`, 'crashed', 'failed'],
    ['answers with the wrong shape', print({ structured_output: { outcome: 1 } }), 'invalid-answer', 'summary'],
  ])('fails when it %s', async (_, fake, kind, said) => {
    const { agent } = await bench({ fake });

    await expect(agent.ask('Go', answerSchema)).rejects.toMatchObject({ kind, message: expect.stringContaining(said) });
  });

  const text = JSON.stringify(ANSWER);
  const lines = (...events: object[]) => events.map((event) => `echo '${JSON.stringify(event)}'`).join('; ');
  const message = { type: 'item.completed', item: { type: 'agent_message', text } };
  const command = { id: 'a', type: 'command_execution', command: 'ls', aggregated_output: '', status: 'completed' };
  const [done, words] = [{ type: 'turn.completed' }, { type: 'text', part: { text } }];

  test.each([
    ['codex', 'fails its turn', lines(message, { type: 'turn.failed', error: { message: 'No' } }), 'crashed'],
    ['codex', 'never ends its turn', lines(message), 'no-answer'],
    ['codex', 'works on', lines(message, { type: 'item.completed', item: command }, done), 'no-answer'],
    ['opencode', 'reports an error', lines(words, { type: 'error', error: { name: 'APIError' } }), 'crashed'],
    [
      'opencode',
      'works on',
      lines(words, { type: 'tool_use', part: { tool: 'ls', state: { input: {} } } }),
      'no-answer',
    ],
    ['opencode', 'fails', `${lines(words)}; exit 1`, 'crashed'],
    ['opencode', 'has to be ended', `${lines(words)}; sleep 600`, 'timeout'],
  ] as const)('gives no answer when %s says one and then %s', async (engine, _, fake, kind) => {
    const { agent } = await bench({ engine, fake, timeoutMs: kind === 'timeout' ? 2000 : 120_000 });

    await expect(agent.ask('Go', answerSchema)).rejects.toMatchObject({ kind });
  });

  test('is stopped at the time limit however much it prints, and its work so far stays', async () => {
    const use = { type: 'tool_use', id: 'a', name: 'Bash', input: { command: 'npm test' } };
    const started = `echo '${JSON.stringify({ type: 'assistant', message: { content: [use] } })}'`;
    const { agent, root, workspace, activities } = await bench({
      fake: `echo half > work; ${started}; ${STUBBORN_CHILD} while sleep 0.2; do echo busy; done`,
      timeoutMs: 3000,
    });

    await expect(agent.ask('Go', answerSchema)).rejects.toMatchObject({ kind: 'timeout' });

    await expectNoProcessIn(root);
    expect(await readFile(join(workspace, 'work'), 'utf8')).toBe('half\n');
    expect(activities).toMatchObject([{ title: 'Bash: npm test', failed: true }]);
  });

  test.each([
    ['leaves a child holding its output', `${STUBBORN_CHILD} ${print({})}`],
    ['never exits', `${STUBBORN_CHILD} ${print({})}; wait`],
  ])('gives its answer when it %s', async (_, fake) => {
    // The limits are longer than the test's own, so only an early end passes.
    const { agent, root } = await bench({ fake, timeoutMs: 600_000, idleMs: 600_000 });

    expect(await agent.ask('Go', answerSchema)).toEqual(ANSWER);
    await expectNoProcessIn(root);
  });
});
