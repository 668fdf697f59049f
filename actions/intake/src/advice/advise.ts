/** The agents' job. It holds no chat's token, and prints nothing that people or agents wrote. */
import { getInput, setOutput } from '@actions/core';
import {
  type Advice,
  type Bill,
  bookAt,
  choicesFor,
  type Errand,
  errandSchema,
  logText,
  NO_SPEND,
  NO_USAGE,
  openTill,
  Postponed,
  rolesFor,
  spentProvidersIn,
  type Till,
  UserError,
} from '@slipway/core';
import {
  despiteGlitches,
  openRunner,
  type Runner,
  readConfig,
  readNeeds,
  readShared,
  runnerVariable,
} from '@slipway/github';
import { fetchCommits, listRemote, prepareJob, type Seal, say, sealWith } from '@slipway/workspace';
import { type ChatJob, scout, shape } from './consult.ts';
import { failureOf } from './failure.ts';
import { type Report, receiveParcel, sendParcel } from './parcel.ts';

/** In milliseconds. The agents are ended before the job times out, so that the answers so far are handed on. */
const SHIFT = 40 * 60_000;

interface Results {
  advice: Advice;
  bill: Bill;
  errors: unknown[];
}

export async function advise(): Promise<void> {
  const seal = sealWith(getInput('chat-key'));
  const results: Results = {
    advice: { replies: [], proposals: null, failure: null },
    bill: { spend: NO_SPEND, quotas: [], served: [] },
    errors: [],
  };
  const { advice, bill, errors } = results;
  await runErrand(seal, results).catch((error: unknown) => errors.push(error));

  // Not from the `Runner`, since a machine that is not fit gives none.
  const run = Number(runnerVariable('GITHUB_RUN_ID'));
  const attempt = Number(runnerVariable('GITHUB_RUN_ATTEMPT'));
  const failure = [...new Set(errors.map(failureOf))].join('\n') || null;
  const sealed = seal.close({ run, attempt, bill, advice: { ...advice, failure } } satisfies Report);
  setOutput('handoff', await sendParcel(`slipway-advice-${attempt}`, sealed, runnerVariable('RUNNER_TEMP')));

  if (failure === null) return;
  // With no `cause`, which the log would show.
  if (!errors.every((error) => error instanceof Postponed)) throw new UserError(logText(failure));
  say(failure);
}

async function runErrand(seal: Seal, { advice, bill, errors }: Results): Promise<void> {
  const runner = await openRunner('agent');
  const receipt = readNeeds().receive?.outputs.errand;
  if (!receipt)
    throw new UserError('The `needs` input has no `receive` job with an errand. Run this step after that job.');
  const errand = errandSchema.parse(seal.open(await receiveParcel(receipt, runner.scratch)));
  const { job, till } = await openJob(runner, errand);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      if (job.made.provider) bill.served.push(job.made.provider);
    } catch (error) {
      errors.push(error);
    }
    bill.spend = till.spent();
    bill.quotas = job.made.quotas;
  }

  // People are waiting for these, so they get the money and the time first.
  for (const conversation of errand.conversations)
    await attempt(async () => advice.replies.push(await shape(job, conversation)));
  if (errand.untagged.length === 0) return;
  await attempt(async () => {
    advice.proposals = await scout(job, errand.untagged);
  });
}

async function openJob(
  { git, run, scratch, toolCache }: Runner,
  errand: Errand,
): Promise<{ job: ChatJob; till: Till }> {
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
  const engines = rolesFor(errand).flatMap((role) => choicesFor(role, config).map(({ engine }) => engine));
  // These agents run none of the repository's commands, so they need none of its tools.
  await prepareJob({ kind: 'agent', config: { ...config, tools: {} }, engines, scratch, toolCache });

  const till = openTill({ run: config.budget.run, share: share.limit });
  const job: ChatJob = {
    ...{ tip, config, stopped, git, scratch, toolCache },
    openPurse: till.openPurse,
    spentProviders: spentProvidersIn(book, now),
    made: { engine: null, usage: () => NO_USAGE, quotas: [] },
  };
  return { job, till };
}
