import { describe, expect, test } from 'vitest';
import { bench, STAGING } from './bench.ts';

const ONCE = { times: 1 };
const THEIRS = { 'src/theirs.txt': 'theirs\n' };

describe("a person's commit on the branch", () => {
  test('voids the approval, is kept, and merges once it is verified and reviewed too', async () => {
    const hub = await bench();
    await hub.propose();
    const theirs = hub.people.commit({ branch: hub.task().branch, files: THEIRS });
    await hub.ship();

    expect(hub.statuses('pulls/merge')).toEqual([]);
    expect(await hub.work()).toEqual(['verify', 'reviewer']);
    expect(hub.git('merge-base', theirs, hub.pull().head.sha)).toBe(theirs);

    await hub.ship();
    expect(hub.file('src/theirs.txt')).toBe('theirs\n');
  });

  test('makes GitHub refuse the merge, if it comes after the last look', async () => {
    const hub = await bench();
    await hub.propose();
    hub.intercept('pulls/merge', () => hub.people.commit({ branch: hub.task().branch, files: THEIRS }), ONCE);
    await hub.ship();

    expect(hub.statuses('pulls/merge')).toEqual([409]);
    expect(hub.dispatched.at(-1)).toBe('task 1');
    expect(await hub.work()).toEqual(['verify', 'reviewer']);
    expect(hub.notices()).toEqual([]);
  });

  test('pitfall 25: is not overwritten, if it comes just before a push', async () => {
    const hub = await bench();
    await hub.propose();
    const { branch } = hub.task();
    hub.people.commit({ files: { 'other.txt': 'other\n' } });
    await hub.ship();
    const run = await hub.claim();
    // The first push saves the results, and the second is the branch's.
    const stop = hub.intercept('git/push', () => {
      if (hub.task().state !== 'in-review') return;
      hub.people.commit({ branch, files: THEIRS });
      stop();
    });
    await run.publish();

    expect(hub.file('src/theirs.txt', branch)).toBe('theirs\n');
    expect(await hub.work()).toEqual(['verify', 'reviewer']);
    expect(hub.file('src/theirs.txt', branch)).toBe('theirs\n');
  });
});

describe('a new commit on the default branch', () => {
  test('that comes while the checks are read has the work verified again, and not reviewed again', async () => {
    const hub = await bench();
    await hub.propose();
    hub.intercept('checks/list-for-ref', () => hub.people.commit({ files: THEIRS }), ONCE);
    await hub.ship();

    expect(hub.statuses('pulls/merge')).toEqual([]);
    expect(await hub.work()).toEqual(['verify']);
    await hub.ship();
    expect(hub.task().merge).toMatchObject({ sha: hub.tip(), verified: true });
  });

  test('that slips in at the merge keeps it off staging until it is verified', async () => {
    const hub = await bench({ config: STAGING });
    await hub.propose();
    hub.intercept('pulls/merge', () => hub.people.commit({ files: THEIRS }), ONCE);

    expect((await hub.ship()).deploy).toBeNull();
    expect(await hub.work(1, { verify: 'fails' })).toEqual(['verify']);
    expect(hub.notice()).toContain('it was not staged');
    expect((await hub.ship()).deploy).toBeNull();

    hub.relabel();
    await hub.work();
    expect((await hub.ship()).deploy).toMatchObject({ issue: 1, sha: hub.tip() });
  });

  test('that conflicts with the work goes back to the builder, and then to a person if git cannot mark it', async () => {
    const hub = await bench();
    await hub.propose();
    hub.people.commit({ files: { 'src/1.txt': 'otherwise\n' } });
    await hub.ship();

    expect(hub.task().mend).toMatchObject({ cause: 'conflict', why: expect.stringContaining('`src/1.txt`') });
    expect(await hub.work(1, { files: { 'src/1.txt': 'both\n' } })).toEqual(['builder', 'verify', 'reviewer']);
    hub.people.commit({ files: { 'src/1.txt': 'a\0picture' } });
    await hub.ship();

    expect(hub.notices()).toEqual([expect.stringContaining('conflicts with the default branch in `src/1.txt`')]);
    expect(hub.pull().merged).toBeNull();
  });
});

describe('a person who', () => {
  test('merges a held change has the issue closed, the branch deleted and the merge staged', async () => {
    const hub = await bench({ config: STAGING });
    await hub.propose({ files: { 'deploy.sh': 'true\n' } });
    expect(hub.task().hold?.reason).toBe('rule-change');
    const sha = hub.people.mergePull(hub.pull().number, { method: 'merge' });

    expect((await hub.ship()).deploy).toMatchObject({ issue: 1, sha });
    expect(hub.issue()).toMatchObject({ state: 'closed', labels: ['agent', 'agent:merged'] });
    expect(hub.refs()).toEqual(['refs/heads/trunk', 'refs/slipway/repo', 'refs/slipway/tasks/1']);
  });

  test('closes the pull request pauses the task, and gets a new one by labelling again', async () => {
    const hub = await bench();
    await hub.propose();
    hub.people.closePull(2);
    await hub.ship();
    expect(hub.task().state).toBe('paused');

    hub.relabel();
    await hub.claim();
    await hub.ship();
    expect(hub.state.pulls).toMatchObject([{ merged: null }, { merged: { sha: hub.tip() } }]);
  });
});

describe('of two tasks in line', () => {
  test('the second is verified on top of the first, and merges once that is staged', async () => {
    const hub = await bench({ config: STAGING });
    const [first, second] = [await hub.propose(), await hub.propose()];

    expect((await hub.ship()).deploy).toMatchObject({ issue: first, sha: hub.tip() });
    expect(await hub.work(second)).toEqual(['verify']);
    expect((await hub.ship()).deploy?.issue).toBe(first);
    hub.dispatched.length = 0;
    await hub.record(first, { sha: hub.tip(), answer: hub.tip(), failure: null });
    expect(hub.dispatched).toEqual(['ship']);

    expect((await hub.ship()).deploy).toMatchObject({ issue: second, sha: hub.tip() });
    expect(hub.git('diff', '--name-only', 'HEAD^', 'HEAD')).toBe(`src/${second}.txt\ntest/${second}.txt`);
  });

  test('pitfall 39: one whose check never ends is reported, and does not hold up the other', async () => {
    const hub = await bench({ config: { merge: { timeout: '0.001s' } } });
    const [first, second] = [await hub.propose(), await hub.propose()];
    hub.people.postCheckRun({ ref: hub.task(first).branch, name: 'endless' });
    await hub.ship();

    expect(hub.notices(first)).toEqual([expect.stringMatching(/have not ended.*`endless`/)]);
    expect(hub.pull(second).merged).not.toBeNull();
  });
});
