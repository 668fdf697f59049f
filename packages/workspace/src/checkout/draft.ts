import type { Git } from '../git/git.ts';
import { changesBetween, type EntryChange, overlay } from '../git/trees.ts';
import { readLeftFile } from '../left-file.ts';
import type { Site } from './site.ts';
import { LIST_SUBMODULES, submoduleChanges } from './submodules.ts';

const GIT_TIMEOUT = 5 * 60_000;
const MAX_LIST = 10_000_000;

/** An ignored file is work only if the agent added it by force, which its own repository alone knows. */
const LIST_FORCED = 'git ls-files -z --cached --ignored --exclude-standard > "$OUT/added"';
const MERGE_BRANCHES = `
  branches=$(git for-each-ref --no-merged=HEAD --sort=-committerdate --format='%(refname)' refs/heads)
  [ -n "$branches" ] || exit 0
  git add --all && git commit --quiet --no-verify --allow-empty --message='Work so far'
  for branch in $branches; do git merge --quiet --no-verify --no-edit -X ours "$branch" || git merge --abort; done`;

/** What an agent has made of a checkout, told apart from what `setup` and Slipway's own runs leave there. */
export class Draft {
  readonly #git: Git;
  readonly #site: Site;
  readonly #prepared: string;

  private constructor(git: Git, site: Site, prepared: string) {
    this.#git = git;
    this.#site = site;
    this.#prepared = prepared;
  }

  /** Call it after `setup`. */
  static async begin(git: Git, site: Site): Promise<Draft> {
    return new Draft(git, site, await site.checkout.snapshot());
  }

  /** All that the agent changed, whether it edited, committed, stashed or switched branch. */
  async changes(): Promise<EntryChange[]> {
    const changes = await this.#gather();
    if (changes.length > 0) return changes;
    // Beside other work, a stash is what the agent threw away.
    const { exitCode } = await this.#site.unstoppable.run('git stash pop --quiet', { timeoutMs: GIT_TIMEOUT });
    return exitCode === 0 ? this.#gather() : [];
  }

  /** Leaves the folder with these changes and no others. */
  async keepOnly(changes: readonly EntryChange[]): Promise<void> {
    await this.#site.checkout.restore(await overlay(this.#git, this.#prepared, changes));
  }

  /** Runs something of Slipway's own, and takes out of the folder what it leaves there. */
  async undoing<Result>(run: () => Promise<Result>): Promise<Result> {
    const { checkout } = this.#site;
    const before = await checkout.snapshot();
    return run().finally(() => checkout.restore(before));
  }

  async #gather(): Promise<EntryChange[]> {
    const { unstoppable, checkout, folder } = this.#site;
    const out = await folder();
    // These fail if the agent has broken its repository. What is in the folder is taken all the same.
    await unstoppable.run(`(${MERGE_BRANCHES}) || true; (${LIST_SUBMODULES}) || true; ${LIST_FORCED}`, {
      timeoutMs: GIT_TIMEOUT,
      writable: [out],
      env: { OUT: out, START: checkout.head },
    });
    await checkout.setSubmodules(submoduleChanges(await readList(`${out}/submodules`)));
    const tree = await checkout.snapshot((await readList(`${out}/added`)).split('\0').filter(Boolean));
    // A stash or a switch of branch can take away what `setup` left, which is no work either.
    const sinceSetup = new Set((await changesBetween(this.#git, this.#prepared, tree)).map(({ raw }) => raw));
    return (await changesBetween(this.#git, checkout.head, tree)).filter(({ raw }) => sinceSetup.has(raw));
  }
}

async function readList(path: string): Promise<string> {
  const list = await readLeftFile(path, MAX_LIST);
  return Buffer.isBuffer(list) ? list.toString('latin1') : '';
}
