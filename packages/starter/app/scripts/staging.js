// Staging is a folder on this machine. Each deploy gets its own copy of the app there, which runs for as long as the
// file `current` names it. So nothing is ever stopped by a process id, which might by now be someone else's.
// The database lies beside the copies, and outlives them.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const app = resolve(import.meta.dirname, '..');
const staging = resolve(process.env.STAGING_DIR ?? join(homedir(), '.basket-staging'));
const current = join(staging, 'current');

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

async function deploy() {
  const commit = process.env.SLIPWAY_SHA;
  if (!commit) throw new Error('Set SLIPWAY_SHA to the commit that is being deployed.');
  const env = { STAGING_DIR: staging, DATABASE_FILE: join(staging, 'basket.db'), COMMIT: commit, PORT: '0' };

  // This comes first, so that a migration that fails leaves the old copy running.
  mkdirSync(staging, { recursive: true });
  execFileSync(process.execPath, ['scripts/migrate.js'], { cwd: app, env, stdio: 'inherit' });
  await stop();

  const copy = mkdtempSync(join(staging, 'release-'));
  for (const path of ['package.json', 'public', 'scripts', 'src']) {
    cpSync(join(app, path), join(copy, path), { recursive: true });
  }
  writeFileSync(current, basename(copy));

  const logPath = join(staging, 'server.log');
  const log = openSync(logPath, 'w');
  const server = spawn(process.execPath, ['scripts/staging.js', 'serve', copy], {
    cwd: copy,
    env,
    stdio: ['ignore', log, log],
    detached: true,
  });
  server.unref();
  while (!address()) {
    if (server.exitCode !== null || server.signalCode) throw new Error(`The app did not start:\n${read(logPath)}`);
    await sleep(50);
  }
  console.log(`Deployed ${commit} at ${address()}`);
}

async function serve(copy) {
  setInterval(() => {
    if (currentCopy() !== copy) process.exit();
  }, 100);
  const { server } = await import('../src/server.js');
  if (!server.listening) await once(server, 'listening');
  writeFileSync(join(copy, 'address'), `http://127.0.0.1:${server.address().port}`);
}

async function health() {
  if (!address()) throw new Error(`Nothing is deployed in ${staging}.`);
  const response = await fetch(`${address()}/health`);
  console.log(await response.text());
  if (!response.ok) process.exitCode = 1;
}

async function stop() {
  const [copy, url] = [currentCopy(), address()];
  if (!copy) return;
  rmSync(current);
  for (let tries = 0; url && tries < 100 && (await answers(url)); tries++) await sleep(50);
  rmSync(copy, { recursive: true, force: true });
}

function currentCopy() {
  const name = read(current);
  return name?.startsWith('release-') ? join(staging, name) : undefined;
}

function address() {
  const copy = currentCopy();
  return copy && read(join(copy, 'address'));
}

function answers(url) {
  return fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(1000) }).then(Boolean, () => false);
}

const command = { deploy, health, serve, stop }[process.argv[2]];
try {
  if (!command) throw new Error('Usage: node scripts/staging.js deploy | health | stop');
  await command(process.argv[3]);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
