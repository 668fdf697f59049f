import { describe, expect, test } from 'vitest';
import { CONFIG_PATH, configText } from '../../../test/support/repository.ts';
import { type Bench, bench } from './bench.ts';

const JOBS = 'jobs: { test: { runs-on: ubuntu-latest } }';

async function merges(hub: Bench) {
  expect((await hub.ship()).failed).toEqual([]);
  return hub.pull().merged !== null;
}

describe('the merge waits', () => {
  test('for each check that the config, protection or a ruleset names, though it has not begun', async () => {
    const hub = await bench({ config: { merge: { checks: 'named' } } });
    await hub.propose();
    const ref = hub.task().branch;
    expect(await merges(hub)).toBe(false);
    hub.people.postStatus({ ref, context: 'named', state: 'success' });

    for (const through of ['protection', 'ruleset'] as const) {
      hub.people.requireChecks([through], { through });
      expect(await merges(hub)).toBe(false);
      hub.people.postCheckRun({ ref, name: through, conclusion: 'success' });
    }

    expect(await merges(hub)).toBe(true);
    expect(hub.statuses('pulls/merge')).toEqual([200]);
    expect(hub.notices()).toEqual([]);
  });

  test('for a workflow that is due, and judges it by its newest run, but not for one whose paths do not match', async () => {
    const ci = { path: '.github/workflows/ci.yml', name: 'CI' };
    const docs = 'on: { pull_request: { paths: [docs/**] } }';
    const hub = await bench({
      files: { [ci.path]: `on: [pull_request]\n${JOBS}`, '.github/workflows/docs.yml': docs },
    });
    await hub.propose();
    expect(await merges(hub)).toBe(false);

    const older = hub.startRun(ci, hub.pull().head.sha, 'pull_request');
    older.startJob('test', {}).finish('cancelled');
    older.finish('cancelled');
    const newer = hub.startRun(ci, hub.pull().head.sha, 'pull_request');
    newer.startJob('build', {}).finish('success');
    expect(await merges(hub)).toBe(false);

    newer.finish('success');
    expect(await merges(hub)).toBe(true);
    // Only the first look found a due workflow without a run.
    expect(hub.statuses('actions/list-repo-workflows')).toEqual([200]);
    expect(hub.notices()).toEqual([]);
  });

  test("for a status that nothing requires, on any page, but not for Slipway's own jobs", async () => {
    const hub = await bench();
    await hub.propose();
    const ref = hub.pull().head.sha;
    hub.startRun(undefined, ref).startJob('merge-bot', {});
    for (let count = 0; count <= 100; count += 1) {
      hub.people.postStatus({ ref, context: `s${count}`, state: count % 100 === 0 ? 'error' : 'success' });
    }

    expect(await merges(hub)).toBe(false);
    expect(hub.task().mend?.why).toMatch(/`s(0|100)`.* `s(0|100)`/);
    await hub.work();

    hub.people.postStatus({ ref, context: 's0', state: 'success' });
    hub.people.postStatus({ ref, context: 's100', state: 'pending' });
    expect(await merges(hub)).toBe(false);

    hub.people.postStatus({ ref, context: 's100', state: 'success' });
    expect(await merges(hub)).toBe(true);
  });

  test('for a workflow that has not begun, unless it is disabled', async () => {
    const hub = await bench({
      files: Object.fromEntries(
        ['a', 'b'].map((name) => [`.github/workflows/${name}.yml`, `on: pull_request\n${JOBS}`]),
      ),
    });
    await hub.propose();
    hub.people.disableWorkflow('a.yml');
    expect(await merges(hub)).toBe(false);

    hub.people.disableWorkflow('b.yml');
    expect(await merges(hub)).toBe(true);
  });

  test('while a writer requests changes, though no review is required and another approves', async () => {
    const hub = await bench();
    await hub.propose();
    hub.people.add('second', { role: 'write' });
    for (const by of ['maintainer', 'outsider']) hub.people.review(2, 'REQUEST_CHANGES', { by, body: 'Not so.' });
    hub.people.review(2, 'COMMENT', { body: 'As I said.' });
    hub.people.review(2, 'APPROVE', { by: 'second' });
    await hub.ship();
    expect(await hub.work()).toEqual(['triage']);
    expect(await merges(hub)).toBe(false);
    expect(hub.notice()).toContain('requested changes');

    hub.people.review(2, 'APPROVE');
    expect(await merges(hub)).toBe(true);
  });

  test('for a person, if a required check was skipped, which GitHub would let through', async () => {
    const hub = await bench();
    hub.people.requireChecks(['test']);
    await hub.propose();
    hub.people.postCheckRun({ ref: hub.task().branch, name: 'test', conclusion: 'skipped' });

    expect(await merges(hub)).toBe(false);
    expect(await merges(hub)).toBe(false);
    expect(hub.notices()).toEqual([expect.stringContaining('were skipped: `test`')]);
  });

  test('if the checks cannot be read, and while the config is bad', async () => {
    const hub = await bench();
    await hub.propose();
    hub.intercept('checks/list-for-ref', () => ({ status: 403 }), { times: 1 });
    expect((await hub.ship()).failed).toEqual([1]);

    hub.people.commit({ files: { [CONFIG_PATH]: 'tests: [' } });
    expect(await merges(hub)).toBe(false);
  });
});

describe('a change is held for a person', () => {
  test('if the last of 301 files is a rule file with an odd name', async () => {
    const hub = await bench({ config: { rules: 'z/**' } });
    const many = Array.from({ length: 300 }, (_, index) => [`src/${index}.txt`, 'text\n']);
    await hub.propose({ files: { ...Object.fromEntries(many), 'z/été"\n::error::forged': 'text\n' } });

    expect(await merges(hub)).toBe(false);
    expect(hub.task().hold).toMatchObject({ reason: 'rule-change', message: expect.stringContaining('z/été') });
    expect(hub.log()).not.toMatch(/^\s*::error::forged/m);
  });

  test('if it is over the size limit, with the size, the limit and the setting, until the limit is raised', async () => {
    const hub = await bench({ config: { merge: { maxSize: '1KB' } } });
    await hub.propose({ files: { 'src/big.txt': 'line\n'.repeat(500) } });

    expect(await merges(hub)).toBe(false);
    expect(hub.notice()).toMatch(/is 3[.\d]* ?kB, over the limit of 1 ?kB \(`merge\.maxSize`\)[\s\S]*is in #2/i);

    hub.people.commit({ files: { [CONFIG_PATH]: configText() } });
    hub.relabel();
    await hub.claim();
    await hub.ship();
    expect(await hub.work()).toEqual(['verify']);
    expect(await merges(hub)).toBe(true);
  });

  test('if the default branch has since made one of its files a rule file', async () => {
    const hub = await bench();
    await hub.propose();
    hub.people.commit({ files: { [CONFIG_PATH]: configText({ rules: 'src/**' }) } });

    expect(await merges(hub)).toBe(false);
    expect(hub.task().hold?.reason).toBe('rule-change');
  });
});
