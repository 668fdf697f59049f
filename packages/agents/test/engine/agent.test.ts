import { createHash, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { answerSchema, bench } from './bench.ts';

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');

test('starts on 3 MB of text, which reaches the model whole and is no command to the CLI', async () => {
  const prompt = `/clear @secret.txt Promise<T> 🛒\r\n${'It is "long". '.repeat(220_000)}`;
  const system = `You are the builder on a team of coding agents, working on issue #7.\n${'Rule. '.repeat(50_000)}End`;
  const { agent, model } = await bench({ system, files: { 'secret.txt': 'attached' } });

  await agent.ask(prompt, answerSchema);

  expect(model.prompts.map((seen) => [sha256(seen.prompt), sha256(seen.system)])).toEqual([
    [sha256(prompt), sha256(system)],
  ]);
});

test('a scripted command arrives byte for byte, however long or odd', async () => {
  const plain = `a!b != \\! 'q' "d" $x \`y\` | z\n\té 🛒 2>nul\n`;
  const odd = `${plain}\r\n\u001b[0m\u0085\n`;
  const long = `${randomBytes(400_000).toString('base64')}\n`;
  const texts = [plain, odd, long, `${"'".repeat(19_000)}\n`];
  const { agent, model, workspace } = await bench({
    turns: texts.map((text) => ({ run: `cat > out <<'END'\n${text}END\necho ran` })),
  });

  for (const text of texts) {
    await agent.ask('Write', answerSchema);
    expect(sha256(await readFile(join(workspace, 'out')))).toBe(sha256(text));
  }
  expect(model.prompts.map(({ toolOutputs }) => toolOutputs)).toEqual(texts.map(() => ['ran']));
});

test('reports what the agent did while it is still at work, and stops it on closing', async () => {
  const seen = Promise.withResolvers<string>();
  const { agent } = await bench({
    turns: [{ run: 'echo early', fault: 'hang' }],
    timeoutMs: 600_000,
    idleMs: 600_000,
    onActivity: (activity) => seen.resolve(activity.kind === 'tool' ? activity.output : ''),
  });
  const asking = agent.ask('Go', answerSchema);

  expect(await Promise.race([seen.promise, asking])).toBe('early');

  await agent.close();
  await expect(asking).rejects.toThrow();
});

test('as a subscriber, Claude Code holds only the made-up token, and the provider gets the real one', async () => {
  const run = 'echo "[$ANTHROPIC_API_KEY]"; cat /proc/*/environ | tr "\\0" "\\n" | grep -m1 OAUTH_TOKE[N]=';
  const { agent, model, requests } = await bench({ provider: { auth: 'oauth' }, turns: [{ run }] });

  await agent.ask('Go', answerSchema);

  expect(model.prompts[0]?.toolOutputs[0]).toMatch(/^\[\]\n(.*\n)*CLAUDE_CODE_OAUTH_TOKEN=slipway-run-/);
  expect(requests[0]?.headers.authorization).toBe(`Bearer ${model.key}`);
});

test.each([false, true])(
  'Claude Code asks for experimental features unless the provider is compatible: %s',
  async (compatible) => {
    const { agent, requests } = await bench({ provider: { compatible } });

    await agent.ask('Go', answerSchema);

    expect('context_management' in JSON.parse(requests[0]?.body ?? '')).toBe(!compatible);
  },
);

test.each([
  ['claude-opus-5-6', expect.any(Number)],
  ['claude-sonnet-4-5-20250929', expect.any(Number)],
  ['glm-4.6', null],
])('a reviewer on %s gives a verdict for each line', async (name, cost) => {
  const { agent, model } = await bench({ role: 'reviewer', access: 'read', model: name });
  const schema = z.object({
    verdict: z.enum(['approve', 'reject']),
    doneWhen: z.array(z.object({ met: z.boolean(), why: z.string() })).length(3),
    findings: z.array(z.string()),
    summary: z.string(),
  });

  const answer = await agent.ask('Review', schema);

  expect(answer.doneWhen.map(({ met }) => met)).toEqual([true, true, true]);
  expect(model.prompts).toMatchObject([{ prompt: 'Review' }]);
  expect(agent.usage().cost).toEqual(cost);
});
