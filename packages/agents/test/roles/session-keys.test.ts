import type { StageJob } from '@slipway/workspace';
import { afterEach, expect, test, vi } from 'vitest';
import { configWith } from '../../../core/test/support/facts.ts';
import { passedTask } from '../../../core/test/support/tasks.ts';
import { catchLog } from '../../../workspace/test/printed.ts';
import { cast } from '../../src/index.ts';

const PROVIDERS = `
providers:
  glm: { url: "https://glm.example.test/anthropic", api: messages, secret: GLM_KEY, models: m }
  spare: { url: "https://api.anthropic.com", api: messages, secret: SPARE, models: m }
  local: { url: "http://nas.example.test/v1", api: chat, models: m }`;
const ALL = {
  'model-key': ' key-a\r\n',
  'subscription-token': 'key-s',
  'openai-key': 'key-o',
  'model-keys': '\ufeffGLM_KEY = key-glm\r\nSPARE="key-spare"\r\n',
};
const GATEWAY = 'https://gateway.example.test/llm';

afterEach(() => void vi.unstubAllEnvs());

function endpoints(builder: string, inputs: Record<string, string>, lane: string | null = null) {
  catchLog();
  for (const [name, value] of Object.entries(inputs)) vi.stubEnv(`INPUT_${name.toUpperCase()}`, value);
  const config = configWith(`agents: { builder: ${builder}, builder-2: { engine: codex } }${PROVIDERS}`);
  return cast('builder', { config, task: passedTask(), lane } as StageJob).options.map(({ endpoint }) => endpoint);
}

test.each([
  ['{}', {}, { url: 'https://api.anthropic.com', key: 'key-a', auth: 'key', secret: 'ANTHROPIC_API_KEY' }],
  ['{}', { 'model-url': GATEWAY }, { url: GATEWAY, key: 'key-a', compatible: false }],
  ['{}', { 'model-key': '' }, { key: 'key-s', auth: 'oauth', secret: 'CLAUDE_CODE_OAUTH_TOKEN' }],
  ['{}', { 'model-keys': 'not read', 'openai-url': 'not read' }, { key: 'key-a' }],
  ['{ provider: subscription }', { 'model-url': GATEWAY }, { url: 'https://api.anthropic.com', key: 'key-s' }],
  ['{ engine: codex }', {}, { url: 'https://api.openai.com/v1', key: 'key-o', auth: 'bearer', api: 'responses' }],
  ['{ engine: codex }', { 'openai-url': GATEWAY }, { url: GATEWAY, secret: 'OPENAI_API_KEY' }],
  [
    '{ provider: glm }',
    {},
    { key: 'key-glm', auth: 'bearer', compatible: true, secret: 'MODEL_KEYS (its line GLM_KEY)' },
  ],
  ['{ provider: spare }', {}, { key: 'key-spare', auth: 'key', compatible: false }],
  ['{ engine: opencode, provider: local }', {}, { url: 'http://nas.example.test/v1', key: '', api: 'chat' }],
])('%s with %j reaches %j', (builder, inputs, endpoint) => {
  expect(endpoints(builder, { ...ALL, ...inputs })).toMatchObject([endpoint]);
});

test('a racer has the agent of its lane', () => {
  expect(endpoints('{}', ALL, 'builder-2')).toMatchObject([{ key: 'key-o' }]);
});

test("a gateway stands in for every provider's address, and gets each one's own key", () => {
  const all = endpoints('{ fallback: [codex, { provider: glm }] }', { ...ALL, 'model-override-url': `${GATEWAY}/` });
  expect(all).toMatchObject(['key-a', 'key-o', 'key-glm'].map((key) => ({ key, url: `${GATEWAY}/v1` })));
});

test.each([
  ['{}', { 'model-key': ' ', 'subscription-token': '' }, /ANTHROPIC_API_KEY is not set.*Settings/],
  ['{ engine: opencode }', { 'model-key': '' }, 'ANTHROPIC_API_KEY is not set'],
  ['{ provider: subscription }', { 'subscription-token': '' }, 'CLAUDE_CODE_OAUTH_TOKEN is not set'],
  ['{ provider: subscription, fallback: claude }', { 'model-key': '' }, 'ANTHROPIC_API_KEY is not set'],
  ['{}', { 'model-key': '', 'model-url': GATEWAY }, /ANTHROPIC_API_KEY is not set.*ANTHROPIC_BASE_URL/],
  ['{ fallback: codex }', { 'openai-key': '' }, 'OPENAI_API_KEY is not set'],
  ['{ provider: glm }', { 'model-keys': 'OTHER=hidden' }, '`GLM_KEY=...` to the secret MODEL_KEYS'],
  ['{ provider: glm }', { 'model-keys': 'hidden' }, 'Line 1 of the secret MODEL_KEYS'],
  ['{}', { 'model-key': 'hidden\nhalf' }, 'ANTHROPIC_API_KEY holds'],
  ['{}', { 'model-url': 'example.test' }, 'ANTHROPIC_BASE_URL'],
  ['{}', { 'model-url': 'ftp://example.test' }, 'ANTHROPIC_BASE_URL'],
  ['{}', { 'model-url': 'https://me:hidden@example.test' }, 'ANTHROPIC_BASE_URL'],
  ['{ engine: codex }', { 'openai-url': 'https://example.test/?key=hidden' }, 'OPENAI_BASE_URL'],
  ['{}', { 'model-override-url': 'hidden' }, 'SLIPWAY_MODEL_URL'],
])('%s with %j names the setting at fault, and does not repeat it', (builder, inputs, message) => {
  const casting = () => endpoints(builder, { ...ALL, ...inputs });

  expect(casting).toThrow(message);
  expect(casting).not.toThrow('hidden');
});
