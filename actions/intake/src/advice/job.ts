import {
  bookAt,
  CHAT_ROLES,
  choicesFor,
  NO_USAGE,
  openTill,
  type Spend,
  spentProvidersIn,
  UserError,
} from '@slipway/core';
import { despiteGlitches, type Runner, readConfig, readShared } from '@slipway/github';
import { type AgentJob, fetchCommits, listRemote, prepareJob } from '@slipway/workspace';

/** In milliseconds. The agents are ended before the job times out, so that the answers so far are handed on. */
const SHIFT = 40 * 60_000;

export interface ChatJob extends AgentJob {
  /** The default branch's. */
  tip: string;
  spent(): Spend;
}

/** Checks that the run still holds its share, and that the machine is fit. */
export async function openChatJob({ git, run, scratch, toolCache }: Runner): Promise<ChatJob> {
  const stopped = AbortSignal.timeout(SHIFT);
  const now = new Date().toISOString();
  const book = bookAt((await despiteGlitches(() => readShared(git))).book, now);
  const { errand: share } = book;
  if (share?.run !== run.id || share.attempt !== run.attempt)
    throw new UserError(
      "No share of the day's budget is set aside for this job, as when it starts too late or is run again. Write again.",
    );

  const tip = await despiteGlitches(async () => {
    const { sha } = (await listRemote(git, [])).base;
    await fetchCommits(git, [sha]);
    return sha;
  });
  const config = await readConfig(git, tip);
  const engines = CHAT_ROLES.flatMap((role) => choicesFor(role, config).map(({ engine }) => engine));
  await prepareJob({ kind: 'agent', config, engines, scratch, toolCache });

  return {
    ...{ tip, config, stopped, git, scratch, toolCache },
    ...openTill({ run: config.budget.run, share: share.limit }),
    spentProviders: spentProvidersIn(book, now),
    made: { engine: null, usage: () => NO_USAGE, quotas: [] },
  };
}
