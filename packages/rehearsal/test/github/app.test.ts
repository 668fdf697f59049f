import { generateKeyPairSync, sign } from 'node:crypto';
import { expect, test } from 'vitest';
import { CI, clientFor, commit, eventNames, git, lastEvent, REPO, setUp } from './harness.ts';

const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });
const keys = newKeys();

function jwt(claims = {}, key = keys.privateKey) {
  const now = Math.floor(Date.now() / 1000);
  const parts = [{ alg: 'RS256' }, { iss: 7, iat: now - 60, exp: now + 540, ...claims }];
  const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${text}.${sign('sha256', Buffer.from(text), key).toString('base64url')}`;
}

async function withApp(permissions) {
  const world = await setUp();
  world.people.installApp({ id: 7, publicKey: keys.publicKey.export({ type: 'spki', format: 'pem' }), permissions });
  const { apps } = clientFor(world.github, jwt()).api;
  const installation_id = (await apps.getRepoInstallation(REPO)).data.id;
  async function mint(limits = {}) {
    const { data } = await apps.createInstallationAccessToken({ installation_id, ...limits });
    return clientFor(world.github, data.token);
  }
  return { ...world, mint };
}

test('only a fresh JWT of the App gets a token, with no more than it was granted, for an hour', async () => {
  const { github, job, mint } = await withApp({ contents: 'read', issues: 'write' });
  for (const token of [
    job.token,
    jwt({}, newKeys().privateKey),
    jwt({ iss: 8 }),
    jwt({ exp: 1 }),
    jwt({ exp: 2 ** 32 }),
  ]) {
    await expect(clientFor(github, token).api.apps.getRepoInstallation(REPO)).rejects.toMatchObject({ status: 401 });
  }
  await expect(clientFor(github, jwt()).api.repos.get(REPO)).rejects.toMatchObject({ status: 401 });
  await expect(mint({ permissions: { contents: 'write' } })).rejects.toMatchObject({ status: 422 });
  await expect(mint({ repositories: ['other'] })).rejects.toMatchObject({ status: 422 });

  const { api } = await mint({ repositories: ['app'], permissions: { issues: 'read' } });
  await expect(api.repos.getBranch({ ...REPO, branch: 'trunk' })).rejects.toMatchObject({ status: 403 });
  github.advanceClock(59);
  expect((await api.repos.get(REPO)).headers['x-ratelimit-limit']).toBe('5000');
  github.advanceClock(1);
  await expect(api.repos.get(REPO)).rejects.toMatchObject({ status: 401 });

  const [revoked, expired] = [await mint(), await mint()];
  await revoked.api.apps.revokeInstallationAccessToken();
  await expect(revoked.api.repos.get(REPO)).rejects.toMatchObject({ status: 401 });
  await expired.api.repos.get(REPO);
  github.expireAppTokens();
  await expect(expired.api.repos.get(REPO)).rejects.toMatchObject({ status: 401 });
});

test('what the App does starts workflows unheld, and with leave it pushes workflow files', async () => {
  const { github, mint } = await withApp({ contents: 'write', pull_requests: 'write', workflows: 'write' });
  const weak = await (await mint({ permissions: { contents: 'write' } })).clone();
  await commit(weak, { [CI.path]: 'on: pull_request\n' });
  await expect(git(weak, 'push', 'origin', 'HEAD:refs/heads/work')).rejects.toThrow('`workflows` permission');

  const app = await mint();
  const clone = await app.clone();
  await commit(clone, { [CI.path]: 'on: pull_request\n' });
  await git(clone, 'push', 'origin', 'HEAD:refs/heads/work');
  const { data } = await app.api.pulls.create({ ...REPO, head: 'work', base: 'trunk', title: 'Work' });
  expect([data.user.login, ...eventNames(github)]).toEqual(['slipway[bot]', 'push', 'pull_request.opened']);
  expect(github.createRun(CI, lastEvent(github)).held).toBe(false);
});
