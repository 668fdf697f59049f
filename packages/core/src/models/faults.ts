/** What is wrong with a config's agents, whatever task they may meet. */
import type { z } from 'zod';
import { type AgentName, type AgentsConfig, ENGINES } from '../config/agents.ts';
import type { ProvidersConfig } from '../config/providers.ts';
import { modelOf, type Place, type Setting, settingsOf } from './inherit.ts';
import { canUse, type Provider, providersOf } from './providers.ts';
import { AGENT_NAMES, TIER_RULES } from './tiers.ts';

interface Fault {
  place: Place;
  message: string;
}

export function checkAgents(
  config: { agents: AgentsConfig; providers: ProvidersConfig },
  context: z.RefinementCtx,
): void {
  const providers = providersOf(config.providers);
  for (const name of AGENT_NAMES) {
    const settings = settingsOf(name, config.agents, providers);
    for (const [index, setting] of settings.entries()) {
      const isRepeated = settings.slice(0, index).some(({ provider }) => provider === setting.provider);
      const fault = isRepeated ? repetition(name, setting, index, config.agents) : faultOf(name, setting, providers);
      if (fault) context.addIssue({ code: 'custom', path: ['agents', ...fault.place], message: fault.message });
    }
  }
}

/** An inherited list may well name what one role has chosen first. */
function repetition(name: AgentName, { provider }: Setting, index: number, agents: AgentsConfig): Fault | null {
  if (!agents[name].fallback) return null;
  return {
    place: [name, 'fallback', index - 1],
    message: `An earlier choice also uses ${provider}, and a quota is the provider's. Name another \`provider\`.`,
  };
}

function faultOf(name: AgentName, setting: Setting, providers: Map<string, Provider>): Fault | null {
  const { engine, places } = setting;
  const provider = providers.get(setting.provider);
  if (!provider) {
    const known = [...providers.keys()].join(', ');
    const message = `There is no provider ${setting.provider}. Add it under \`providers\`, or use one of: ${known}.`;
    return { place: places.provider, message };
  }
  if (!canUse(engine, provider)) {
    const able = ENGINES.filter((other) => canUse(other, provider)).join(' or ');
    const why = provider.name === 'subscription' ? 'is for Claude Code alone' : `has the ${provider.api} API`;
    const message = `The engine of ${name}, ${engine}, cannot use ${provider.name}, which ${why}. Set \`engine\` to ${able}.`;
    return { place: places.provider, message };
  }
  const { usual, other } = TIER_RULES[name];
  const lacking = [usual, other?.tier ?? usual].find((tier) => !modelOf(setting, provider, tier));
  if (!lacking) return null;
  const tier = setting.model ?? lacking;
  return {
    place: places.model,
    message: `${provider.name} has no ${tier} model for ${name}. Add \`providers.${provider.name}.models.${tier}\`, or name a \`model\`.`,
  };
}
