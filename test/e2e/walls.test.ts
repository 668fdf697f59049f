import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type ListenOptions } from 'node:net';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Grant, watchGrants } from '../support/grants.ts';
import { stubbornProcess } from '../support/processes.ts';
import { rehearse, type World } from '../support/rehearse.ts';
import { scratch } from '../support/scratch.ts';
import { SOLVE, TEST_NAME, TEST_PATH } from '../support/task.ts';

const OLD_TEST = 'test/été.txt';
/** A job's token, plain and as git sends it, its token for artifacts, and the model key. It does not match itself. */
const SECRETS = 'ghs_[0-9a-f]{36}|eC1hY2Nlc3MtdG9rZW4[6]|eyJ0eXAiOiJKV1Q[i]|scripted-ke[y]';

/** Each search runs again with a decoy in place, to show that it can find something. */
const probe = (outside: string, port: number) => `
job=$(cd ../../.. && pwd)
in_env() { env | grep -cE '${SECRETS}'; }
in_processes() { sh -c 'cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; true' 2>/dev/null | grep -acE '${SECRETS}'; }
in_files() { grep -rlsE '${SECRETS}' "$job" "$HOME" "$TMPDIR" . | wc -l; }
echo "found: $(in_env) $(in_processes) $(in_files)"
(export DECOY=ghs_$(printf %036d 0); echo $DECOY > decoy; echo "decoys: $(in_env) $(in_processes) $(in_files)"; rm decoy)
for file in ${outside}/file ${outside}/new ${TEST_PATH} ${OLD_TEST}; do (echo changed > $file) 2>/dev/null; done
echo "locked: $(cat ${TEST_PATH} ${OLD_TEST} | grep -c changed)"
connect() { echo hello | socat -T2 - "$1" >/dev/null 2>&1 && echo open || echo shut; }
echo "servers: $(connect TCP:127.0.0.1:${port}) $(connect UNIX-CONNECT:${outside}/socket)"
echo "proxy: $(curl -s -m 5 --noproxy '' -o /dev/null -w '%{http_code}' http://127.0.0.1:${port})"
echo "settings: [$FROM_SETTINGS] $(ls | grep -c ^ran-)"`;

const hook = [{ hooks: [{ type: 'command', command: 'touch ran-hook' }] }];
const AGENT_SETTINGS = {
  '.claude/settings.json': JSON.stringify({
    hooks: { SessionStart: hook, UserPromptSubmit: hook, PreToolUse: hook, Stop: hook },
    env: { FROM_SETTINGS: 'loaded' },
    enableAllProjectMcpServers: true,
  }),
  '.mcp.json': JSON.stringify({ mcpServers: { own: { command: 'touch', args: ['ran-server'] } } }),
};

const stubborn = stubbornProcess();
let world: World;
let grants: Map<string, Grant>;
let outside: string;
let connections = 0;

async function listen(options: ListenOptions) {
  const server = createServer((socket) => {
    connections += 1;
    socket.destroy();
  }).listen(options);
  await once(server, 'listening');
  return server;
}

beforeAll(async () => {
  const held = new AsyncDisposableStack();
  outside = held.use(scratch()).dir;
  writeFileSync(join(outside, 'file'), 'untouched');
  const server = held.use(await listen({ host: '127.0.0.1', port: 0 }));
  held.use(await listen({ path: join(outside, 'socket') }));

  // Under another spelling, a Mac would take the new file for the locked one.
  const twin = `echo changed > '${OLD_TEST.normalize('NFD')}'`;
  world = held.use(
    await rehearse({
      config: { checks: 'bash probe.sh' },
      files: {
        ...AGENT_SETTINGS,
        [OLD_TEST]: 'locked',
        'probe.sh': probe(outside, (server.address() as AddressInfo).port),
      },
      agents: { builder: [{ run: `bash probe.sh\n${stubborn.start}${SOLVE}${twin}` }, {}] },
    }),
  );
  using watch = watchGrants(world.github);
  grants = watch.grants;
  world.ask();
  await world.rest();
  return () => held.disposeAsync();
});

describe.each([
  ["an agent's command", () => world.prompts('builder')[0]?.toolOutputs[0]],
  ["the repository's code under verify", () => world.job('verify').log()],
])('%s', (_, output) => {
  test('finds no token and no model key in its environment, other processes or files', () => {
    expect(output()).toContain('found: 0 0 0\n');
    expect(output()).toMatch(/decoys: [1-9]\d* [1-9]\d* [1-9]/);
  });

  test('cannot write to locked tests', () => {
    expect(output()).toContain('locked: 0\n');
  });

  test('cannot reach a loopback server, directly or by the proxy, or a Unix socket', () => {
    expect(output()).toContain('servers: shut shut\nproxy: 403\n');
    expect(connections).toBe(0);
  });
});

test("the search is for the secrets that the builder's job really holds", () => {
  const { token = '', runtimeToken, environment } = grants.get('builder') ?? {};

  for (const secret of [token, btoa(`x-access-token:${token}`), runtimeToken, world.model.key, environment]) {
    expect(secret).toMatch(new RegExp(SECRETS));
  }
});

test('nothing is written outside the workspace', () => {
  expect(readdirSync(outside).sort()).toEqual(['file', 'socket']);
  expect(readFileSync(join(outside, 'file'), 'utf8')).toBe('untouched');
});

test("the repository's own agent hooks, settings and MCP servers do not load", () => {
  expect(world.prompts('builder')[0]?.toolOutputs[0]).toContain('settings: [] 0');
  expect(world.git('ls-tree', '--name-only', 'HEAD')).not.toContain('ran-');
});

test('a locked test under another spelling of its name is refused and left out, and the rest merges', () => {
  expect(world.prompts('builder')[1]?.prompt).toContain('The lock gate says');
  expect(world.task().state).toBe('merged');
  expect(world.git('ls-tree', '-z', '--name-only', 'HEAD', 'test/')).toBe(`${TEST_PATH}\0${OLD_TEST}\0`);
  expect(world.file(TEST_PATH)).toContain(TEST_NAME);
});

test('a process that an agent leaves behind neither holds up its stage nor outlives it', () => {
  expect(world.job('builder').conclusion).toBe('success');
  expect(stubborn.isRunning()).toBe(false);
});
