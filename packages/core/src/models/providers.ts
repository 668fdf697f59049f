/** The providers that a config can name, and what their models are called. */
import type { EngineName } from '../config/agents.ts';
import type { Api, BuiltInProvider, Prices, ProvidersConfig, Tier } from '../config/providers.ts';

export interface Provider {
  name: string;
  api: Api;
  url: string;
  /** The variable of the secret MODEL_KEYS. Null for a built-in provider, and for a server that needs no key. */
  secret: string | null;
  models: Partial<Record<Tier, string | undefined>>;
  prices: Prices;
}

const [OPUS, SONNET, HAIKU] = ['claude-opus-5-6', 'claude-sonnet-5-6', 'claude-haiku-5-5'] as const;

const ANTHROPIC = {
  api: 'messages',
  url: 'https://api.anthropic.com',
  models: { strong: OPUS, middle: SONNET, cheap: HAIKU },
} as const;

const BUILT_IN: Record<BuiltInProvider, Pick<Provider, 'api' | 'url' | 'models'>> = {
  anthropic: ANTHROPIC,
  subscription: ANTHROPIC,
  openai: {
    api: 'responses',
    url: 'https://api.openai.com/v1',
    models: { strong: 'gpt-6.3-astra', middle: 'gpt-6.2-sol', cheap: 'gpt-6-luna' },
  },
};

export const USUAL_PROVIDER: Record<EngineName, BuiltInProvider> = {
  claude: 'anthropic',
  codex: 'openai',
  opencode: 'anthropic',
};

/** The names that the pinned Claude Code turns into others. A test compares the two. */
export const MODEL_ALIASES = new Map<string, string>([
  ['opus', OPUS],
  ['sonnet', SONNET],
  ['haiku', HAIKU],
  ['fable', 'claude-fable-5-2'],
  ['best', OPUS],
  ['default', OPUS],
  ['opusplan', SONNET],
  ['claude-opus-4-0', OPUS],
  ['claude-opus-4-20250514', OPUS],
  ['claude-opus-4-1', OPUS],
  ['claude-opus-4-1-20250805', OPUS],
]);

/** Claude Code takes the ending `[1m]` or `[2m]` as a wish for a long context. No provider knows it as part of a name. */
export function wireName(model: string): string {
  return model.replace(/\[[12]m\]$/i, '');
}

/** The models behind the aliases have a long context anyway. */
export function fullName(model: string): string {
  return MODEL_ALIASES.get(wireName(model).toLowerCase()) ?? model;
}

export function providersOf(own: ProvidersConfig): Map<string, Provider> {
  const builtIn = new Map(Object.entries(BUILT_IN));
  const given = new Map(Object.entries(own));
  const providers = new Map<string, Provider>();
  for (const name of new Set([...builtIn.keys(), ...given.keys()])) {
    const [usual, mine] = [builtIn.get(name), given.get(name)];
    const { api, url } = usual ?? mine ?? {};
    const models = { ...usual?.models, ...mine?.models };
    if (api && url)
      providers.set(name, { name, api, url, models, secret: mine?.secret ?? null, prices: mine?.prices ?? {} });
  }
  return providers;
}

export function canUse(engine: EngineName, { name, api }: Provider): boolean {
  if (engine === 'opencode') return name !== 'subscription';
  return api === (engine === 'claude' ? 'messages' : 'responses');
}

/** Whether a provider's models are Anthropic's, under their own names. */
export function isAnthropic(provider: string): boolean {
  return provider === 'anthropic' || provider === 'subscription';
}
