import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MODEL_ALIASES } from '@slipway/core';
import { expect, test } from 'vitest';
import { installEngine } from '../../src/engine/index.ts';
import { CLAUDE_PRICES } from '../../src/proxy/prices.ts';
import { TOOL_CACHE, temporaryFolder } from '../engine/bench.ts';
import { eventStream, proxied, streaming } from './provider.ts';

const cases = [...CLAUDE_PRICES.keys(), ...MODEL_ALIASES.keys()].map((model) => ({
  model,
  // The aliases take the long prompt, which costs more on some models.
  cacheRead: CLAUDE_PRICES.has(model) ? 7001 : 120_001,
}));

// The proxy serves one model, so this also shows that an alias means to the CLI what it means to us.
test.each(cases)('prices $model as the pinned CLI does', async ({ model, cacheRead }) => {
  const usage = {
    input_tokens: 1009,
    output_tokens: 503,
    cache_read_input_tokens: cacheRead,
    cache_creation_input_tokens: 5003,
    cache_creation: { ephemeral_5m_input_tokens: 3002, ephemeral_1h_input_tokens: 2001 },
  };
  const { proxy } = await proxied(
    (response, seen) => {
      const message = { id: 'm', role: 'assistant', model: JSON.parse(seen[0]?.body ?? '').model, content: [], usage };
      const events = [
        { type: 'message_start', message },
        { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
        { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'Hello' } },
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: usage.output_tokens } },
        { type: 'message_stop' },
      ];
      streaming(response).end(eventStream(events));
    },
    { model: MODEL_ALIASES.get(model) ?? model },
  );
  const home = await temporaryFolder();
  const env = {
    HOME: home,
    ANTHROPIC_BASE_URL: proxy.url,
    ANTHROPIC_API_KEY: proxy.key,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  const args = ['--bare', '--print', '--output-format=json', `--model=${model}`, 'Hi'];

  const running = promisify(execFile)(await installEngine('claude', TOOL_CACHE), args, { cwd: home, env });
  running.child.stdin?.end();

  const { total_cost_usd: cost } = JSON.parse((await running).stdout);
  expect(cost).toBeGreaterThan(0);
  expect(proxy.usage().cost).toBeCloseTo(cost, 9);
});
