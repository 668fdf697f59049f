import { deploySummary, SHARED_FILE, SHARED_REF } from '@slipway/core';
import { expect, test } from 'vitest';
import { stage } from '../src/staging.ts';
import { COMMANDS, configFile, siteWith } from './site.ts';

function staging(config: object = { staging: COMMANDS }) {
  const site = siteWith(config);
  function wasHealthy(...healthy: string[]) {
    const blob = site.sh('git hash-object -w --stdin', JSON.stringify({ staging: { healthy, failed: null } }));
    const tree = site.sh('git mktree', `100644 blob ${blob}\t${SHARED_FILE}\n`);
    site.sh(`git update-ref ${SHARED_REF} $(git commit-tree -m shared ${tree})`);
  }
  const deploy = async (sha: string, before?: string) => stage(await site.runner(), { sha, before, env: site.env });
  return { ...site, wasHealthy, deploy };
}

test('the old build answering is not staged: staging goes back to the last healthy commit, and checks it', async () => {
  const { base, commit, deploy, deploys, wasHealthy } = staging();
  const good = commit({ a: '1' });
  expect(await deploy(good, base)).toEqual({ sha: good, answer: good, failure: null, attempted: true, rollback: null });
  wasHealthy(good, base);
  const unstaged = commit({ a: '2' });
  const bad = commit({ broken: '' });

  const result = await deploy(bad, unstaged);
  expect(result).toMatchObject({ answer: good, failure: { why: expect.stringContaining('did not show') } });
  expect(result).toMatchObject({ attempted: true, rollback: { sha: good, answer: good, failure: null } });
  expect(deploys()).toEqual([good, bad, good]);
  expect(deploySummary('staging', result, 0)).toContain(`### Rolled back to \`${good.slice(0, 7)}\``);
});

test('a rollback that health does not show is a failure, in other words', async () => {
  const { commit, deploy } = staging();
  const before = commit({ broken: '' });
  const result = await deploy(commit({ a: '1' }), before);
  expect(result.rollback).toMatchObject({ sha: before, failure: { why: expect.stringContaining('Health did not') } });
  expect(deploySummary('staging', result, 0)).toContain('failed too');
  expect(deploySummary('staging', result, 0)).not.toContain('Rolled back');
});

test("a rollback uses its commit's own commands, in a fresh checkout", async () => {
  const { base, commit, deploy } = staging({
    staging: { ...COMMANDS, deploy: ['test ! -e built', ...COMMANDS.deploy] },
  });
  const bad = commit(configFile({ staging: { deploy: 'touch built; false', health: 'false' } }));
  expect((await deploy(bad, base)).rollback).toEqual({ sha: base, answer: base, failure: null });
});

test.each([
  ['no staging block', {}],
  ['a config that cannot be read', { stagin: {} }],
])("a rollback to a commit with %s uses the failed commit's commands", async (_, config) => {
  const { base, commit, deploy } = staging(config);
  const bad = commit(
    configFile({ staging: { ...COMMANDS, deploy: ['test ! -e broken', ...COMMANDS.deploy] } }),
    'touch broken',
  );
  expect((await deploy(bad, base)).rollback).toEqual({ sha: base, answer: base, failure: null });
});

test('a rollback that cannot even begin is reported with the failure that called for it', async () => {
  const { base, commit, runner } = staging({ staging: { ...COMMANDS, deploy: 'rm -r "$SCRATCH"; false' } });
  const job = await runner();
  expect(await stage(job, { sha: commit({ a: '1' }), before: base, env: `SCRATCH=${job.scratch}` })).toMatchObject({
    failure: { why: expect.stringContaining('The command') },
    rollback: { sha: base, failure: { why: expect.stringContaining('ENOENT') } },
  });
});

test('there is no rollback to the same commit, or to none', async () => {
  const { base, deploy, wasHealthy } = staging({ staging: { ...COMMANDS, deploy: 'false' } });
  expect(await deploy(base)).toMatchObject({ attempted: true, rollback: null });
  wasHealthy(base);
  expect(await deploy(base)).toMatchObject({ attempted: true, rollback: null });
});

test('an old run that is run again does not take staging backwards', async () => {
  const { base, advance, deploy, deploys, wasHealthy } = staging();
  wasHealthy(advance(3), base);
  expect(await deploy(base)).toMatchObject({ attempted: false, failure: { why: expect.stringContaining('newer') } });
  expect(deploys()).toEqual([]);
});

test('no command runs on a runner that lacks a tool of the config', async () => {
  const { base, deploy, deploys } = staging({ staging: COMMANDS, tools: { node: 4 } });
  await expect(deploy(base)).rejects.toThrow('The config asks for node 4');
  expect(deploys()).toEqual([]);
});
