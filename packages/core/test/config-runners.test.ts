import { expect, test } from 'vitest';
import { labelsFor, parsePolicy } from '../src/index.ts';

const configWith = (yaml: string) => parsePolicy(`tests: { run: npm test }\n${yaml}`);
const PRODUCTION = 'production: { deploy: ./go, health: ./up, runner: [self-hosted, mac] }';

test('proofs go where agents do, unless they have runners of their own', () => {
  expect(labelsFor(configWith('runners: { agent: nas }'), 'proof')).toEqual(['nas']);
  expect(labelsFor(configWith('runners: { agent: nas, proof: [mac, arm64] }'), 'proof')).toEqual(['mac', 'arm64']);
  expect(labelsFor(configWith('runners: { agent: nas }'), 'deploy')).toEqual([]);
});

test.each([
  ['runners: { agent: nas, control: NAS }', 'runners.control', 'runners.agent'],
  ['runners: { proof: [self-hosted, nas], deploy: [nas, linux] }', 'runners.deploy', 'runners.proof'],
  ['runners: { agent: nas, deploy: self-hosted }', 'runners.deploy', 'runners.agent'],
  [`${PRODUCTION}\nareas: { ios: { paths: ios, runner: Mac } }`, 'production.runner', 'areas.ios.runner'],
])('%s is refused', (yaml, trusted, other) => {
  expect(() => configWith(yaml)).toThrow(new RegExp(`:2: \`${trusted}\`: .*\`${other}\`.*shared: true`));
});

test.each([
  'runners: { agent: [self-hosted, agents], control: [self-hosted, control], deploy: control }',
  'runners: { agent: ubuntu-24.04, control: ubuntu-24.04 }',
  'runners: { agent: self-hosted }',
  'runners: { agent: nas, control: nas, shared: true }',
])('%s is accepted', (yaml) => {
  expect(configWith(yaml).runners.agent).not.toEqual([]);
});
