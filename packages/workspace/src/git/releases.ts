import type { Git } from './git.ts';
import { fetchCommits } from './remote.ts';

/** The highest version tag, such as v1.4.0, with its commit fetched. A pre-release does not count. */
export async function latestRelease(git: Git): Promise<{ name: string; sha: string } | null> {
  const listed = await git.text(['ls-remote', '--tags', 'origin']);
  // An annotated tag is listed twice, and the second line has its commit.
  const tags = new Map(
    listed
      .matchAll(/^(\w{40})\trefs\/tags\/(v?\d+(?:\.\d+){1,3})(?:\^\{\})?$/gm)
      .map(([, sha = '', name = '']) => [name, sha]),
  );
  const version = (tag: string): string => tag.replace(/^v/, '');
  const [name, sha] =
    [...tags].sort(([a], [b]) => version(a).localeCompare(version(b), 'en', { numeric: true })).at(-1) ?? [];
  if (!name || !sha) return null;
  await fetchCommits(git, [sha]);
  return { name, sha };
}
