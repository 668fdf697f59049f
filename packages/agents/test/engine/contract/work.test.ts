import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Postponed, type Purse } from '@slipway/core';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { PICTURE } from '../../../../../test/support/picture.ts';
import { answerSchema, bench, expectNoProcessIn, filesIn } from '../bench.ts';
import { ENGINES, ENGINES_AND_APIS } from './engines.ts';

test.each(ENGINES_AND_APIS)('$name edits, runs commands, sees pictures, answers, and goes on', async (kind) => {
  const { agent, model, workspace, activities } = await bench({
    ...kind.on,
    effort: 'max',
    images: [{ type: 'png', content: PICTURE }],
    files: { 'src/cart.js': 'const needle = 1;\n' },
    turns: [
      { run: 'echo one > a.txt\necho written', calls: kind.edits, answer: { summary: "It's\u2028done" } },
      { run: 'cat a.txt; exit 3', answer: { outcome: 'stuck' }, usage: { input: 1000, output: 10 } },
    ],
  });

  expect(await agent.ask('First', answerSchema)).toEqual({ outcome: 'done', summary: "It's\u2028done" });
  const first = agent.usage();
  expect(await agent.ask('Second', answerSchema)).toMatchObject({ outcome: 'stuck' });

  expect(await filesIn(workspace)).toEqual(['a.txt', 'new/file.js', 'src/cart.js']);
  expect(await readFile(join(workspace, 'src/cart.js'), 'utf8')).toBe('const needle = 2;\n');
  expect(await readFile(join(workspace, 'new/file.js'), 'utf8')).toBe('new\n');
  // The picture is sent once, so only a conversation that goes on has it at the second prompt.
  const always = {
    engine: kind.on.engine,
    model: kind.on.model,
    effort: kind.maxEffort,
    images: [PICTURE.toString('base64')],
  };
  expect(model.prompts).toMatchObject([
    { ...always, issue: 7, role: 'builder', prompt: expect.stringMatching(/^First\n?$/) },
    { ...always, prompt: 'Second', toolOutputs: [expect.stringContaining('one')] },
  ]);
  expect(model.prompts[1]?.system).toMatch(/^You are the builder .*\nBe brief\./);
  expect(activities.map((activity) => activity.kind === 'tool' && !activity.failed)).toEqual([
    ...[true, ...kind.edits.map(() => true)],
    false,
  ]);
  expect(activities[0]).toMatchObject({
    title: expect.stringContaining('echo one > a.txt'),
    output: expect.stringMatching(/^written\n?$/),
  });
  expect(agent.usage()).toMatchObject({ inputTokens: first.inputTokens + 2000, outputTokens: first.outputTokens + 20 });
});

describe.each(ENGINES)('$name', ({ on }) => {
  test('passes a long prompt on as text, and gets an answer with maps, defaults and exact lengths', async () => {
    const prompt = `/clear @secret.txt !\`touch made\` Promise<T> 🛒\r\n${'It is "long". '.repeat(30_000)}End`;
    const rules = `"""\\ {env:HOME} {file:secret.txt} \u007f ${'Rule. '.repeat(30_000)}End`;
    const system = `You are the reviewer on a team of coding agents, working on issue #7.\n${rules}`;
    const { agent, model, sent } = await bench({
      ...on,
      role: 'reviewer',
      access: 'read',
      system,
      files: { 'secret.txt': 'PLANTED' },
      turns: [{ answer: { headers: { accept: 'text/html' } }, usage: { input: 1, output: 1 } }],
    });
    const schema = z.object({
      doneWhen: z.array(z.object({ met: z.boolean() })).length(3),
      headers: z.record(z.string(), z.string()),
      needsTests: z.boolean().default(false),
    });

    expect(await agent.ask(prompt, schema)).toEqual({
      doneWhen: [{ met: true }, { met: true }, { met: true }],
      headers: { accept: 'text/html' },
      needsTests: false,
    });
    expect(model.prompts.map((seen) => [seen.prompt === prompt, seen.system.startsWith(system)])).toEqual([
      [true, true],
    ]);
    expect(sent()).not.toContain('PLANTED');
  });

  test('is stopped within one request of its budget when it runs away', async () => {
    let paid = 0;
    const purse: Purse = {
      pay({ outputTokens }) {
        paid += outputTokens;
      },
      lack: () => (paid >= 4500 ? 'run' : null),
    };
    const { agent, model, root, workspace } = await bench({
      ...on,
      purse,
      turns: [{ run: 'echo half > work', fault: 'runaway', usage: { input: 10, output: 1000 } }],
    });

    await expect(agent.ask('Go', answerSchema)).rejects.toEqual(new Postponed('run'));

    expect([model.prompts[0]?.requests, paid]).toEqual([5, 5000]);
    await expectNoProcessIn(root);
    expect(await filesIn(workspace)).toEqual(['work']);
  });
});
