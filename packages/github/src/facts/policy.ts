import { blankConfig, CONFIG_PATH, type Config, FileError, type Policy, parseConfig } from '@slipway/core';
import { type Git, isBlankTree, readText } from '@slipway/workspace';

/** `commit` must be of the default branch, and fetched. */
export async function readConfig(git: Git, commit: string): Promise<Config> {
  const source = await readText(git, `${commit}:${CONFIG_PATH}`);
  if (source === null && (await isBlankTree(git, commit))) return blankConfig();
  return parseConfig(source);
}

/** A control job goes on with a bad config, so that it can save work and tell the user. */
export async function readPolicy(git: Git, commit: string): Promise<Policy> {
  try {
    return { config: await readConfig(git, commit) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { config: null, error };
  }
}
