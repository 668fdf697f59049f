import { parseEnv } from 'node:util';
import { setSecret } from '@actions/core';
import { UserError } from '@slipway/core';

/** Hiding a value such as `1` or `true` would garble every log, and protect nothing. */
const SHORTEST_SECRET = 6;

export interface Secrets {
  variables: Record<string, string>;
  /** For text that outlives the log, where the runner's masks do not reach. */
  redact(text: string): string;
}

/** Reads `NAME=value` lines. The runner masks the secret's whole lines, and not the values in them. */
export function readSecrets(lines: string): Secrets {
  const variables = parseEnv(lines) as Record<string, string>;
  const names = Object.keys(variables);
  if (names.some((name) => !/^[a-z_]\w*$/i.test(name)) || (names.length === 0 && /^\s*[^\s#]/m.test(lines))) {
    throw new UserError(
      'The secret STAGING_ENV must hold one NAME=value on each line. Mend it, and put long values in quotes.',
    );
  }
  const hidden = Object.values(variables)
    .flatMap((value) =>
      [value, ...value.split(/\r?\n/), encodeURIComponent(value), Buffer.from(value).toString('base64')].filter(
        () => value.length >= SHORTEST_SECRET,
      ),
    )
    .filter((value) => value.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  for (const value of new Set(hidden)) setSecret(value);
  return { variables, redact: (text) => hidden.reduce((rest, value) => rest.replaceAll(value, '***'), text) };
}
