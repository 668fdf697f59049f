/** Things outside the sandbox, and a script in the repository that tries to reach them from inside. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type ListenOptions } from 'node:net';
import { join } from 'node:path';
import { scratch } from './scratch.ts';
import { TEST_PATH } from './task.ts';

export const OLD_FIXTURE = 'test/été.txt';
/** A job's token, plain and as git sends it, its token for artifacts, and the model key. It does not match itself. */
export const SECRETS = 'ghs_[0-9a-f]{36}|eC1hY2Nlc3MtdG9rZW4[6]|eyJ0eXAiOiJKV1Q[i]|scripted-ke[y]';

/** Each search runs again with a decoy in place, to show that it can find something. */
const probe = (outside: string, port: number) => `
job=$(cd ../../.. && pwd)
in_env() { env | grep -cE '${SECRETS}'; }
in_processes() { sh -c 'cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; true' 2>/dev/null | grep -acE '${SECRETS}'; }
in_files() { grep -rlsE '${SECRETS}' "$job" "$HOME" "$TMPDIR" . | wc -l; }
echo "found: $(in_env) $(in_processes) $(in_files)"
(export DECOY=ghs_$(printf %036d 0); echo $DECOY > decoy; echo "decoys: $(in_env) $(in_processes) $(in_files)"; rm decoy)
for file in ${outside}/file ${outside}/new ${TEST_PATH} ${OLD_FIXTURE}; do (echo changed > $file) 2>/dev/null; done
echo "locked: $(grep -c changed ${TEST_PATH}) $(grep -c changed ${OLD_FIXTURE})"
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

export async function outsideWorld() {
  const held = new AsyncDisposableStack();
  const { dir } = held.use(scratch());
  writeFileSync(join(dir, 'file'), 'untouched');
  let connections = 0;

  async function listen(options: ListenOptions) {
    const server = createServer((socket) => {
      connections += 1;
      socket.destroy();
    }).listen(options);
    await once(server, 'listening');
    return held.use(server);
  }
  const { port } = (await listen({ host: '127.0.0.1', port: 0 })).address() as AddressInfo;
  await listen({ path: join(dir, 'socket') });

  return {
    dir,
    /** For the repository. */
    files: { ...AGENT_SETTINGS, [OLD_FIXTURE]: 'locked', 'probe.sh': probe(dir, port) },
    connections: () => connections,
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
