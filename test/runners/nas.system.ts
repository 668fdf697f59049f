import { chmodSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ADDRESSES, compose, container, TOKEN, UID } from './container.ts';

test('the two services share no volume and no network, and only the agents lose any of Docker’s walls', () => {
  const { agent, control } = compose.services;
  const names = ({ volumes, networks }) => [...volumes.map((volume: string) => volume.split(':')[0]), ...networks];
  expect(names(agent).filter((name) => names(control).includes(name))).toEqual([]);
  expect(control.security_opt).toEqual(['no-new-privileges:true']);
  for (const service of [agent, control]) {
    expect(service).toMatchObject({ read_only: true, cap_drop: ['ALL'] });
    expect(service).not.toHaveProperty('privileged');
    expect(service.volumes.join()).not.toMatch(/(^|,)[./]/);
  }
});

// It takes root to make a network and to become another user.
describe.runIf(process.getuid?.() === 0)('the entry script', () => {
  test('gives the job a credential for itself alone, no rights and no token, and bubblewrap still starts', async () => {
    const { start, requests } = container();
    const job = `id -u; grep -E '^Cap(Eff|Bnd)' /proc/self/status; cat "$TOKEN_FILE"; env
      bwrap --unshare-user --unshare-pid --unshare-net --ro-bind / / --dev /dev --proc /proc echo Walled`;
    const { status, stdout, stderr } = await start(job, { REPOSITORY: ' https://github.com/acme/shop.git\r' });

    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(new RegExp(`^${UID}\nCapEff:\t0+\nCapBnd:\t0+\n`));
    expect(stdout).toContain('\nACTIONS_RUNNER_INPUT_JITCONFIG=for-one-job\n');
    expect(stdout).toContain('\nWalled\n');
    expect(stdout).not.toContain(TOKEN);
    expect(stderr).toContain('Permission denied');
    const body = { labels: ['self-hosted', 'linux', 'slipway-agent'], runner_group_id: 1, work_folder: '_work' };
    expect(requests()).toEqual([
      {
        url: '/repos/acme/shop/actions/runners/generate-jitconfig',
        body: { ...body, name: expect.stringMatching(/^slipway-agent-\d+$/) },
      },
    ]);
  });

  test('the next job finds nothing of the last, not even a changed runner', async () => {
    const { start, requests } = container();
    const litter = 'cd; mkdir -p a/b; touch a/b/c ../.hidden ../runner/planted; chmod 0 a/b a ..';
    expect(await start(litter)).toMatchObject({ status: 0 });
    const { stdout } = await start('cd "$WORK"; find . | sort | xargs');
    expect(stdout).toBe('. ./home ./runner ./runner/run.sh\n');
    expect(new Set(requests().map(({ body }) => body.name)).size).toBe(2);
  });

  test('a job reaches the web and what is allowed, but not the LAN or production, and cannot change that', async () => {
    const tries = Object.entries(ADDRESSES).map(([name, to]) => `curl -sm 20 ${to} >/dev/null && echo ${name}`);
    const job = ['nft flush ruleset', ...tries].join('\n');
    const { start } = container();
    const settings = { ALLOW: `10.1.0.0/16, ${ADDRESSES.model}\r`, DENY: ADDRESSES.production };
    expect((await start(job, settings)).stdout).toBe('model\nweb\n');
    expect((await start(job, { ALLOW: '192.168.77.0/24' })).stdout).toBe('nas\nmodel\nweb\nproduction\n');
  });

  test.each([
    [{ REPOSITORY: 'shop' }, 'Set it to owner/name'],
    [{ DENY: 'shop.example' }, "DENY holds 'shop.example'"],
    [{ ALLOW: '10.0.0.1;flush' }, 'List IPv4 addresses'],
    [{ TOKEN_FILE: '/dev/null' }, 'There is no token'],
  ])('%j starts no runner', async (settings, message) => {
    const { start, requests } = container();
    expect(await start('echo Ran', settings)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(requests()).toEqual([]);
  });

  test('nor does a firewall that cannot be set, a token that GitHub refuses, or one that jobs could read', async () => {
    const { at, start } = container();
    const refusal = (message: RegExp) => ({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
    const rights = compose.services.agent.cap_add.filter((name: string) => name !== 'NET_ADMIN');
    expect(await start('echo Ran', {}, rights)).toEqual(refusal(/firewall could not be set/));
    writeFileSync(at('secret/token'), 'expired');
    expect(await start('echo Ran')).toEqual(refusal(/has not expired.*Bad credentials/));
    chmodSync(at('secret'), 0o755);
    expect(await start('echo Ran')).toEqual(refusal(/Jobs could read/));
  });
});
