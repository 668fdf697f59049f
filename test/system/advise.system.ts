/** The `advise` step of the released bundle, with the real engines, between control jobs that run in this process. */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { closeErrand, receiveAdvice } from '../../actions/intake/src/advice/index.ts';
import { KEY, ONE, office, outputOf, saying, seal } from '../../actions/intake/test/advice/bench.ts';
import { TOOL_CACHE } from '../../packages/agents/test/engine/bench.ts';
import { type Scripts, startModel } from '../../packages/rehearsal/src/model/index.ts';
import { machineEnv } from '../../packages/rehearsal/src/rehearsal/machine-env.ts';
import { releaseTree } from '../../packages/rehearsal/src/release/index.ts';
import { folderWith } from '../../packages/workspace/test/sandbox/fixtures.ts';
import { PICTURE } from '../support/picture.ts';
import { artifactsText } from '../support/traces.ts';

const TOKEN = ['gh', 'p_', createHash('sha256').update('made up').digest('hex').slice(0, 36)].join('');
const PRIVATE = /Zanzibar|Timbuktu|Samarkand/;

type Hub = Awaited<ReturnType<typeof office>>;

async function scripted(roles: Scripts[string] = {}) {
  const model = await startModel({ scripts: { '*': roles }, titleOf: () => '' });
  onTestFinished(() => model.close());
  return model;
}

/** Runs the step and then `deliver`'s part. The step gets nothing of this machine's but what a rehearsed job would. */
async function advise(hub: Hub, { run, receipt }: Awaited<ReturnType<Hub['send']>>, variables: Record<string, string>) {
  const { token, runtimeToken } = run.startJob('advise', { contents: 'read' });
  const needs = { receive: { result: 'success', outputs: { errand: receipt } } };
  const summary = `${process.env.GITHUB_STEP_SUMMARY}`;
  writeFileSync(summary, '');
  const env = {
    ...machineEnv(process.env),
    GITHUB_OUTPUT: process.env.GITHUB_OUTPUT,
    GITHUB_STEP_SUMMARY: summary,
    GITHUB_SERVER_URL: hub.github.urls.server,
    GITHUB_REPOSITORY: 'rehearsal/app',
    GITHUB_RUN_ID: `${run.id}`,
    GITHUB_RUN_ATTEMPT: '1',
    ACTIONS_RESULTS_URL: hub.github.urls.results,
    ACTIONS_RUNTIME_TOKEN: runtimeToken,
    HOME: folderWith(),
    RUNNER_TEMP: folderWith(),
    RUNNER_TOOL_CACHE: TOOL_CACHE,
    INPUT_STEP: 'advise',
    INPUT_NEEDS: JSON.stringify(needs),
    'INPUT_GITHUB-TOKEN': token,
    'INPUT_CHAT-KEY': KEY,
    ...variables,
  };
  const entry = join(await releaseTree(), 'actions/intake/index.mjs');
  const { failed, log } = await new Promise<{ failed: boolean; log: string }>((resolve) => {
    execFile(process.execPath, [entry], { env, cwd: env.HOME }, (error, out, err) =>
      resolve({ failed: error !== null, log: out + err + readFileSync(summary, 'utf8') }),
    );
  });
  const made = { result: failed ? 'failure' : 'success', outputs: { handoff: outputOf('handoff') } };
  const desk = await hub.openDesk(run, false);
  const advice = await closeErrand(desk, seal, (await receiveAdvice(desk.control, { ...needs, advise: made })) ?? null);
  return { failed, log, advice, book: await hub.book(desk) };
}

test('each conversation is answered apart, through a fault and a spent quota, and nothing of them is public', async () => {
  const draft = { title: 'Sell in Zanzibar', body: `Use ${TOKEN}.\n\nDone when\n- It sells.` };
  const model = await scripted({
    shaper: [
      { fault: 400 },
      {
        calls: [{ tool: 'Grep', input: { pattern: 'Zanzibar', output_mode: 'content' } }],
        answer: { reply: 'Zanzibar it is.', draft },
      },
    ],
    scout: [{ fault: 'usage-limit' }, { answer: { asks: [{ message: 2, title: 'Ship to Samarkand' }] } }],
  });
  const hub = await office({ agents: { scout: { fallback: 'codex' } } }, { 'README.md': 'No shop in Zanzibar yet.\n' });
  hub.ask('Add a basket');
  await hub.claim();
  const sent = await hub.send({
    conversations: [
      saying('a', 'What of Timbuktu?'),
      { ...saying('b', 'Sell in Zanzibar'), images: [{ type: 'png', base64: PICTURE.toString('base64') }] },
    ],
    untagged: ['Lunch?', 'We must ship to Samarkand'].map((text, index) => ({ key: `m${index + 1}`, text })),
  });

  const { failed, log, advice, book } = await advise(hub, sent, {
    'INPUT_MODEL-OVERRIDE-URL': model.url,
    'INPUT_MODEL-KEY': model.key,
    'INPUT_OPENAI-KEY': model.key,
  });

  expect(advice).toEqual({
    replies: [
      {
        key: 'b',
        text: 'Zanzibar it is.',
        draft: { ...draft, body: draft.body.replace(TOKEN, '[secret-removed-by-slipway]') },
      },
    ],
    proposals: [{ key: 'm2', title: 'Ship to Samarkand' }],
    failure: expect.stringMatching(/^The model provider refused the request[^\n]*$/),
  });
  const prompt = expect.stringMatching(/Add a basket.*Lunch.*Samarkand/s);
  expect(model.prompts).toMatchObject([
    { issue: null, role: 'shaper', model: 'claude-sonnet-5-6', images: [] },
    { role: 'shaper', images: [expect.any(String)], toolOutputs: [expect.stringContaining('No shop in Zanzibar')] },
    { role: 'scout', model: 'claude-haiku-5-5', prompt },
    { role: 'scout', engine: 'codex', prompt },
  ]);
  expect(JSON.stringify(model.prompts[1])).not.toMatch(/Timbuktu|Samarkand/);
  expect([book?.errand, book?.outages.map(({ provider }) => provider)]).toEqual([undefined, ['anthropic']]);
  expect(book?.spent.dollars).toSatisfy((dollars) => dollars > 0 && dollars < 1);

  expect([failed, log]).toEqual([true, expect.stringContaining('going on with codex')]);
  const artifacts = artifactsText(hub.github);
  expect(artifacts.match(/"sealed"/g)).toHaveLength(2);
  expect(log + hub.log() + artifacts + hub.git('cat-file', '--batch-all-objects', '--batch')).not.toMatch(
    /Timbuktu|Samarkand|Sell in|it is\./,
  );
  expect(log).not.toMatch(PRIVATE);
  expect(log).not.toContain('The script asks for this error');
});

test('a missing key, a job that is run again and a spent budget each end in words for a person', async () => {
  const model = await scripted({ shaper: [{ calls: [{ tool: 'Glob', input: { pattern: '*' } }] }] });
  const access = { 'INPUT_MODEL-URL': model.url, 'INPUT_MODEL-KEY': model.key };
  const hub = await office({ budget: { run: '1 token' } });
  const ending = (failed: boolean, words: string) => ({
    failed,
    advice: { replies: [], failure: expect.stringContaining(words) },
  });

  const keyless = await advise(hub, await hub.send(), { 'INPUT_MODEL-URL': model.url });
  expect(keyless).toMatchObject({ ...ending(true, 'ANTHROPIC_API_KEY is not set'), book: { spent: { dollars: 0 } } });
  const again = await advise(hub, await hub.send(), { ...access, GITHUB_RUN_ATTEMPT: '2' });
  expect([again, model.prompts]).toMatchObject([ending(true, 'No share'), []]);
  expect(await advise(hub, await hub.send(ONE), access)).toMatchObject(ending(false, '`budget.run`'));
});
