/** What a person would find on GitHub, and the few things that they do again and again. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { GitHub } from '../../packages/rehearsal/src/index.ts';
import { readTask } from '../../packages/rehearsal/src/rehearsal/ledger.ts';
import { BRANCH, GIT_ENV, git, gitBytes } from './repository.ts';
import { TITLE } from './task.ts';

export function found<Thing>(thing: Thing | null | undefined, what: string): Thing {
  if (thing === undefined || thing === null) throw new Error(`There is no ${what}.`);
  return thing;
}

/** Whatever takes an issue's number takes the first issue by default. `dir` is for clones. */
export function viewOf({ state, people, repository: { gitDir } }: GitHub, dir: string) {
  const issue = (number = 1) =>
    found(
      state.issues.find((issue) => issue.number === number),
      `issue #${number}`,
    );
  const task = (number = 1) => found(readTask(gitDir, number), `task for #${number}`);
  const comments = (number = 1) => issue(number).comments.filter(({ author }) => author === 'github-actions[bot]');
  const notices = (number = 1) =>
    comments(number).flatMap(({ body }) => (body.startsWith('<!-- slipway:notice') ? body : []));
  const notice = (number = 1) => found(notices(number).at(-1), `notice on #${number}`);

  function pull(number = 1) {
    const { branch } = task(number);
    const newest = state.pulls.findLast(({ head }) => head.ref === branch);
    return found(newest, `pull request for #${number}`);
  }

  return {
    people,
    state,
    issue,
    task,
    /** Slipway's own. */
    comments,
    notices,
    /** The newest. */
    notice,
    pull,
    checks: (sha: string) =>
      Object.fromEntries(state.checkRuns.filter((run) => run.sha === sha).map((run) => [run.name, run.conclusion])),
    git: (...args: string[]) => git(gitDir, ...args),
    tip: (branch = BRANCH) => git(gitDir, 'rev-parse', `refs/heads/${branch}`),
    file: (path: string, ref = BRANCH) => gitBytes(gitDir, 'cat-file', 'blob', `${ref}:${path}`).toString('latin1'),
    /** Branches and the ledger. */
    refs: () => git(gitDir, 'for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/slipway').split('\n'),

    /** Opens a labelled issue, and returns its number. */
    ask: (title = TITLE, body = '') => people.openIssue({ title, body, labels: ['agent'] }),
    relabel(number = 1) {
      people.removeLabel(number, 'agent');
      people.addLabels(number, ['agent']);
    },
    /** Runs the commands of the newest notice in a fresh clone, and returns a git for that clone. */
    followNotice(number = 1) {
      const commands = found(/^git fetch origin[^`]+/m.exec(notice(number)), 'command in the notice')[0];
      const clone = mkdtempSync(join(dir, 'clone-'));
      git(clone, 'clone', '--no-local', gitDir, '.');
      execFileSync('sh', ['-ec', commands], { cwd: clone, env: GIT_ENV, stdio: 'pipe' });
      return (...args: string[]) => git(clone, ...args);
    },
  };
}
