import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Visit } from '../http.ts';
import { type Caller, may } from '../jobs.ts';
import { branchMoved } from '../model/branches.ts';
import { demandsAnything, rulesFor } from '../model/rules.ts';
import type { Fault } from '../types.ts';
import type { World } from '../world.ts';
import { runBackend } from './backend.ts';

const ROUTE = /^\/([^/]+)\/([^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

/** Git's smart HTTP protocol, for a private repository. */
export async function serveGit(world: World, visit: Visit): Promise<void> {
  const [, owner, name, endpoint = ''] = ROUTE.exec(visit.url.pathname) ?? [];
  const service = endpoint === 'info/refs' ? visit.url.searchParams.getAll('service').join() : endpoint;
  const known = world.isRepository(owner, name) && /^git-(upload|receive)-pack$/.test(service);
  const caller = world.caller(visit.request.headers.authorization);
  const fault = known
    ? await findFault(world, visit, service, caller)
    : { status: 404, message: 'Repository not found.' };
  if (fault) {
    visit.response.writeHead(fault.status, { 'content-type': 'text/plain', ...fault.headers }).end(fault.message);
    return;
  }

  const { dir, defaultBranch } = world.git;
  const movedRefsFile = join(dir, `moved-${randomUUID()}`);
  await runBackend(visit, {
    GIT_PROJECT_ROOT: dir,
    PATH_INFO: `/${endpoint}`,
    PROTECTED_REF: demandsAnything(rulesFor(world, defaultBranch)) ? `refs/heads/${defaultBranch}` : '',
    MAY_WRITE_WORKFLOWS: caller && may(caller, 'workflows:write') ? 'yes' : '',
    MOVED_REFS_FILE: movedRefsFile,
  });
  // Before the answer ends, so that whoever pushed finds the pull request up to date.
  if (caller && existsSync(movedRefsFile)) announceMoves(world, movedRefsFile, caller.actor);
  visit.response.end();
}

async function findFault(
  world: World,
  { request, url }: Visit,
  service: string,
  caller: Caller | undefined,
): Promise<Fault | undefined> {
  const pushing = service === 'git-receive-pack';
  if (!caller) {
    const headers = { 'www-authenticate': 'Basic realm="GitHub"' };
    return { status: 401, message: 'Invalid username or token.', headers };
  }
  if (!may(caller, 'contents:read')) return { status: 404, message: 'Repository not found.' };
  if (pushing && !may(caller, 'contents:write'))
    return { status: 403, message: 'Write access to repository not granted.' };

  // One git command makes several requests, and interceptors see one: a fetch's first, or the one that carries a push.
  // Before a large push, git sends a probe of four bytes.
  const { method = 'GET' } = request;
  const intercepted = pushing ? method === 'POST' && request.headers['content-length'] !== '4' : method === 'GET';
  if (!intercepted) return undefined;
  const operation = pushing ? 'git/push' : 'git/fetch';
  return world.interceptors.run({ operation, method, path: url.pathname, params: {}, query: {}, body: undefined });
}

function announceMoves(world: World, file: string, by: string): void {
  const moves = readFileSync(file, 'utf8').matchAll(/^(\w+) (\w+) refs\/heads\/(.+)$/gm);
  rmSync(file);
  for (const [, before = '', after = '', branch = ''] of moves) {
    branchMoved(world, { branch, before, after, by });
  }
}
