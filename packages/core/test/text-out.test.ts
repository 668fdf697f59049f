import * as fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { noticeComment } from '../src/display/comments.ts';
import { proofBlocks, shotBlocks } from '../src/display/proof.ts';
import { pullMarker, pullView, squashMessage } from '../src/display/pull.ts';
import { code, endOf, fence, inert, type Proof, page, phrase, prose, startOf } from '../src/index.ts';
import { facts } from './support/facts.ts';
import { HEAD, passedTask, review } from './support/tasks.ts';

const ACTS = [
  '@team',
  '@',
  'fixes ',
  'Closes: ',
  '#1',
  'GH-1',
  'https://a.test/1',
  '/approve',
  '[skip ci]',
  'skip-checks: true',
];
const MARKUP = [
  '<!-- slipway:status -->',
  '<img src=x>',
  '![a](b)',
  '[a]: b',
  '&#64;a',
  '`',
  '``',
  '```',
  '```\n',
  '~~~',
  '\\',
];
const LAYOUT = ['\n', '\n\n', '\r', ' ', '    ', '\t', '- ', '> ', '1. ', '# ', '---', '=', '|', '\0', 'a'];
const hostile = fc.string({ unit: fc.constantFrom(...ACTS, ...MARKUP, ...LAYOUT), maxLength: 25, size: 'max' });
const ACTIVE = /@\w|#\d|\bgh-\d|\b(fixes|closes)[\s:]+https:\/\/|\[skip ci\]|skip-checks/i;
const RUNS = { seed: 1, numRuns: 600 };

const flatten = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(flatten) : [])];
const parse = (markdown: string) => flatten(fromMarkdown(markdown));
const shown = (markdown: string) =>
  parse(markdown)
    .map((node) => ('value' in node ? node.value : ''))
    .join('');

const PROOF: Proof = { kind: 'browser', area: null, lines: [], shots: [], log: '' };
const asProofLine = (text: string) => page(...proofBlocks([{ ...PROOF, lines: [{ passed: true, text }] }]));
const asViewTitle = (title: string) => {
  const [_heading, ...tables] = shotBlocks([{ ...PROOF, shots: [{ title, before: null, after: null }] }], String);
  return page(...tables);
};

test.each([
  ['prose', prose],
  ['a list item', (text: string) => `- ${phrase(text)}`],
  ['a name', (text: string) => `See ${code(text)}.`],
  ['a log', fence],
  ['a line of the live proof', asProofLine],
  ["a screenshot's title", asViewTitle],
])('as %s, no text can mention, close, command, embed, or swallow what follows', async (_, write) => {
  const property = fc.property(hostile, (text) => {
    const markdown = `${write(text)}\n\n# End`;
    const nodes = parse(markdown);
    expect(nodes.filter(({ type }) => /html|image|link|definition/.test(type))).toEqual([]);
    expect(nodes.filter(({ type }) => type === 'heading')).toMatchObject([{ children: [{ value: 'End' }] }]);
    for (const node of nodes) {
      if (node.type === 'text') expect(node.value).not.toMatch(ACTIVE);
      const lines = markdown.split('\n').slice((node.position?.start.line ?? 1) - 1, node.position?.end.line);
      if (node.type === 'paragraph') expect(lines.join('\n')).not.toMatch(/^\s*\//m);
    }
  });
  await fc.assert(property, RUNS);
});

test('a title or a commit message cannot mention, close or skip CI', async () => {
  await fc.assert(
    fc.property(hostile, (text) => !/@\w|#\d|\[skip ci\]|skip-checks|^\s*\//m.test(inert(text))),
    RUNS,
  );
  expect(inert(`fixes${' '.repeat(50)}https://a.test/1`)).not.toContain('fixes');
  expect(squashMessage(passedTask({ summary: 'Co-authored-by: A' }), 2).message).not.toMatch(/^Co-authored/m);
});

test.each([
  ['an address that would swallow an escape', 'https://a.test/<img src=x>', /:(?<!\\:)\/\//],
  ['an address that would swallow a backtick', 'www.a.test/`b <img src=x>`', /www\./],
  ['a table that would split a code span', 'a\n:-:\n` @team|`', /^:-:/m],
])("GitHub's extensions to Markdown cannot make %s", (_, text, trigger) => {
  expect(prose(text)).not.toMatch(trigger);
});

test.each(['Promise<T> & *more*', 'Before <title> After', 'https://a.test/b_c', '機能 👩🏽‍💻'])(
  '%s shows as typed',
  (text) => {
    expect(shown(prose(text))).toBe(text);
  },
);

test.each(['```xml\n<a>@b</a>\n```', '```\n<a>@b</a>', '`<a>@b</a>`'])('%j stays code', (text) => {
  expect(parse(prose(text)).at(-1)).toMatchObject({ type: expect.stringMatching(/code/i), value: '<a>@b</a>' });
});

test('clipping keeps to its limit and never splits a character', async () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 1, max: 9 }), (text, limit) =>
    [startOf(text, limit), endOf(text, limit)].every((cut) => cut.length <= limit && cut.isWellFormed()),
  );
  await fc.assert(property, RUNS);
});

test.each(['x', '機', '`', '#1'])(
  'a notice with a 5 MB log of %j keeps its marker, the failure and the link',
  (filler) => {
    const hold = { reason: 'stuck', message: '機'.repeat(70_000), log: `${filler.repeat(5e6)}\nThe failure` } as const;
    const body = noticeComment({ ...facts(), task: passedTask({ lastRun: 7 }) }, hold);
    expect(Buffer.byteLength(body)).toBeLessThan(65_536);
    expect(body).toMatch(/^<!-- slipway:notice .*The failure.*actions\/runs\/7\)$/s);
  },
);

test('a pull request and its checks fit, however much the agents wrote', () => {
  const long = '機@a'.repeat(10_000);
  const findings = Array.from({ length: 60 }, () => ({ path: long, line: 1, problem: long, onDiff: true }));
  const task = passedTask({
    summary: long,
    review: review({ summary: long, findings }),
    ask: { title: long, body: '', comments: [] },
  });
  const view = pullView({ ...facts(), task }, HEAD);
  const pages = [view.body, ...view.checks.map(({ summary }) => summary), ...view.findings.map(({ body }) => body)];
  expect(Math.max(...pages.map((text) => Buffer.byteLength(text)))).toBeLessThan(65_536);
  expect([view.body.startsWith(pullMarker(task)), view.title.length <= 256]).toEqual([true, true]);
});

test('a page says when it has left a block out', () => {
  expect(page('a', 'x'.repeat(70_000), 'b')).toMatch(/^a\n\nb\n\n_Some of this did not fit/);
});
