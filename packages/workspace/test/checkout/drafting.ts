import { Draft, withBuild } from '../../src/index.ts';
import { contentsOf, type Files, repositoryWith, siteOn, untouched } from '../repository.ts';

export const FILES = { a: 'old\n', 'src/b': 'old\n', '.gitignore': '*.log\n' };

/** A checkout that is ready for an agent. `script` helps to make the base, and `setup` runs in the sandbox. */
export async function drafting({ files = FILES as Files, script = '', setup = '' } = {}) {
  const repository = repositoryWith(files, script);
  const git = await repository.job(repository.base);
  const { site, run } = await siteOn(git, untouched(repository.base));
  if (setup) await run(setup);
  const draft = await Draft.begin(git, site);
  const built = async () => (await withBuild(git, untouched(repository.base), await draft.changes())).head;
  return {
    repository,
    git,
    run,
    draft,
    built,
    dir: site.checkout.dir,
    taken: async () => contentsOf(git, await built()),
  };
}
