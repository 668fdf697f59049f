/** What each role is told of its task. All that others wrote is fenced, so that it cannot pass for Slipway's words. */
import {
  type Block,
  blocks,
  type Config,
  count,
  fence,
  listed,
  MAX_TRIES,
  quoted,
  type Refusal,
  type Review,
  type Task,
} from '@slipway/core';

export function triageBriefing(task: Task): string {
  return askSection(task);
}

export function testWriterBriefing(task: Task, config: Config): string {
  const { paths } = config.tests;
  return blocks(
    askSection(task),
    briefSection(task),
    commandsSection(config),
    paths.length > 0 && `Tests belong in ${listed(paths)}.`,
    task.work.tests !== task.work.base &&
      'The last commit holds tests from an earlier attempt at this task. Keep, mend or remove them.',
  );
}

export function builderBriefing(task: Task, config: Config): string {
  const { work, verification, review } = task;
  return blocks(
    askSection(task),
    briefSection(task),
    `# The tests that must pass\n\n${fence(task.tests?.names.join('\n') ?? '')}`,
    commandsSection(config),
    work.head !== work.tests &&
      '# Earlier work\n\nThe last commit holds an earlier attempt at this task. Carry on from it.',
    verification?.refusal &&
      `In a clean checkout, Slipway refused that attempt.\n\n${refusalText(verification.refusal)}`,
    review && objections(task, review),
  );
}

/** It has nothing that the builder said. */
export function reviewerBriefing(task: Task, diff: string, unread: readonly string[]): string {
  const { verification, tests } = task;
  const totals = verification?.totals;
  return blocks(
    askSection(task),
    briefSection(task),
    '# The evidence',
    `Slipway ran these commands on the change, in a clean checkout, and they passed:\n\n${fence(verification?.steps.map(({ command }) => command).join('\n') ?? '')}`,
    totals && `The test report has ${totals.passed} passed, ${totals.failed} failed and ${totals.skipped} skipped.`,
    `Another agent wrote these tests before the code, and they pass:\n\n${fence(tests?.names.join('\n') ?? '')}`,
    `Of those, these failed without the change:\n\n${fence(tests?.failedBefore.join('\n') ?? '')}`,
    `# The diff\n\n${fence(diff)}`,
    unread.length > 0 &&
      `${count(unread.length, 'changed file')} did not fit, so a person will judge them:\n\n${fence(unread.slice(0, 300).map(quoted).join('\n'))}`,
  );
}

export function retryBriefing(refusal: Refusal, nextTry: number): string {
  return blocks(
    'Slipway has checked your work, and cannot accept it yet.',
    refusalText(refusal),
    `This is try ${nextTry} of ${MAX_TRIES}. Find the cause, mend it and answer again. If you cannot, say so.`,
  );
}

function askSection({ ask }: Task): string {
  return blocks(
    '# The ask',
    fence(`${ask.title}\n\n${ask.body}`),
    ...ask.comments.map(({ author, body }) => `${author}, who has write access, added:\n\n${fence(body)}`),
  );
}

function briefSection({ brief }: Task): Block {
  if (!brief) return null;
  return blocks(
    brief.bug && 'This is a bug report.',
    `# Done when\n\n${fence(brief.doneWhen.map((line, index) => `${index + 1}. ${line}`).join('\n'))}`,
    brief.outOfScope.length > 0 && `# Out of scope\n\n${fence(brief.outOfScope.join('\n'))}`,
  );
}

function commandsSection({ setup, checks, tests }: Config): string {
  return blocks(
    "# The repository's commands",
    setup.length > 0 && `Slipway has already run the setup:\n\n${fence(setup.join('\n'))}`,
    checks.length > 0 && `The checks:\n\n${fence(checks.join('\n'))}`,
    `The tests, which write their results to a report:\n\n${fence(`export SLIPWAY_JUNIT="$TMPDIR/junit.xml"\n${tests.run}`)}`,
  );
}

function refusalText({ gate, why, log }: Refusal): string {
  return blocks(`The ${gate} gate says:`, fence(why), log && `The end of the output:\n\n${fence(log)}`);
}

function objections({ brief }: Task, { doneWhen, findings, verdict, summary }: Review): Block {
  const unmet = doneWhen.flatMap(({ met, why }, index) => (met ? [] : `Not met: ${brief?.doneWhen[index]}\n${why}`));
  const problems = findings.map(({ path, line, problem }) => `${path}${line === null ? '' : `:${line}`}\n${problem}`);
  if (verdict === 'approve' && unmet.length === 0) return null;
  return `The reviewer sent the change back. Mend each of these that still holds:\n\n${fence([summary, ...unmet, ...problems].join('\n\n'))}`;
}
