import { expect, test } from 'vitest';
import { clientFor, eventNames, lastEvent, REPO, setUp } from './harness.ts';

test("a repository dispatch starts workflows even from a job's token, within GitHub's limits", async () => {
  const { github, api } = await setUp();
  const send = (event_type: string, client_payload: Record<string, unknown>) =>
    api.repos.createDispatchEvent({ ...REPO, event_type, client_payload });

  await send('news', { issue: 1 });
  expect(lastEvent(github)).toMatchObject({
    name: 'repository_dispatch',
    ref: 'refs/heads/trunk',
    payload: { action: 'news', client_payload: { issue: 1 } },
  });
  await expect(send('news', { text: 'é'.repeat(33_000) })).rejects.toThrow('too large');
  await expect(send('news', { ...Array(11).fill(0) })).rejects.toThrow('10 properties');
  expect(() => github.people.dispatchEvent('n'.repeat(101))).toThrow('100 characters');
  expect(eventNames(github)).toEqual(['repository_dispatch.news']);
});

test("a person's token acts as them, and does no more than they may", async () => {
  const { github, people, state } = await setUp();
  people.add('passer-by', { role: 'none' });
  const as = (options: Parameters<typeof people.token>[0]) => clientFor(github, people.token(options)).api;
  const [maintainer, outsider] = [as({}), as({ by: 'outsider' })];
  const issue = { ...REPO, title: 'Add codes', labels: ['agent'] };
  const dispatch = { ...REPO, event_type: 'news' };

  await maintainer.issues.create(issue);
  expect(lastEvent(github)).toMatchObject({ actor: 'maintainer', payload: { action: 'labeled' } });
  await outsider.issues.create(issue);
  expect(state.issues).toMatchObject([{ labels: ['agent'] }, { author: 'outsider', labels: [] }]);

  for (const [request, status] of [
    [() => outsider.repos.createDispatchEvent(dispatch), 403],
    [() => outsider.issues.update({ ...REPO, issue_number: 1, body: 'Mine' }), 403],
    [() => as({ permissions: { issues: 'write' } }).repos.createDispatchEvent(dispatch), 403],
    [() => as({ by: 'passer-by' }).repos.get(REPO), 404],
  ] as const) {
    await expect(request()).rejects.toMatchObject({ status });
  }
  people.add('maintainer', { role: 'read' });
  await expect(maintainer.repos.createDispatchEvent(dispatch)).rejects.toMatchObject({ status: 403 });
});
