import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type AgentName, choicesFor, ENGINES, enginesOf, FileError, type Task } from '../src/index.ts';
import { canUse } from '../src/models/providers.ts';
import { AGENT_NAMES } from '../src/models/tiers.ts';
import { configWith } from './support/facts.ts';
import { passedTask } from './support/tasks.ts';

const [OPUS, SONNET, HAIKU] = ['claude-opus-5-6', 'claude-sonnet-5-6', 'claude-haiku-5-5'];
const PROVIDERS = `
providers:
  glm: { url: "https://glm.example.test/anthropic", api: messages, secret: GLM_KEY, models: { strong: glm-big, middle: glm-mid, cheap: glm-air } }
  local: { url: "http://nas.example.test:8080/v1", api: chat, models: default }`;

const TASK = passedTask();
const HARD = { ...TASK, brief: { ...TASK.brief, difficulty: 'hard' } } as Task;

function chain(agents: string, name: AgentName = 'builder', task = TASK) {
  return choicesFor(name, configWith(`agents: ${agents}${PROVIDERS}`), task)
    .map(({ engine, provider, model, effort }) => [engine, provider.name, model, effort ?? []].flat().join(' '))
    .join(', ');
}

test('by default, planning and review get the strongest model, the scout the cheapest, and the rest the middle one', () => {
  const config = configWith();
  for (const name of AGENT_NAMES) {
    const model = { plan: OPUS, reviewer: OPUS, scout: HAIKU }[name as string] ?? SONNET;
    const minutes = name === 'shaper' || name === 'scout' ? 10 : 45;
    expect(choicesFor(name, config, TASK)).toMatchObject([
      { engine: 'claude', provider: { name: 'anthropic' }, model, effort: undefined, timeout: minutes * 60_000 },
    ]);
  }
});

test.each<[string, AgentName, object, string]>([
  ['a hard task', 'builder', HARD, OPUS],
  ['a hard task', 'builder-3', HARD, OPUS],
  ['a hard task', 'test-writer', HARD, SONNET],
  ['a screenshot', 'builder', { images: [{ picture: { blob: 'b', type: 'png' } }] }, OPUS],
  ['a screenshot that could not be fetched', 'builder', { images: [{ picture: null }] }, SONNET],
  ['a page to prove', 'builder', { tests: { live: { pages: ['/'], screens: [] } } }, OPUS],
  ['a screen to prove', 'builder', { tests: { live: { pages: [], screens: ['app://a'] } } }, OPUS],
  ['an ask with its own spec', 'triage', { ask: { body: 'Greet.\r\n\r\n**Done when**\r\n- It greets' } }, HAIKU],
  ['an ask without one', 'triage', { ask: { body: 'What is done when a user leaves?' } }, SONNET],
])('with %s, %s gets its tier', (_, name, facts, model) => {
  expect(chain('{}', name, { ...TASK, ...facts })).toBe(`claude anthropic ${model}`);
});

test.each([
  ['{ builder: { model: Opus } }', `claude anthropic ${OPUS}`],
  ['{ builder: { model: "sonnet[1m]" } }', `claude anthropic ${SONNET}`],
  ['{ builder: { model: " Cheap", effort: MAX } }', `claude anthropic ${HAIKU} max`],
  [
    '{ builder: { provider: subscription, model: "claude-opus-4-6[1m]", fallback: opencode } }',
    'claude subscription claude-opus-4-6[1m], opencode anthropic claude-opus-4-6',
  ],
  ['{ builder: { model: glm-4.6 } }', 'claude anthropic glm-4.6'],
  ['{ builder: { engine: codex } }', 'codex openai gpt-6.2-sol'],
  ['{ builder: { engine: opencode, model: haiku } }', `opencode anthropic ${HAIKU}`],
  ['{ builder: { provider: GLM, model: opus } }', 'claude glm glm-big'],
  ['{ default: { engine: opencode, provider: local } }', 'opencode local default'],
  ['{ default: { provider: glm }, builder: { engine: opencode } }', 'opencode glm glm-mid'],
  ['{ default: { provider: glm }, builder: { engine: codex } }', 'codex openai gpt-6.2-sol'],
  ['{ default: { engine: codex }, builder: { engine: opencode } }', `opencode anthropic ${SONNET}`],
  ['{ default: { model: opus, effort: low }, builder: { engine: codex } }', 'codex openai gpt-6.3-astra low'],
  [`{ default: { model: ${HAIKU} }, builder: { engine: codex } }`, 'codex openai gpt-6-luna'],
  ['{ default: { model: fable }, builder: { engine: codex } }', 'codex openai gpt-6.2-sol'],
  ['{ builder: { model: opus, fallback: codex } }', `claude anthropic ${OPUS}, codex openai gpt-6.3-astra`],
  [
    '{ builder: { provider: subscription, model: fable, fallback: [claude, { provider: glm, effort: low }] } }',
    'claude subscription claude-fable-5-2, claude anthropic claude-fable-5-2, claude glm glm-mid low',
  ],
  [
    '{ default: { fallback: [codex, claude] }, builder: { engine: codex } }',
    `codex openai gpt-6.2-sol, claude anthropic ${SONNET}`,
  ],
  [
    '{ default: { fallback: [{ provider: glm }, { provider: local }] }, builder: { engine: codex } }',
    'codex openai gpt-6.2-sol, claude glm glm-mid, opencode local default',
  ],
  ['{ default: { fallback: codex }, builder: { fallback: [] } }', `claude anthropic ${SONNET}`],
])('the builder of %s is %s', (agents, expected) => expect(chain(agents)).toBe(expected));

test('a rival has what it leaves out from the builder, and a model that is named stays on a hard task', () => {
  const agents = '{ default: { timeout: 1m }, builder: { model: sonnet, timeout: 2m }, builder-2: { engine: codex } }';
  const timeoutOf = (name: AgentName) => choicesFor(name, configWith(`agents: ${agents}`), TASK)[0].timeout;

  expect(chain(agents, 'builder-2', HARD)).toBe('codex openai gpt-6.2-sol');
  expect(chain(agents, 'builder-3', HARD)).toBe(`claude anthropic ${SONNET}`);
  expect([timeoutOf('builder-2'), timeoutOf('plan')]).toEqual([120_000, 60_000]);
});

test('a built-in provider takes other tiers and prices', () => {
  const config = configWith(`
agents: { plan: { model: opus } }
providers: { anthropic: { models: { strong: fable }, prices: { m: { input: $0.5, output: 2 } } } }`);

  expect(choicesFor('plan', config, TASK)[0].model).toBe(OPUS);
  expect(choicesFor('reviewer', config, TASK)).toMatchObject([
    { model: 'claude-fable-5-2', provider: { prices: { m: { input: 0.5, output: 2 } } } },
  ]);
});

test.each([
  ['', ['claude']],
  ['agents: { default: { engine: codex } }', ['codex']],
  ['agents: { reviewer: { fallback: codex }, builder-2: { engine: opencode } }', ['claude', 'opencode', 'codex']],
  ['agents: { builder-3: { engine: codex }, documenter: { engine: opencode } }', ['claude']],
])('the engines of "%s" are %j', (yaml, engines) => expect(enginesOf(configWith(yaml))).toEqual(engines));

const OWN = 'providers:\n  own:\n    url: https://example.test';

test.each([
  ['agents:\n  builder:\n    provider: constructor', 4, 'There is no provider constructor'],
  ['agents:\n  default:\n    provider: openai', 4, 'Set `engine` to codex or opencode'],
  ['agents:\n  plan:\n    engine: opencode\n    provider: subscription', 5, 'for Claude Code alone'],
  [`${OWN}\n    api: chat\nagents:\n  plan:\n    engine: codex\n    provider: own`, 9, 'has the chat API'],
  ['agents:\n  plan:\n    fallback:\n      - codex\n      - provider: nope', 6, 'There is no provider nope'],
  ['agents:\n  plan:\n    fallback:\n      - codex\n      - opencode', 6, 'also uses anthropic'],
  ['agents:\n  default:\n    fallback:\n      - opencode', 5, 'also uses anthropic'],
  ['agents:\n  plan:\n    fallback: [gemini]', 4, 'one of: claude, codex, opencode'],
  ['agents:\n  plan:\n    effort: extreme', 4, 'one of: low, medium, high, max'],
  [`${OWN}\n    api: messages\n    models: { middle: m }\nagents:\n  builder:\n    provider: own`, 9, 'models.strong'],
  [`${OWN}\n    api: messages\nagents:\n  plan:\n    provider: own\n    model: haiku`, 9, 'no cheap model'],
  [OWN, 3, '`providers.own.api`: This is missing'],
  ['providers:\n  own:\n    api: chat', 3, '`providers.own.url`: This is missing'],
  ['providers:\n  own:\n    url: https://me:pw@example.test', 4, 'no user name'],
  ['providers:\n  own:\n    url: localhost:11434', 4, 'an address like'],
  ['providers:\n  own:\n    secret: sk-1', 4, 'one variable of the secret MODEL_KEYS'],
  ['providers:\n  openai:\n    url: https://example.test', 4, 'takes only `models` and `prices`'],
  ['providers:\n  openai:\n    prices:\n      m: { input: free, output: 1 }', 5, 'US dollars'],
  ['providers:\n  my own: {}', 3, 'a short name'],
])('%j is refused at line %i', (yaml, line, words) => {
  expect(() => configWith(yaml)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(words) }));
});

test("the chats' agents need a model only where there is a chat", () => {
  const own = `${OWN}\n    api: messages\n    models: { strong: s, middle: m }`;
  const yaml = `${own}\nagents: { default: { provider: own }, triage: { model: m } }`;
  expect(choicesFor('triage', configWith(yaml), TASK)).toMatchObject([{ model: 'm' }]);
  expect(() => configWith(`${yaml}\nchat: { notify: ntfy }`)).toThrow('no cheap model for scout');
});

test("any agents are refused with a line, or run on providers that they can use, with no other's model", async () => {
  const keys = {
    engine: fc.constantFrom(...ENGINES),
    provider: fc.constantFrom('anthropic', 'subscription', 'openai', 'glm', 'local'),
    model: fc.constantFrom('strong', 'cheap', 'opus', 'sonnet'),
  };
  const wish = fc.record(keys, { requiredKeys: [] });
  const agent = fc.record({ ...keys, fallback: fc.array(wish, { maxLength: 2 }) }, { requiredKeys: [] });
  const own: Record<string, RegExp> = { openai: /^gpt-/, glm: /^glm-/, local: /^default$/ };
  let accepted = 0;

  await fc.assert(
    fc.asyncProperty(fc.record({ default: wish, builder: agent, 'builder-2': wish }), async (agents) => {
      const config = await Promise.try(() => configWith(`agents: ${JSON.stringify(agents)}${PROVIDERS}`)).catch(
        (error) => void expect(error).toBeInstanceOf(FileError),
      );
      if (!config) return;
      accepted += 1;
      for (const choices of AGENT_NAMES.map((name) => choicesFor(name, config, HARD))) {
        expect(new Set(choices.map(({ provider }) => provider.name)).size).toBe(choices.length);
        for (const { engine, provider, model } of choices) {
          expect(canUse(engine, provider)).toBe(true);
          expect(model).toMatch(own[provider.name] ?? /^claude-/);
        }
      }
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(accepted).toBeGreaterThan(20);
});
