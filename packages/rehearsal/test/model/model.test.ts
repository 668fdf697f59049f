import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { commandsFor } from '../../src/model/commands.ts';
import { type Scripts, scriptsSchema, startModel } from '../../src/model/index.ts';

const TITLES = ['', 'Alpha', 'Beta'];

async function start(scripts: Scripts) {
  const model = await startModel({ scripts, titleOf: (issue) => TITLES[issue] ?? '' });
  onTestFinished(() => model.close());

  function post({ role = 'builder', issue = 1, session = 's', prompts = ['Go'], key = model.key }) {
    const system = `The CLI's own text.\n\nYou are the ${role} on a team of coding agents, working on issue #${issue}.`;
    const messages = prompts.map((content) => ({ role: 'user', content }));
    return fetch(`${model.url}/v1/messages?beta=true`, {
      method: 'POST',
      headers: { 'x-api-key': key, 'user-agent': 'claude-cli/2', 'x-claude-code-session-id': session },
      body: JSON.stringify({ model: 'm', system, tools: [], messages }),
    });
  }

  async function answer(request: Parameters<typeof post>[0]) {
    const reply = (await (await post(request)).json()) as { content: { input: Record<string, unknown> }[] };
    return reply.content[0]?.input;
  }
  return { model, post, answer };
}

const saying = (...summaries: string[]) => summaries.map((summary) => ({ answer: { summary } }));

test('each prompt takes one turn, across resumes and sessions, and the last turn repeats', async () => {
  const { model, answer } = await start({ '*': { builder: saying('one', 'two', 'three') } });
  const summary = async (request: Parameters<typeof answer>[0]) => (await answer(request))?.summary;

  expect(await summary({})).toBe('one');
  expect(await summary({})).toBe('one');
  expect(await summary({ prompts: ['Go', '<system-reminder>Not ours</system-reminder>'] })).toBe('one');
  expect(await summary({ prompts: ['Go', 'Go'] })).toBe('two');
  expect(await summary({ session: 'other issue', issue: 2 })).toBe('one');
  expect(await summary({ session: 'later job' })).toBe('three');
  expect(await summary({ session: 'still later' })).toBe('three');
  expect(model.prompts.map(({ issue }) => issue)).toEqual([1, 1, 2, 1, 1]);
});

test('a title comes before "*", role by role, and an unscripted role agrees', async () => {
  const { answer } = await start({
    Alpha: { builder: saying('own') },
    '*': { builder: saying('any'), 'test-writer': saying('any') },
  });

  expect(await answer({ session: 'a' })).toEqual({ outcome: 'done', summary: 'own' });
  expect(await answer({ session: 'b', role: 'test-writer' })).toMatchObject({ summary: 'any' });
  expect(await answer({ session: 'c', role: 'triage', issue: 2 })).toMatchObject({ kind: 'task', doneWhen: ['Beta'] });
});

test('refuses another key, an unknown role and another route, and records none of them', async () => {
  const { model, post } = await start({});

  expect((await post({ key: 'other' })).status).toBe(401);
  expect(await (await post({ role: 'juggler' })).text()).toContain('names no role');
  expect((await fetch(`${model.url}/v1/models`, { headers: { 'x-api-key': model.key } })).status).toBe(404);
  expect(model.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(model.prompts).toEqual([]);
});

test.each([
  { '*': { juggler: [{}] } },
  { '*': { builder: [] } },
  { '*': { builder: [{ ran: 'true' }] } },
  { '*': { builder: [{ fault: 200 }] } },
  { '*': { builder: [{ times: 1 }] } },
  { '*': { builder: [{ fault: 'no-credit', resetSeconds: 60 }] } },
  { '*': { builder: [{ usage: { input: -1 } }] } },
])('%j is no script', (scripts) => {
  expect(scriptsSchema.safeParse(scripts).success).toBe(false);
});

test('any script becomes commands that the shell tool takes, and that do the same', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'slipway-commands-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { PATH: process.env.PATH, TMPDIR: folder };

  await fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), fc.constantFrom(1, 5000), (piece, times) => {
      const text = piece.replaceAll('\0', 'é').repeat(times);
      const commands = commandsFor(`printf %s '${text.replaceAll("'", `'\\''`)}'`);

      const outputs = commands.map((command) =>
        execFileSync('bash', ['--norc', '-c', command], { env, encoding: 'utf8' }),
      );

      expect(outputs.at(-1)).toBe(text);
      expect(commands.join('')).not.toMatch(/[^\P{Cc}\t\n]/u);
    }),
    { seed: 1, numRuns: 25 },
  );
});
