import { CONFIG_PATH } from '@slipway/core';
import { afterEach, expect, test, vi } from 'vitest';
import { main as triage } from '../../../actions/triage/src/main.ts';
import { configText } from '../../../test/support/repository.ts';
import { pathWith } from '../../workspace/test/machine/runner.ts';
import { folderWith } from '../../workspace/test/sandbox/fixtures.ts';
import { openRunner } from '../src/index.ts';
import { bench } from './bench.ts';

const PROGRAMS = ['git', 'tar', 'bwrap', 'socat', 'rg', 'which'];

afterEach(() => vi.unstubAllEnvs());

function ownMachine(marks: Record<string, string> = {}) {
  vi.stubEnv('RUNNER_ENVIRONMENT', 'self-hosted');
  vi.stubEnv('SLIPWAY_MARKS', folderWith(marks));
}

/** Runs triage on a machine whose npm installs nothing, and returns the summary of the result that it handed on. */
async function failedTriage(config: object, marks: Record<string, string> = {}) {
  const hub = await bench({ config });
  hub.ask();
  const run = await hub.claim();
  // A loopback port that nothing can listen on: no test here gets as far as a model.
  vi.stubEnv('INPUT_MODEL-KEY', 'made-up');
  vi.stubEnv('INPUT_MODEL-URL', 'http://127.0.0.1:0');
  for (const name of ['TMPDIR', 'npm_config_cache']) vi.stubEnv(name, process.env[name]);
  return run.runAction(async () => {
    ownMachine(marks);
    vi.stubEnv('PATH', pathWith(PROGRAMS, { npm: 'echo installed successfully' }));
    await expect(triage()).rejects.toThrow();
  });
}

test("control and deploy jobs stay off an agents' machine until the default branch's config shares it", async () => {
  const hub = await bench();
  hub.ask();
  ownMachine({ agents: '' });
  await expect(hub.claim()).rejects.toThrow('This machine has run agent or proof jobs');
  await expect(openRunner('deploy')).rejects.toThrow('This machine has run agent or proof jobs');
  expect(hub.refs()).toEqual(['refs/heads/trunk']);

  hub.people.commit({ files: { [CONFIG_PATH]: 'runners: { shared: true }\nmisspelt: 1' } });
  await expect(hub.claim()).rejects.toThrow('Unknown key `misspelt`');
  hub.people.commit({ files: { [CONFIG_PATH]: configText({ runners: { shared: true } }) } });
  expect(await hub.claim()).toMatchObject({ won: true });

  hub.people.commit({ files: { [CONFIG_PATH]: 'misspelt: 1' } });
  await expect(openRunner('control')).resolves.toBeDefined();
  hub.people.commit({ files: { [CONFIG_PATH]: configText({}) } });
  await expect(openRunner('control')).rejects.toThrow('This machine has run agent or proof jobs');
});

test('a stage hands all that its preflight found to a person', async () => {
  const summary = await failedTriage({ tools: { node: 4 } }, { control: '' });
  expect(summary).toMatch(/asks for node 4[\s\S]*has run control or deploy jobs/);
});

test('pitfall 33: an installer that succeeds and installs nothing is named before any model is asked', async () => {
  const summary = await failedTriage({});
  expect(summary).toContain('npm reported success but left no file');
  expect(summary).toContain('| 0 | 0 | $0.00 |');
});
