/** Evidence as Markdown, for the pull request, its checks and the job summaries. */
import type { Brief, Finding, Review, Verification } from '../task/evidence.ts';
import { approves } from '../task/progress.ts';
import type { Task } from '../task/record.ts';
import { short, time } from '../text/amounts.ts';
import { startOf } from '../text/clip.ts';
import { code, fence, phrase, prose } from '../text/outgoing.ts';
import { type Block, bullets, folded, mark } from './page.ts';

export function briefBlocks({ doneWhen, outOfScope }: Brief, review: Review | null): Block[] {
  const lines = doneWhen.map((line, index) => {
    const verdict = review?.doneWhen[index];
    return verdict ? `${mark(verdict.met)} ${phrase(line)}\n  - ${phrase(verdict.why)}` : phrase(line);
  });
  const left = outOfScope.map((line) => phrase(line));
  return ['### Done when', bullets(lines), left.length > 0 && `Out of scope:\n\n${bullets(left)}`];
}

export function verifyBlocks({ sha, steps, totals, refusal }: Verification, { tests }: Task): Block[] {
  const failedBefore = new Set(tests?.failedBefore);
  const named =
    tests?.names.map((name) => `${code(name)}${failedBefore.has(name) ? ' (failed before the change)' : ''}`) ?? [];
  const ran = steps.map(
    ({ command, passed, milliseconds }) => `${mark(passed)} ${code(command)} (${time(milliseconds)})`,
  );
  return [
    `### ${mark(!refusal)} Verify`,
    refusal
      ? `The **${refusal.gate}** gate refused \`${short(sha)}\`. ${prose(refusal.why)}`
      : `Slipway ran these itself, on \`${short(sha)}\` in a clean checkout. The locked tests are intact.`,
    bullets(ran),
    totals && `The report has ${totals.passed} passed, ${totals.failed} failed and ${totals.skipped} skipped.`,
    !refusal && named.length > 0 && `These tests were written before the code, and pass:\n\n${bullets(named)}`,
    refusal?.log && folded('The end of the output', fence(refusal.log)),
  ];
}

export function reviewBlocks(review: Review, task: Task): Block[] {
  const approved = approves(review, task) && review.unread.length === 0;
  return [
    `### ${mark(approved)} Review`,
    `A fresh agent read the ask, the diff and the evidence, and ${approved ? 'approved' : 'did not approve'}.`,
    prose(startOf(review.summary, 3000)),
    bullets(review.findings.map((finding) => `${placeOf(finding)}: ${phrase(finding.problem, 1000)}`)),
    review.unread.length > 0 &&
      `It was not given these files:\n\n${bullets(
        review.unread.map((path) => code(path)),
        300,
      )}`,
  ];
}

function placeOf({ path, line }: Finding): string {
  return code(line === null ? path : `${path}:${line}`);
}
