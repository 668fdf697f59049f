import { NO_USAGE, openTill, Postponed } from '@slipway/core';
import type { StageJob } from '@slipway/workspace';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { configWith } from '../../../core/test/support/facts.ts';
import { passedTask } from '../../../core/test/support/tasks.ts';
import { startModel, type Turn } from '../../../rehearsal/src/model/index.ts';
import { catchLog } from '../../../workspace/test/printed.ts';
import { repositoryWith, siteOn, untouched } from '../../../workspace/test/repository.ts';
import { builderAnswer, cast, openSession } from '../../src/index.ts';
import { TOOL_CACHE } from '../engine/bench.ts';
import { startProvider } from '../proxy/provider.ts';

const WEEKLY = JSON.stringify({ error: { message: "You've hit your weekly limit · resets 8am (UTC)" } });

afterEach(() => void vi.unstubAllEnvs());

async function scripted(...turns: Turn[]) {
  const model = await startModel({ scripts: { '*': { builder: turns } }, titleOf: () => 'A title' });
  onTestFinished(() => model.close());
  return model;
}

async function spent() {
  return { key: 'made-up', ...(await startProvider((response) => response.writeHead(429).end(WEEKLY))) };
}

type Server = { url: string; key: string };

/** A builder whose first choice is Anthropic and whose fallback is Codex on another provider, on a real checkout. */
async function builderOn(first: Server, second: Server, spentProviders: string[] = [], tokens = 1e9) {
  catchLog();
  vi.stubEnv('INPUT_MODEL-URL', first.url);
  vi.stubEnv('INPUT_MODEL-KEY', first.key);
  vi.stubEnv('INPUT_MODEL-KEYS', `SPARE=${second.key}`);
  const config = configWith(`
agents: { builder: { fallback: { provider: spare } } }
providers: { spare: { url: "${second.url}", api: responses, secret: SPARE, models: spare-model } }`);
  const repository = repositoryWith({ 'a.txt': 'a' });
  const git = await repository.job(repository.base);
  const { site } = await siteOn(git, untouched(repository.base));
  const plenty = { unit: 'tokens', amount: 1e9 } as const;
  const till = openTill({ run: { unit: 'tokens', amount: tokens }, task: plenty, share: plenty });
  const openPurse = vi.fn(till.openPurse);
  const made = { engine: null, usage: () => NO_USAGE, quotas: [] };
  const parts = { config, git, made, openPurse, spentProviders, task: passedTask(), lane: null, toolCache: TOOL_CACHE };
  const job = parts as unknown as StageJob;
  const keep = vi.fn(async () => undefined);

  async function open() {
    const session = await openSession(cast('builder', job), job, site, { locked: [], keep });
    onTestFinished(async () => await session[Symbol.asyncDispose]());
    return (prompt: string) => session.ask(prompt, builderAnswer);
  }
  return { open, made: job.made, keep, till, openPurse };
}

test('when a quota runs out in mid-build, the next engine takes over the checkout, the briefing and the purse', async () => {
  const first = await scripted({}, { run: 'echo half > work.txt', fault: 402 });
  const second = await scripted({ run: 'cat work.txt', answer: { summary: 'Taken over' } }, {});
  const { open, made, till, openPurse } = await builderOn(first, second);
  const ask = await open();

  await ask('The briefing');
  expect(await ask('The tests failed')).toMatchObject({ summary: 'Taken over' });
  await ask('Once more');

  expect(second.prompts).toMatchObject([
    {
      engine: 'codex',
      model: 'spare-model',
      prompt: expect.stringMatching(/The briefing.*half made.*The tests failed/s),
      toolOutputs: [expect.stringContaining('half')],
    },
    { prompt: expect.not.stringContaining('The briefing') },
  ]);
  expect(made).toMatchObject({ engine: 'codex', provider: 'spare', model: 'spare-model' });
  expect(made.quotas).toEqual([{ provider: 'anthropic', seconds: null }]);
  expect(made.usage().inputTokens + made.usage().outputTokens).toBe(till.spent().tokens);
  expect(openPurse).toHaveBeenCalledOnce();
});

test('with every quota spent, the work is kept, the resets are noted, and no later agent asks again', async () => {
  const [first, second] = [await spent(), await spent()];
  const { open, made, keep } = await builderOn(first, second);

  await expect((await open())('Go')).rejects.toEqual(new Postponed('quota'));
  await expect(open()).rejects.toEqual(new Postponed('quota'));

  expect(made.quotas).toEqual(['anthropic', 'spare'].map((provider) => ({ provider, seconds: expect.any(Number) })));
  expect([first.seen.length, second.seen.length, keep.mock.calls.length]).toEqual([1, 1, 1]);
});

test('a provider that is known to be spent is not asked, and an empty purse is no reason to fail over', async () => {
  const [first, second] = [await spent(), await scripted({ run: 'echo half > work.txt' })];
  const { open, made, keep } = await builderOn(first, second, ['anthropic'], 1);

  await expect((await open())('Go')).rejects.toEqual(new Postponed('run'));

  expect([first.seen.length, second.prompts.length, keep.mock.calls.length]).toEqual([0, 1, 1]);
  expect(made.quotas).toEqual([]);
});

test('a bad key is named, and not hidden by a fallback', async () => {
  const [first, second] = [await scripted({}), await scripted({})];
  const { open } = await builderOn({ ...first, key: 'a-wrong-key' }, second);

  await expect((await open())('Go')).rejects.toThrow('Set the secret ANTHROPIC_API_KEY');

  expect(second.prompts).toEqual([]);
});
