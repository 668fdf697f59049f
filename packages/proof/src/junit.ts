import { messageOf, startOf, type TestCase } from '@slipway/core';
import { XMLParser, XMLValidator } from 'fast-xml-parser';

const MAX_DEPTH = 100;
const MAX_DETAIL = 4000;
const NOT_RUN = /^(notrun|disabled|skipped|pending|ignored)$/i;
const FAILED = /^(fail|error)/i;

/** An element as the parser gives it: its children under its tag, its attributes under `:@`. */
type XmlNode = { ':@'?: Record<string, string>; '#text'?: string } & { [tag: string]: XmlNode[] | undefined };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  htmlEntities: true,
  maxNestedTags: MAX_DEPTH,
  // What tests print is most of a report, and none of it counts.
  stopNodes: ['..system-out', '..system-err'],
});

/** The test cases of a JUnit report, or what is wrong with it. Its own totals are not believed. */
export function parseJUnit(xml: string): { cases: TestCase[] } | { problem: string } {
  const unreadable = (why: string): { problem: string } => ({
    problem: `The JUnit report cannot be read: ${startOf(why, 300)}`,
  });
  const validity = XMLValidator.validate(xml.trimStart());
  if (validity !== true) return unreadable(`${validity.err.msg} It may have been cut short.`);
  try {
    const roots: XmlNode[] = parser.parse(xml);
    if (!roots.some((node) => node.testsuites ?? node.testsuite)) return unreadable('it has no `testsuite` element.');
    return { cases: casesIn(roots, []) };
  } catch (error) {
    return unreadable(messageOf(error));
  }
}

function casesIn(nodes: readonly XmlNode[], suites: readonly string[]): TestCase[] {
  return nodes.flatMap((node) => {
    if (node.testcase) return caseOf(node, node.testcase, suites);
    return node.testsuite ? casesIn(node.testsuite, [...suites, nameOf(node)]) : casesIn(node.testsuites ?? [], suites);
  });
}

function caseOf(node: XmlNode, children: readonly XmlNode[], suites: readonly string[]): TestCase {
  const test = { name: nameOf(node), suites, className: node[':@']?.classname ?? '' };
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
