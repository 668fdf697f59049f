import { describe, expect, test } from 'vitest';
import { bench } from './bench.ts';

describe('who may start a task', () => {
  test('permission decides, not association, and a refusal writes nothing', async () => {
    const hub = await bench();
    hub.people.add('member', { role: 'triage', association: 'MEMBER' });
    hub.people.add('contributor', { role: 'write', association: 'CONTRIBUTOR' });
    for (const by of ['member', 'contributor']) hub.people.openIssue({ title: 'Ask', labels: ['agent'], by });

    expect((await hub.claim(1)).won).toBe(false);
    expect(hub.log()).toContain('member added the `agent` label, but has no write access');
    expect(hub.issue(1)).toMatchObject({ comments: [], labels: ['agent'] });
    expect((await hub.claim(2)).won).toBe(true);
  });

  test('a bot must be listed, and an account that GitHub cannot find is refused cleanly', async () => {
    const hub = await bench({ config: { bots: 'copilot' } });
    for (const by of ['Copilot', 'other[bot]']) hub.people.add(by, { role: 'none', bot: true });
    for (const by of ['Copilot', 'other[bot]', 'maintainer'])
      hub.people.openIssue({ title: by, labels: ['agent'], by });
    hub.intercept('repos/get-collaborator-permission-level', () => ({ status: 404 }));

    expect((await hub.claim(1)).won).toBe(true);
    expect((await hub.claim(2)).won).toBe(false);
    expect(hub.log()).toContain('list it under `bots`');
    expect((await hub.claim(3)).won).toBe(false);
  });

  test("a writer's comments are found past the first page, and an edit after the labelling is not taken", async () => {
    const hub = await bench();
    hub.people.openIssue({ title: 'Ask', body: 'Agreed' });
    for (let count = 0; count < 100; count += 1) hub.people.comment(1, 'Noise', { by: 'outsider' });
    hub.people.comment(1, 'A detail');
    hub.people.addLabels(1, ['agent']);
    hub.people.editIssue(1, { body: 'Changed' });

    expect((await hub.claim()).won).toBe(false);
    expect(hub.notice()).toContain('edited after it was labelled');

    hub.relabel();
    await hub.claim();
    expect(hub.task().ask).toEqual({
      title: 'Ask',
      body: 'Changed',
      comments: [{ author: 'maintainer', body: 'A detail' }],
    });
  });
});

describe('a claim', () => {
  test('goes to one of several runs that race for it', async () => {
    const hub = await bench();
    hub.ask();

    const runs = [await hub.queueClaim(), await hub.queueClaim(), await hub.queueClaim()];
    const claims = await Promise.all(runs.map((claim) => claim()));

    expect(claims.filter(({ won }) => won)).toHaveLength(1);
    expect(hub.comments()).toHaveLength(1);
  });

  test('is left alone while its run lives, and counts for nothing once another run has taken over', async () => {
    const hub = await bench();
    hub.ask();
    const first = await hub.claim();

    await hub.ship();
    expect((await hub.claim()).won).toBe(false);
    expect(hub.dispatched).toEqual([]);

    first.die();
    await hub.ship();
    expect(hub.dispatched).toEqual(['task 1']);
    expect((await hub.claim()).won).toBe(true);
    await first.publish();
    expect(hub.task()).toMatchObject({ state: 'working', brief: null, claim: expect.anything() });
  });

  test('goes to a person after three runs in a row have died, and is not taken up again', async () => {
    const hub = await bench();
    hub.ask();
    (await hub.claim()).die();
    await (await hub.claim()).publish({}, 'crashed');
    (await hub.claim()).die();
    await hub.ship();

    expect(hub.notices()).toEqual([expect.stringContaining('3 runs in a row died')]);
    expect((await hub.claim()).won).toBe(false);
    expect(hub.dispatched).toEqual(['task 1']);
  });
});

test('taking the label off during a run keeps its work unpushed, and putting it back goes on from there', async () => {
  const hub = await bench();
  hub.ask();
  const run = await hub.claim();
  hub.people.removeLabel(1, 'agent');
  await run.publish({ until: 'builder' });

  expect(hub.issue().labels).toEqual(['agent:paused']);
  expect(hub.dispatched).toEqual([]);

  hub.people.commit({ files: { 'other.txt': 'other\n' } });
  hub.people.addLabels(1, ['agent']);
  expect(await hub.work()).toEqual(['verify', 'reviewer']);
  expect(hub.git('diff', '--name-only', hub.tip(), hub.pull().head.sha)).toBe('src/1.txt\ntest/1.txt');
});
