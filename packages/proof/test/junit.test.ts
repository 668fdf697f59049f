import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJUnit } from '../src/junit.ts';

const SEEDED = { seed: 20, numRuns: 200 };
const report = (inside: string) => `<testsuites>${inside}</testsuites>`;
const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;').replaceAll("'", '&#39;');

function casesOf(xml: string) {
  const result = parseJUnit(xml);
  if ('problem' in result) throw new Error(result.problem);
  return result.cases;
}

const pieces = fc.constantFrom(
  'a',
  'é',
  '機',
  '😀',
  '<',
  '>',
  '&',
  '"',
  "'",
  '&lt;',
  '&#65;',
  '007',
  'a b',
  '/>',
  '-->',
  '$&',
);
const name = fc.array(pieces, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
const MARKS = { passed: '', failed: '<failure/>', skipped: '<skipped/>' };
const cases = fc.array(
  fc.record({ name, suites: fc.array(name, { maxLength: 3 }), status: fc.constantFrom('passed', 'failed', 'skipped') }),
  { maxLength: 6 },
);
const written = cases.map((tests) => {
  const elements = tests.map(({ name, suites, status }) =>
    suites.reduceRight(
      (inside, suite) => `<testsuite name="${escaped(suite)}" failures="0">${inside}</testsuite>`,
      `<testcase name="${escaped(name)}">${MARKS[status]}</testcase>`,
    ),
  );
  return { tests, xml: report(elements.join('\n')) };
});

test('any report reads back as it was written, whatever its totals claim', async () => {
  await fc.assert(
    fc.property(written, ({ tests, xml }) => void expect(casesOf(xml)).toMatchObject(tests)),
    SEEDED,
  );
});

test('a report that is cut short anywhere is refused', async () => {
  const refused = ({ xml }: { xml: string }, at: number) => 'problem' in parseJUnit(xml.slice(0, at % xml.length));
  await fc.assert(fc.property(written, fc.nat(), refused), SEEDED);
});

test.each([
  ['empty', ''],
  ['not XML', 'ok 1 - passes'],
  ['another kind of XML', '<html><testcase name="a"/></html>'],
  ['badly nested', '<testsuites><testsuite></testsuites></testsuite>'],
  ['nested without end', report(`${'<testsuite>'.repeat(20_000)}${'</testsuite>'.repeat(20_000)}`)],
  ['after a file', `<!DOCTYPE t [<!ENTITY x SYSTEM "other.xml">]>${report('<testcase name="&x;"/>')}`],
])('a report that is %s is refused in a few words', (_, xml) => {
  expect(parseJUnit(xml)).toEqual({ problem: expect.stringMatching(/^The JUnit report cannot be read: .{1,300}$/s) });
});

test('entities cannot blow a report up', () => {
  const levels = Array.from({ length: 9 }, (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`).join('');
  const deep = `<!DOCTYPE t [<!ENTITY e0 "x">${levels}]>${report('<testcase name="&e9;"/>')}`;
  const wide = `<!DOCTYPE t [<!ENTITY e "${'x'.repeat(9000)}">]>${report('<testcase name="&e;"/>'.repeat(5000))}`;
  for (const xml of [deep, wide]) expect(JSON.stringify(parseJUnit(xml)).length).toBeLessThan(500_000);
});

test('a large honest report, full of escapes, is read', () => {
  const xml = report(`<testcase name="${escaped(`<"a'&b">`.repeat(3))}"/>`.repeat(20_000));
  expect(casesOf(xml)).toHaveLength(20_000);
});

test('a BOM, CRLF, a declaration and a lone suite are ordinary', () => {
  const xml =
    '\ufeff\r\n<?xml version="1.0"?>\r\n<testsuite name="s">\r\n<testcase classname="c" name="a"/></testsuite>';
  expect(casesOf(xml)).toEqual([{ name: 'a', suites: ['s'], className: 'c', status: 'passed', detail: '' }]);
});

test('what tests print cannot add a case', () => {
  const forged = '<testcase name="forged"/>';
  const printed = `<system-out><![CDATA[<!DOCTYPE html></system-out>${forged}]]></system-out>`;
  expect(casesOf(report(`${printed}<!-- ${forged} --><testcase name="real">${printed}</testcase>`))).toMatchObject([
    { name: 'real' },
  ]);
});

test.each([
  ['<testcase><error message="why"/></testcase>', 'failed', 'why'],
  ['<testcase><failure message="short"><![CDATA[a < b]]></failure></testcase>', 'failed', 'a < b'],
  [`<testcase><failure>${'x'.repeat(9000)}</failure></testcase>`, 'failed', `${'x'.repeat(3999)}…`],
  ['<testcase status="run"/>', 'passed', ''],
  ['<testcase status="notrun"/>', 'skipped', ''],
  ['<testcase status="disabled"/>', 'skipped', ''],
  ['<testcase status="FAILED"/>', 'failed', ''],
])('reads the outcome of case %#', (xml, status, detail) => {
  expect(casesOf(report(xml))).toMatchObject([{ status, detail }]);
});
