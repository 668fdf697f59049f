/** An agent's settings are laid over one another: `agents.default`, the builder's for a rival, its own, and a fallback's. */
import {
  type AgentName,
  type AgentsConfig,
  type AgentWish,
  type Effort,
  ENGINES,
  type EngineName,
} from '../config/agents.ts';
import { TIERS, type Tier } from '../config/providers.ts';
import { canUse, fullName, isAnthropic, type Provider, USUAL_PROVIDER, wireName } from './providers.ts';

const CLAUDE_TIERS = new Map<string, Tier>([
  ['opus', 'strong'],
  ['sonnet', 'middle'],
  ['haiku', 'cheap'],
]);

/** Of a key, below `agents`. */
export type Place = (string | number)[];

export interface Setting {
  engine: EngineName;
  provider: string;
  /** A tier or a name. Null leaves the tier to the role and the task. */
  model: string | null;
  effort: Effort | undefined;
  /** The last keys to have set the provider and the model. */
  places: { provider: Place; model: Place };
}

const UNSET: Setting = {
  engine: 'claude',
  provider: USUAL_PROVIDER.claude,
  model: null,
  effort: undefined,
  places: { provider: [], model: [] },
};

/** The blocks that an agent's settings come from, its own last. */
export function layersOf(name: AgentName): (keyof AgentsConfig)[] {
  return name.startsWith('builder-') ? ['default', 'builder', name] : ['default', name];
}

/** The first choice, and then the fallbacks. */
export function settingsOf(
  name: AgentName,
  agents: AgentsConfig,
  providers: Map<string, Provider>,
): [Setting, ...Setting[]] {
  function over(below: Setting, wish: AgentWish, place: Place, unnamed: string): Setting {
    const provider = wish.provider ?? unnamed;
    const key = wish.provider ? 'provider' : 'engine';
    const sameNames = provider === below.provider || (isAnthropic(provider) && isAnthropic(below.provider));
    const inherited = sameNames ? below.model : tierOf(below.model, providers.get(below.provider));
    const providerPlace = wish[key] ? [...place, key] : below.places.provider;
    const modelPlace = provider === below.provider ? below.places.model : providerPlace;
    return {
      engine: wish.engine ?? below.engine,
      provider,
      model: wish.model ? meaningOf(wish.model, provider) : inherited,
      effort: wish.effort ?? below.effort,
      places: { provider: providerPlace, model: wish.model ? [...place, 'model'] : modelPlace },
    };
  }

  let first = UNSET;
  let named: Provider | undefined;
  for (const layer of layersOf(name)) {
    const { engine, provider } = agents[layer];
    if (provider) named = providers.get(provider);
    // A provider that was asked for by name stays, unless the new engine cannot use it.
    const unnamed = engine && (named && canUse(engine, named) ? named.name : USUAL_PROVIDER[engine]);
    first = over(first, agents[layer], [layer], unnamed ?? first.provider);
  }

  const owner = layersOf(name).findLast((layer) => agents[layer].fallback) ?? name;
  const fallbacks = (agents[owner].fallback ?? []).map((wish, index) => {
    // One list may serve agents of several engines, so an entry that names only a provider gets one that can use it.
    const provider = providers.get(wish.provider ?? '');
    const able = provider && [first.engine, ...ENGINES].find((engine) => canUse(engine, provider));
    const engine = wish.engine ?? able ?? first.engine;
    return over(first, { ...wish, engine }, [owner, 'fallback', index], USUAL_PROVIDER[engine]);
  });
  return [first, ...fallbacks];
}

/** Away from Anthropic, its three short names stand for their tiers. */
function meaningOf(model: string, provider: string): string {
  const word = model.toLowerCase();
  if (TIERS.some((tier) => tier === word)) return word;
  return (isAnthropic(provider) ? undefined : CLAUDE_TIERS.get(word)) ?? model;
}

/** A model's name means nothing to another provider, so only its tier is taken along, if it has one. */
function tierOf(model: string | null, from: Provider | undefined): Tier | null {
  if (model === null) return null;
  const tiers = TIERS.filter((tier) => tier === model || fullName(from?.models[tier] ?? '') === fullName(model));
  return CLAUDE_TIERS.get(model.toLowerCase()) ?? (tiers.length === 1 ? tiers[0] : null) ?? null;
}

/** The full name of the model that a setting comes to. Nothing, if its provider has none for the tier. */
export function modelOf({ engine, model }: Setting, provider: Provider, usual: Tier): string | undefined {
  const tier = TIERS.find((known) => known === (model ?? usual));
  const name = tier ? provider.models[tier] : model;
  if (!name) return undefined;
  // Claude Code reads its aliases wherever it runs. To another server, `default` may be a model's real name.
  if (engine === 'claude') return fullName(name);
  return wireName(isAnthropic(provider.name) ? fullName(name) : name);
}
