/** Finds each provider's key and address among the action's inputs. No message repeats either. */
import { getInput } from '@actions/core';
import { type Choice, isPlainAddress, type Provider, UserError } from '@slipway/core';
import { readGivenSecrets } from '@slipway/workspace';
import type { Endpoint } from '../proxy/endpoint.ts';

const WHERE = "under the repository's Settings, Secrets and variables, Actions";
const OFFICIAL_HOSTS = ['api.anthropic.com', 'api.openai.com'];

type Way = Pick<Endpoint, 'url' | 'key' | 'auth' | 'secret' | 'compatible'>;

/** `choices` are all of that agent's. */
export function endpointFor(choice: Choice, choices: readonly Choice[]): Endpoint {
  const { api, prices } = choice.provider;
  const way = wayFor(choice, choices);
  if (!/^[\x21-\x7e]*$/.test(way.key)) {
    throw new UserError(
      `The secret ${way.secret} holds a space, a line break or another character that no key has. Set it to the key alone.`,
    );
  }
  const gateway = address('model-override-url', 'SLIPWAY_MODEL_URL')?.replace(/(\/v1)?\/*$/, '/v1');
  return { ...way, url: gateway ?? way.url, api, prices };
}

function wayFor({ engine, provider }: Choice, choices: readonly Choice[]): Way {
  const builtIn = (input: string, secret: string, auth: Way['auth'], url = provider.url): Way => {
    const key = getInput(input);
    if (!key) throw new UserError(`The secret ${secret} is not set. Add it ${WHERE}.`);
    return { url, key, auth, secret, compatible: false };
  };
  const subscription = (): Way => builtIn('subscription-token', 'CLAUDE_CODE_OAUTH_TOKEN', 'oauth');

  switch (provider.name) {
    case 'anthropic': {
      const url = address('model-url', 'ANTHROPIC_BASE_URL');
      // A subscription is for Claude Code alone, and cannot be its own fallback.
      const maySubscribe = engine === 'claude' && choices.every((other) => other.provider.name !== 'subscription');
      if (!maySubscribe || getInput('model-key') || !getInput('subscription-token')) {
        return builtIn('model-key', 'ANTHROPIC_API_KEY', 'key', url);
      }
      if (!url) return subscription();
      // That address may well be another company's.
      throw new UserError(
        `The secret ANTHROPIC_API_KEY is not set, and a subscription's token is not sent to ANTHROPIC_BASE_URL. Add the secret or remove the variable, ${WHERE}.`,
      );
    }
    case 'subscription':
      return subscription();
    case 'openai':
      return builtIn('openai-key', 'OPENAI_API_KEY', 'bearer', address('openai-url', 'OPENAI_BASE_URL'));
    default:
      return ownWay(provider);
  }
}

function ownWay({ name, url, secret }: Provider): Way {
  const { hostname } = new URL(url);
  const auth = hostname === 'api.anthropic.com' ? 'key' : 'bearer';
  const way = { url, auth, compatible: !OFFICIAL_HOSTS.includes(hostname) } as const;
  if (!secret) return { ...way, key: '', secret: `MODEL_KEYS (with a \`secret\` for the provider ${name})` };
  const { variables } = readGivenSecrets('MODEL_KEYS', getInput('model-keys'));
  const key = new Map(Object.entries(variables)).get(secret)?.trim();
  if (key) return { ...way, key, secret: `MODEL_KEYS (its line ${secret})` };
  throw new UserError(
    `The provider ${name} needs a key. Add a line \`${secret}=...\` to the secret MODEL_KEYS, ${WHERE}.`,
  );
}

function address(input: string, variable: string): string | undefined {
  const url = getInput(input);
  if (url === '' || isPlainAddress(url)) return url || undefined;
  throw new UserError(
    `${variable} must be an address like https://api.example.com, with no user name, password or query.`,
  );
}
