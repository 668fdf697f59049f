import { CONFIG_PATH, type Config, FileError, type Policy, parseConfig } from '@slipway/core';
import { type Git, readText } from '@slipway/workspace';

/** `commit` must be of the default branch, and fetched. */
export async function readConfig(git: Git, commit: string): Promise<Config> {
  return parseConfig(await readText(git, `${commit}:${CONFIG_PATH}`));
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
