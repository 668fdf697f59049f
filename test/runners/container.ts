/**
 * Stands in for the NAS's container: a network of its own, joined to a second one that holds GitHub's stand-in and the
 * "LAN". Neither reaches this machine's network. The entry script, the firewall and the change of user are real.
 */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { scratch } from '../support/scratch.ts';

const NAS = join(import.meta.dirname, '../../runners/nas');

export const compose = parse(readFileSync(join(NAS, 'compose.yaml'), 'utf8'), { merge: true });
export const TOKEN = 'github_pat_made_up';
export const UID = 54_321;
export const ADDRESSES = { nas: '192.168.77.1', model: '192.168.77.2', web: '203.0.113.1', production: '203.0.113.2' };

const SERVER = `
  http.createServer(async (request, response) => {
    if (request.method === 'GET') return response.end('reached');
    const body = JSON.parse(Buffer.concat(await request.toArray()));
    fs.appendFileSync(process.argv[1], JSON.stringify({ url: request.url, body }) + '\\n');
    const isKnown = request.headers.authorization === 'Bearer ${TOKEN}';
    response.statusCode = isKnown ? 201 : 401;
    response.end(JSON.stringify(isKnown ? { encoded_jit_config: 'for-one-job' } : { message: 'Bad credentials' }));
  }).listen(80, '0.0.0.0', () => console.log('up'));`;

export function container() {
  const folder = scratch();
  onTestFinished(() => folder[Symbol.dispose]());
  const at = (path: string) => join(folder.dir, path);
  chmodSync(folder.dir, 0o755);
  for (const name of ['work', 'source']) mkdirSync(at(name));
  chownSync(at('work'), UID, UID);
  mkdirSync(at('secret'), { mode: 0o700 });
  writeFileSync(at('secret/token'), `\ufeff${TOKEN}\r\n`);

  /** `job` stands for the runner. The script has only the rights that the compose file gives. */
  async function start(job: string, settings: Record<string, string> = {}, rights = compose.services.agent.cap_add) {
    writeFileSync(at('source/run.sh'), `#!/bin/bash\n${job}\n`, { mode: 0o755 });
    const world = spawn('unshare', ['--net', process.execPath, '-e', SERVER, at('requests')]);
    using _ = { [Symbol.dispose]: () => world.kill() };
    await once(world.stdout, 'data');
    const kept = rights.map((name: string) => `,+${name.toLowerCase()}`).join('');
    const script = [
      `ip link add eth0 type veth peer name lan netns ${world.pid}`,
      ...Object.values(ADDRESSES).map((address) => `nsenter -t ${world.pid} -n ip address add ${address}/24 dev lan`),
      `nsenter -t ${world.pid} -n ip link set lan up`,
      'ip link set lo up; ip address add 192.168.77.9/24 dev eth0; ip link set eth0 up',
      `ip route add default via ${ADDRESSES.nas}`,
      `exec setpriv --bounding-set=-all${kept} --no-new-privs bash "$0"`,
    ];
    const env = {
      PATH: '/usr/sbin:/usr/bin:/sbin:/bin',
      GITHUB_API_URL: `http://${ADDRESSES.web}`,
      JOB_UID: `${UID}`,
      LABELS: compose.services.agent.environment.LABELS,
      REPOSITORY: 'acme/shop',
      RUNNER_SOURCE: at('source'),
      TOKEN_FILE: at('secret/token'),
      WORK: at('work'),
      ...settings,
    };
    const argv = ['--net', 'sh', '-ec', script.join('\n'), join(NAS, 'one-job.sh')];
    const { status, stdout, stderr } = spawnSync('unshare', argv, { cwd: '/', env, encoding: 'utf8' });
    return { status, stdout, stderr };
  }

  const lines = () => (existsSync(at('requests')) ? readFileSync(at('requests'), 'utf8').trim().split('\n') : []);
  return { at, start, requests: () => lines().map((line) => JSON.parse(line)) };
}
