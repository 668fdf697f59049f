import type { Git } from './git.ts';

const ANSWERS = new WeakMap<Git, Map<string, readonly string[]>>();

/** The records of a command that reads nothing but these objects. What an id names never changes, so git is asked once. */
export async function rememberedRecords(
  git: Git,
  args: readonly string[],
  objects: readonly string[],
): Promise<readonly string[]> {
  if (!objects.every((name) => /^[\da-f]{40}$/.test(name))) return git.records(args);
  const answers = ANSWERS.get(git) ?? new Map<string, readonly string[]>();
  ANSWERS.set(git, answers);
  const key = args.join('\0');
  const records = answers.get(key) ?? (await git.records(args));
  answers.set(key, records);
  return records;
}
