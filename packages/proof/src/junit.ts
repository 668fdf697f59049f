import { count, messageOf, type ReportedCase, startOf } from '@slipway/core';
import { XMLParser, XMLValidator } from 'fast-xml-parser';

const MAX_DEPTH = 100;
const MAX_DETAIL = 4000;
const NOT_RUN = /^(notrun|disabled|skipped|pending|ignored)$/i;
const FAILED = /^(fail|error)/i;
const EARLIER_TRIES = ['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError'];
const UNNAMED_FAILURE: ReportedCase = {
  name: 'a test with subtests',
  suites: [],
  className: '',
  status: 'failed',
  detail: 'A test failed after its subtests passed. The report of node:test does not say which.',
};

/** An element as the parser gives it: its children under its tag, its attributes under `:@`. */
type XmlNode = { ':@'?: Record<string, string>; '#text'?: string } & { [tag: string]: XmlNode[] | undefined };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  htmlEntities: true,
  // node:test gives its totals in comments.
  commentPropName: '#comment',
  maxNestedTags: MAX_DEPTH,
  // What tests print is most of a report, and none of it counts.
  stopNodes: ['..system-out', '..system-err'],
});

/** The test cases of a JUnit report, or what is wrong with it. Its own totals can only count against it. */
export function parseJUnit(xml: string): { cases: ReportedCase[] } | { problem: string } {
  const unreadable = (why: string): { problem: string } => ({
    problem: `The JUnit report cannot be read: ${startOf(why, 300)}`,
  });
  const validity = XMLValidator.validate(xml.trimStart());
  if (validity !== true) return unreadable(`${validity.err.msg} It may have been cut short.`);
  try {
    const roots: XmlNode[] = parser.parse(xml);
    if (!roots.some((node) => node.testsuites ?? node.testsuite)) return unreadable('it has no `testsuite` element.');
    const reports = roots.map((root) => ({ root, cases: casesIn([root], []) }));
    const gap = reports.map(({ root, cases }) => gapIn(root, cases)).find(Boolean);
    if (gap)
      return { problem: `The JUnit report is partial: ${gap}. Have the test command run every test to its end.` };
    return { cases: reports.flatMap(({ root, cases }) => withoutQuirks(root, cases)) };
  } catch (error) {
    return unreadable(messageOf(error));
  }
}

/**
 * Only the outermost totals are compared. pytest and Surefire give none there, and those on their suites count
 * subtests and retries that have no case of their own.
 */
function gapIn(root: XmlNode, cases: readonly ReportedCase[]): string | null {
  if (isPytest(root) && cases.some(({ name }) => name === '')) return 'pytest was stopped in the middle of a test';
  if (!root.testsuites) return null;
  // Some runners count skipped tests without listing them.
  const listable = Number(root[':@']?.tests ?? 0) - Number(root[':@']?.skipped ?? 0);
  if (listable > cases.length) return `it counts ${count(listable, 'test')} and lists ${cases.length}`;
  // Node counts a test that has subtests as a test, but writes it as a suite.
  const counted = nodeTotal(root, 'tests') + nodeTotal(root, 'suites');
  const written = cases.length + suitesIn(root.testsuites).length;
  return counted > written ? `it counts ${counted} tests and suites and lists ${written}` : null;
}

function withoutQuirks(root: XmlNode, cases: ReportedCase[]): ReportedCase[] {
  if (isPytest(root)) return lastTries(cases);
  // By default jest-junit names a file's suite after its first test's `describe`, which the next test added can change.
  if (nameOf(root) === 'jest tests')
    return cases.map((test) => (test.className === test.name ? { ...test, suites: [] } : test));
  return hidesFailure(root, cases) ? [...cases, UNNAMED_FAILURE] : cases;
}

function isPytest(root: XmlNode): boolean {
  return [root, ...(root.testsuites ?? [])].some((node) => /^pytest( tests)?$/.test(nameOf(node)));
}

/** pytest never gives two tests one name, and pytest-rerunfailures writes each failed try as if it had passed. */
function lastTries(cases: readonly ReportedCase[]): ReportedCase[] {
  const tries = Map.groupBy(cases, ({ suites, className, name }) => JSON.stringify([suites, className, name]));
  return [...tries.values()].flatMap((all) => {
    const kept = all.filter(({ status }, at) => status !== 'passed' || at === all.length - 1);
    return kept.length === all.length ? all : kept.map((test) => ({ ...test, retried: true }));
  });
}

/** When a test fails after its subtests passed, Node says so in its totals alone. */
function hidesFailure(root: XmlNode, cases: readonly ReportedCase[]): boolean {
  const failed = ({ status }: ReportedCase): boolean => status === 'failed';
  const unexplained = nodeTotal(root, 'fail') + nodeTotal(root, 'cancelled') - cases.filter(failed).length;
  if (unexplained <= 0) return false;
  return unexplained > suitesIn(root.testsuites ?? []).filter((suite) => casesIn([suite], []).some(failed)).length;
}

function nodeTotal(root: XmlNode, label: string): number {
  const comments = (root.testsuites ?? []).map((node) => node['#comment']?.[0]?.['#text']?.trim() ?? '');
  return Number(comments.findLast((text) => text.startsWith(`${label} `))?.slice(label.length) ?? 0) || 0;
}

function suitesIn(nodes: readonly XmlNode[]): XmlNode[] {
  return nodes.flatMap((node) => (node.testsuite ? [node, ...suitesIn(node.testsuite)] : []));
}

function casesIn(nodes: readonly XmlNode[], suites: readonly string[]): ReportedCase[] {
  return nodes.flatMap((node) => {
    if (node.testcase) return caseOf(node, node.testcase, suites);
    return node.testsuite ? casesIn(node.testsuite, [...suites, nameOf(node)]) : casesIn(node.testsuites ?? [], suites);
  });
}

function caseOf(node: XmlNode, children: readonly XmlNode[], suites: readonly string[]): ReportedCase {
  const retried = children.some((child) => EARLIER_TRIES.some((tag) => child[tag]));
  const test = { name: nameOf(node), suites, className: node[':@']?.classname ?? '', ...(retried && { retried }) };
  // Some runners give the outcome in this attribute alone.
  const claimed = node[':@']?.status ?? '';
  // A failing `todo` test has both marks, and fails no run.
  if (children.some((child) => child.skipped) || NOT_RUN.test(claimed))
    return { ...test, status: 'skipped', detail: '' };
  const failure = children.find((child) => child.failure ?? child.error);
  if (!failure) return { ...test, status: FAILED.test(claimed) ? 'failed' : 'passed', detail: '' };
  const text = (failure.failure ?? failure.error ?? []).map((part) => part['#text'] ?? '').join('');
  return { ...test, status: 'failed', detail: startOf(text || (failure[':@']?.message ?? ''), MAX_DETAIL) };
}

/** Node 20 escapes a quote twice. */
function nameOf(node: XmlNode): string {
  return (node[':@']?.name ?? '').replaceAll('&quot;', '"');
}
