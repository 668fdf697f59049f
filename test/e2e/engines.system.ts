import { expect, test } from 'vitest';
import { startProvider } from '../../packages/agents/test/proxy/provider.ts';
import { rehearse } from '../support/rehearse.ts';
import { SOLUTION, SOLVE, write, writeTest } from '../support/task.ts';

test('a task begun on OpenCode fails over from Claude to Codex in mid-build, and merges with all of its work', async () => {
  const local = await startProvider((response) => response.writeHead(500).end());
  await using world = await rehearse({
    config: {
      providers: { local: { url: `${local.url}/v1`, api: 'chat', secret: 'LOCAL_KEY', models: 'coder' } },
      agents: { default: { fallback: 'codex' }, 'test-writer': { engine: 'opencode', provider: 'local' } },
    },
    agents: {
      'test-writer': [writeTest()],
      builder: [{ run: write('src/half.txt', 'half made'), fault: 'usage-limit' }, { run: `${SOLVE}cat src/half.txt` }],
      reviewer: [{ calls: [{ tool: 'read', namespace: 'mcp__files', input: { path: 'src/greet.mjs' } }] }],
    },
  });

  world.ask();
  await world.rest();

  expect(world.task()).toMatchObject({ state: 'merged' });
  expect([world.file('src/half.txt'), world.file('src/greet.mjs')]).toEqual(['half made\n', `${SOLUTION}\n`]);
  expect(world.outcome().agentRuns.map(({ role, engine }) => `${role} ${engine}`)).toEqual([
    ...['triage claude', 'test-writer opencode', 'builder claude', 'builder codex'],
    'reviewer codex',
  ]);
  expect(world.jobs('builder')).toMatchObject([{ conclusion: 'success' }]);
  expect(world.prompts('builder')[1]?.toolOutputs).toEqual([expect.stringContaining('half made')]);
  expect(world.prompts('reviewer').at(-1)?.toolOutputs).toEqual([expect.stringContaining(SOLUTION)]);
  expect(local.seen).toEqual([]);
});
