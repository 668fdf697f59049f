import { count, faultIn, named, type ProofLine, SIZES, type Sighting, type Size, type Watch } from '@slipway/core';
import type { Session } from './playwright.ts';
import type { Outcome } from './report.ts';

const MAX_FAULTS = 12;
const MAX_PASSED = 12;

type During = Watch['during'];

/** What came of the pages, or of the flows. A fault that shows at both sizes is told once. */
export function linesOf(session: Session, during: During, before: readonly Sighting[]): ProofLine[] {
  const { origin, outcomes, errors, sightings } = session;
  const faults = [
    ...outcomes.map((outcome) => ({ ...outcome, fault: faultOf(outcome, during, errors.length > 0) })),
    ...sightings.map((sighting) => ({ ...sighting, fault: faultIn(sighting, { during, origin, before }) })),
  ].filter(({ fault }) => fault !== null);
  const nameOf = (subject: string): string => `The ${during === 'visit' ? 'page' : 'flow'} ${named(subject)}`;

  const failed = [
    ...new Set(errors.map((error) => stoppedBy(error, during))),
    ...[...Map.groupBy(faults, ({ subject, fault }) => `${subject}\n${fault}`).values()].flatMap((same) =>
      same.slice(0, 1).map(({ subject, fault }) => `${nameOf(subject)}${sizesOf(same)} ${fault}.`),
    ),
  ];
  if (failed.length > MAX_FAULTS)
    failed.splice(MAX_FAULTS, failed.length, `And ${count(failed.length - MAX_FAULTS, 'more fault')}.`);

  const unsound = new Set([...faults, ...outcomes.filter(({ status }) => status !== 'passed')].map((at) => at.subject));
  const sound = [...new Set(outcomes.map(({ subject }) => subject))].filter((subject) => !unsound.has(subject));
  const did = `${during === 'visit' ? 'opened without a fault' : 'passed'} on a desktop and a phone.`;
  const names =
    sound.length > MAX_PASSED ? [count(sound.length, during === 'visit' ? 'page' : 'flow')] : sound.map(nameOf);
  return [
    ...names.map((name) => ({ passed: true, text: `${name} ${did}` })),
    ...failed.map((text) => ({ passed: false, text })),
  ];
}

function faultOf({ status, error }: Outcome, during: During, runStopped: boolean): string | null {
  if (status === 'passed') return null;
  if (status === 'skipped') return runStopped ? null : 'was skipped, and so proves nothing';
  return `${during === 'visit' ? 'did not open' : 'failed'}: ${named(gistOf(error))}`;
}

function stoppedBy(error: string, during: During): string {
  const [, focused] = /focused with '\.only'.*?: "(.*)"/.exec(error) ?? [];
  if (focused) return `${named(focused)} is marked \`.only\`, which leaves the other flows out. Remove the mark.`;
  return `Playwright could not ${during === 'visit' ? 'visit all pages' : 'run all flows'}: ${named(gistOf(error))}`;
}

/** Playwright's first line names only the kind of step, and the next ones say on what. */
function gistOf(error: string): string {
  const [first = '', ...rest] = error.split('\n').map((line) => line.trim().replace(/^- /, ''));
  const details = rest.filter((line) => /^(?:Locator:|Expected|Received|waiting for)/.test(line));
  const telling = details.filter((line, at) => at === 0 || !line.startsWith('waiting'));
  return [first.replace(/^Error: /, ''), ...telling.slice(0, 3)].join('; ').replaceAll(/\s+/g, ' ');
}

function sizesOf(faults: readonly { size: Size }[]): string {
  const sizes = SIZES.filter((size) => faults.some((fault) => fault.size === size));
  return sizes.length === SIZES.length ? '' : ` on a ${sizes[0]}`;
}
