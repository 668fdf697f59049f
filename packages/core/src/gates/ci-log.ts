import { endOf } from '../text/clip.ts';
import { withoutControls } from '../text/log.ts';

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const TELLING = /\b(error|fail(ed|ure)?|not ok|panic|exception|assert\w*)\b|[✗✖×]/i;
const CONTEXT = 2;

/**
 * The step of a job's log that failed, without the setup before it and the clean-up after. If that is still too long,
 * it keeps the step's end, and the earlier lines that tell of a failure.
 */
export function failingPart(log: string, limit: number): string {
  const lines = log.split(/\r?\n/).map((line) => withoutControls(line.replace(TIMESTAMP, '')));
  const ended = lines.findIndex((line) => line.startsWith('##[error]Process completed'));
  const failed = ended >= 0 ? ended : lines.findLastIndex((line) => line.startsWith('##[error]'));
  const upTo = failed < 0 ? lines : lines.slice(0, failed + 1);
  const start = Math.max(
    0,
    upTo.findLastIndex((line) => line.startsWith('##[group]Run ')),
  );
  const step = upTo
    .slice(start)
    .filter((line) => line !== '##[endgroup]')
    .map((line) => line.replace(/^##\[\w+\]/, ''));

  const whole = step.join('\n').trim();
  if (whole.length <= limit) return whole;
  const end = endOf(whole, Math.floor(limit / 2));
  const before = whole.slice(0, -end.length).split('\n');
  const told = before.map((line) => TELLING.test(line));
  const telling = before.filter(
    (_, index) => index === 0 || told.slice(Math.max(0, index - CONTEXT), index + 1).includes(true),
  );
  return `${telling
    .join('\n')
    .slice(0, limit - end.length - 1)
    .toWellFormed()}\n${end}`;
}
