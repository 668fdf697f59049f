import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Reply, sendReply } from '../../../rehearsal/src/model/wire.ts';
import { REAL_KEY, startProvider } from '../proxy/provider.ts';
import { answerSchema, bench } from './bench.ts';

const ANSWER: Reply = { tool: 'StructuredOutput', input: { outcome: 'done', summary: 'Fine' } };

const FILES = {
  'src/cart.js': 'const needle = 1;\n',
  'CLAUDE.md': 'PLANTED',
  'src/CLAUDE.md': 'PLANTED',
  'src/AGENTS.md': 'PLANTED',
  '.claude/rules/rule.md': 'PLANTED',
  '.claude/skills/own/SKILL.md': '---\nname: own\ndescription: PLANTED\n---\n',
  '.claude/agents/own.md': '---\nname: own\ndescription: PLANTED\n---\n',
};

/** A scenario can only use the shell, so these tests choose each reply themselves. */
async function converse(access: 'read' | 'write', replies: Reply[]) {
  const provider = await startProvider((response, seen) => {
    const exchange = { model: 'claude-sonnet-5-6', stream: true, requestBytes: 1000, cachedBytes: 0 };
    sendReply(response, replies[seen.length - 1] ?? ANSWER, exchange);
  });
  const parts = await bench({ access, files: FILES, endpoint: { url: provider.url, key: REAL_KEY } });
  await parts.agent.ask('Go', answerSchema);

  const sent = provider.seen.at(-1)?.body ?? '';
  const tools: { name: string; defer_loading?: boolean }[] = JSON.parse(sent).tools;
  const offered = tools.filter((tool) => !tool.defer_loading).map(({ name }) => name);
  return { ...parts, sent, offered: offered.sort() };
}

test('a reader can read and search the workspace, and nothing else', async () => {
  const { activities, offered, sent } = await converse('read', [
    { tool: 'Read', input: { file_path: 'src/cart.js' } },
    { tool: 'Grep', input: { pattern: 'needle' } },
    { tool: 'Glob', input: { pattern: '**/*.js' } },
    { tool: 'Read', input: { file_path: '../agent/orders/system.md' } },
    { text: 'Nearly there' },
  ]);

  expect(offered).toEqual(['Glob', 'Grep', 'Read', 'StructuredOutput']);
  expect(activities).toMatchObject([
    { title: expect.stringMatching(/^Read: .*cart\.js$/), output: expect.stringContaining('needle'), failed: false },
    { title: 'Grep: needle', output: expect.stringContaining('src/cart.js'), failed: false },
    { title: 'Glob: **/*.js', output: expect.stringContaining('src/cart.js'), failed: false },
    { failed: true },
    { kind: 'said', text: 'Nearly there' },
  ]);
  expect(sent).not.toContain('PLANTED');
});

test('a writer can edit files, and is offered neither the web nor anything from the repository', async () => {
  const { offered, sent, workspace } = await converse('write', [
    { tool: 'Read', input: { file_path: 'src/cart.js' } },
    { tool: 'Edit', input: { file_path: 'src/cart.js', old_string: '1', new_string: '2' } },
    { tool: 'Write', input: { file_path: 'new/file.js', content: 'new\n' } },
  ]);

  expect(offered).toEqual(['Bash', 'Edit', 'Glob', 'Grep', 'Read', 'StructuredOutput', 'Write']);
  expect(await readFile(join(workspace, 'src/cart.js'), 'utf8')).toBe('const needle = 2;\n');
  expect(await readFile(join(workspace, 'new/file.js'), 'utf8')).toBe('new\n');
  expect(sent).not.toContain('PLANTED');
});

test('a passing outage is waited out, and a bad key is tried once', async () => {
  const statuses = [529, 200, 401];
  const provider = await startProvider((response, seen) => {
    const status = statuses[seen.length - 1] ?? 401;
    if (status !== 200) return response.writeHead(status).end(`No to ${REAL_KEY}`);
    return sendReply(response, ANSWER, { model: 'm', stream: true, requestBytes: 1000, cachedBytes: 0 });
  });
  const { agent, activities } = await bench({ endpoint: { url: provider.url, key: REAL_KEY } });

  expect(await agent.ask('Go', answerSchema)).toMatchObject({ outcome: 'done' });
  await expect(agent.ask('Again', answerSchema)).rejects.toMatchObject({ kind: 'bad-key' });

  expect(provider.seen).toHaveLength(3);
  expect(JSON.stringify(activities)).not.toContain(REAL_KEY);
});
