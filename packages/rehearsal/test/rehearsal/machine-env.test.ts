import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { machineEnv } from '../../src/rehearsal/machine-env.ts';

test('jobs get the locale, certificates and registry, and no key or trace of `npm run`', () => {
  const kept = { LANG: 'sv_SE.UTF-8', LC_ALL: 'C', NODE_EXTRA_CA_CERTS: '/ca.pem', npm_config_cafile: '/ca.pem' };
  const env = {
    ...kept,
    PATH: '/slipway/node_modules/.bin:/npm/run-script/lib/node-gyp-bin:/opt/go/bin:/usr/bin',
    HOME: '/home/user',
    ANTHROPIC_API_KEY: 'secret',
    GITHUB_TOKEN: 'secret',
    SSH_AUTH_SOCK: '/agent.sock',
    npm_config_registry: 'https://user:secret@registry.example.test/npm/?token=secret',
    'npm_config_//registry.example.test/:_authToken': 'secret',
    npm_config_loglevel: 'silent',
    npm_config_local_prefix: '/slipway',
  };
  expect(machineEnv(env)).toEqual({
    ...kept,
    PATH: '/opt/go/bin:/usr/bin',
    RUSTUP_HOME: '/home/user/.rustup',
    npm_config_registry: 'https://registry.example.test/npm/',
  });
});

test('a name that only resembles an inherited one does not pass', async () => {
  const known = fc.constantFrom('LANG', 'LC_ALL', 'SSL_CERT_FILE', 'npm_config_registry', 'npm_config_cafile');
  await fc.assert(
    fc.property(known, fc.stringMatching(/^[A-Z]{1,8}$/), (name, word) => {
      const env = { [`${name}_${word}`]: 'https://example.test', [`${word}_${name}`]: 'https://example.test' };
      expect(Object.keys(machineEnv(env))).toEqual(['PATH']);
    }),
    { seed: 1 },
  );
});
