import { expect, test } from 'vitest';
import { eventNames, lastEvent, REPO, setUp } from './harness.ts';

const ISSUE = { ...REPO, issue_number: 1 };

test('a job comments, labels and closes, and none of it starts a workflow', async () => {
  const { github, people, state, api } = await setUp();
  people.openIssue({ title: 'Issue', labels: ['Bug'] });
  const seen = github.events.length;

  const { data: comment } = await api.issues.createComment({ ...ISSUE, body: 'Working' });
  await api.issues.updateComment({ ...REPO, comment_id: comment.id, body: 'Done' });
  const { data: labels } = await api.issues.addLabels({ ...ISSUE, labels: ['bug', 'agent:a/b', 'AGENT:A/B'] });
  await api.issues.removeLabel({ ...ISSUE, name: 'agent:a/b' });
  await expect(api.issues.removeLabel({ ...ISSUE, name: 'agent:a/b' })).rejects.toMatchObject({ status: 404 });
  await api.issues.update({ ...ISSUE, state: 'closed', state_reason: 'not_planned', labels: ['only'] });

  expect(comment.user).toMatchObject({ login: 'github-actions[bot]', type: 'Bot' });
  expect(labels.map(({ name }) => name)).toEqual(['Bug', 'agent:a/b']);
  expect(state.issues[0]).toMatchObject({
    state: 'closed',
    stateReason: 'not_planned',
    labels: ['only'],
    comments: [{ body: 'Done', edits: 1 }],
  });
  expect(eventNames(github, seen)).toEqual([]);
});

test("with tokensStartWorkflows, a job's label fires like a person's", async () => {
  const { github, people, api } = await setUp({ tokensStartWorkflows: true });
  people.openIssue({ title: 'Issue' });
  await api.issues.addLabels({ ...ISSUE, labels: ['agent'] });
  expect(eventNames(github)).toEqual(['issues.opened', 'issues.labeled']);
});

test('sizes are limited in characters, and a refused write changes nothing', async () => {
  const { people, state, api } = await setUp();
  people.openIssue({ title: '🚢'.repeat(256) });
  await api.issues.createComment({ ...ISSUE, body: '🚢'.repeat(65_536) });
  const before = structuredClone(state.issues);

  for (const write of [
    () => api.issues.createComment({ ...ISSUE, body: 'x'.repeat(65_537) }),
    () => api.issues.createComment({ ...ISSUE, body: ' ' }),
    () => api.issues.update({ ...ISSUE, title: 'x'.repeat(257) }),
    () => api.issues.update({ ...ISSUE, title: 'Fine', body: 'x'.repeat(65_537) }),
    () => api.issues.addLabels({ ...ISSUE, labels: ['fine', 'x'.repeat(51)] }),
  ]) {
    await expect(write()).rejects.toMatchObject({ status: 422 });
  }
  expect(() => people.openIssue({ title: 'x'.repeat(257) })).toThrow('too long');
  expect(state.issues).toEqual(before);
});

test.each([
  ['all', ['agent', 'ui']],
  ['last', ['ui']],
  ['none', []],
] as const)('a burst of labels delivers %s of its events, each with all the labels', async (deliver, expected) => {
  const { github, people } = await setUp();
  people.addLabels(people.openIssue({ title: 'Issue' }), ['agent', 'ui'], { deliver, by: 'outsider' });
  const issue = { number: 1, labels: [{ name: 'agent' }, { name: 'ui' }] };
  expect(github.events.slice(1)).toMatchObject(
    expected.map((name) => ({ actor: 'outsider', ref: 'refs/heads/trunk', payload: { label: { name }, issue } })),
  );
});

test("people's actions fire their events, at times that are never the same", async () => {
  const { github, people, state } = await setUp();
  people.openIssue({ title: 'Issue', labels: ['agent'] });
  people.editIssue(1, { body: 'More' });
  people.editComment(people.comment(1, 'Hello'), 'Hello again');
  people.removeLabel(1, 'agent');
  people.closeIssue(1);
  people.reopenIssue(1);
  people.schedule('0 0 * * *');
  github.people.redeliver(lastEvent(github));

  expect(eventNames(github).join(' ')).toBe(
    'issues.opened issues.labeled issues.edited issue_comment.created issue_comment.edited ' +
      'issues.unlabeled issues.closed issues.reopened schedule schedule',
  );
  const [issue] = state.issues;
  const [labelled, ...later] = issue?.timeline.map(({ createdAt }) => createdAt) ?? [];
  const comment = issue?.comments[0];
  const times = [issue?.createdAt, labelled, issue?.editedAt, comment?.createdAt, comment?.editedAt, ...later];
  expect(times).toEqual([...new Set(times)].sort());
  expect(times).toEqual(Array(8).fill(expect.stringMatching(/T\d\d:\d\d:\d\dZ$/)));
});

test('people can do only what their role allows', async () => {
  const { people, state } = await setUp();
  people.add('stranger', { role: 'none' });
  people.openIssue({ title: 'From a form', labels: ['agent'], by: 'stranger' });
  people.editIssue(1, { title: 'My own', by: 'stranger' });

  expect(() => people.addLabels(1, ['bug'], { by: 'stranger' })).toThrow('triage access');
  expect(() => people.editIssue(1, { body: 'Not mine', by: 'outsider' })).toThrow('write access');
  expect(() => people.commit({ files: {}, by: 'outsider' })).toThrow('write access');
  expect(() => people.approveRuns({ by: 'outsider' })).toThrow('write access');
  expect(() => people.comment(1, 'Hello', { by: 'nobody' })).toThrow('no account named "nobody"');
  expect(state.issues[0]).toMatchObject({ title: 'My own', body: '', labels: ['agent'] });
});

test('permission levels hide triage and maintain, and know no bots', async () => {
  const { people, api } = await setUp();
  people.add('keeper', { role: 'maintain' });
  people.add('stranger', { role: 'none' });
  people.add('Copilot', { role: 'write', bot: true });
  const level = async (username: string) =>
    (await api.repos.getCollaboratorPermissionLevel({ ...REPO, username })).data;

  expect(await level('KEEPER')).toMatchObject({ permission: 'write', role_name: 'maintain' });
  expect(await level('outsider')).toMatchObject({ permission: 'read', role_name: 'triage' });
  expect(await level('stranger')).toMatchObject({ permission: 'none' });
  for (const login of ['Copilot', 'github-actions[bot]', 'nobody']) {
    await expect(level(login)).rejects.toMatchObject({ status: 404 });
  }
});
