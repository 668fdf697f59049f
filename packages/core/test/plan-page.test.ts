import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { slicesOf } from '../src/display/plan-page/rail.ts';
import { paragraphs } from '../src/display/plan-page/words.ts';
import { type Plan, planPage } from '../src/index.ts';
import { crowdedPlan, part, SAMPLE_ISSUE, samplePlan } from './support/sample-plan.ts';

const HOSTILE = [
  '<script>alert(1)</script>',
  '</title></style></details><img src=x>',
  '" onfocus="alert(1)',
  '<!--',
  '[a](https://a.test) ![b](c) <https://a.test>',
  '\n# *a*\n> b\n- c\n',
  '&lt;',
  '`',
  '\n```',
  '\n\n',
  '\u202e',
];

const pageOf = (plan: Plan) => planPage({ ...SAMPLE_ISSUE, plan });
const textOf = (markup: string) =>
  markup
    .replace(/<style>[^<]*/, '')
    .replaceAll(/<[^>]*>/g, '')
    .replaceAll(/\s+/g, ' ');

/** A page with `text` in every place that holds someone's words. */
function filledWith(text: string): string {
  const lines = [text];
  const decision = { question: text, recommended: text, why: text, alternatives: lines };
  const said = { title: text, summary: text, doneWhen: lines, after: lines, area: text, untested: text };
  const task = { ...part('A'), ...said, mayLose: lines, decision };
  const spec: Plan['spec'] = {
    building: text,
    visible: lines,
    changes: lines,
    outOfScope: lines,
    contracts: [{ between: text, terms: text }],
    decisions: [decision],
    phases: [0, 1, 2].map(() => ({ title: text, delivers: lines })),
    foundation: { stack: 'named', name: text, setup: lines, checks: lines, tests: text },
  };
  const parts = [0, 1, 1].map((phase) => ({ ...task, phase }));
  const plan = { version: 1, spec, phase: 1, parts, approvedBy: text, page: null };
  return planPage({ title: text, url: `https://a.test/${encodeURI(text)}`, plan });
}

test('whatever a plan says, it adds only paragraphs and code to the page', async () => {
  const frameOf = (page: string) =>
    page
      .replace(/href="https:[^"]*"/, '')
      .match(/<[^>]*>/g)
      ?.filter((tag) => !/^<(\/?(p|pre|code|small)|p class="text" dir="auto")>$/.test(tag));
  const harmless = frameOf(filledWith('a'));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...HOSTILE), { minLength: 1, maxLength: 6 }), async (pieces) => {
      const page = filledWith(pieces.join(''));
      expect(frameOf(page)).toEqual(harmless);
      expect(page).not.toContain('\u202e');
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['a `<b>` c\n\nd', '<p>a <code>&#60;b&#62;</code> c</p><p>d</p>'],
  ['a\n```GET /b\n  c\n\nd\n```', '<p>a</p><pre><small>GET /b</small><code>  c\n\nd</code></pre>'],
  ['# *a* \\_ &amp; `b\n[c]: d', '<p># *a* \\_ &#38;amp; `b\n[c]: d</p>'],
])('only code has a meaning in %j', (text, markup) => {
  expect(paragraphs(text).markup.replaceAll(/<p [^>]*>/g, '<p>')).toBe(markup);
});

test('only a web address becomes a link, and it stays inside its quotes', () => {
  const linked = (url: string) => planPage({ title: 'A', url, plan: samplePlan() });
  expect(linked('javascript:alert(1)')).not.toContain('javascript:');
  expect(linked('https://a.test/"><b>')).toContain('href="https://a.test/&#34;&#62;&#60;b&#62;"');
});

test('a plan that waits says what waits for what, what it deletes and how to answer', () => {
  const text = textOf(pageOf(samplePlan()));
  expect(text).toContain('Step 3 5. Book a class from the timetable Waits for tasks 3 and 4');
  expect(text).toContain('You will be asked before task 6 starts');
  expect(text).toContain('This plan deletes stored data. Read task 7 before you approve.');
  expect(text).toMatch(/Phase 2 of 2 Later .* when its turn comes/);
  expect(text).toContain('write /approve');
});

test('an approved plan in its second phase shows the first as finished, and asks for nothing', () => {
  const parts = [part('Book'), part('Pay', { after: ['Book'] }, 1)];
  const text = textOf(pageOf(samplePlan({ phase: 1, parts, approvedBy: 'owner' })));
  expect(text).toContain('Phase 1 of 2 Finished');
  expect(text).toMatch(/1\. Pay Waits for no other task .*From an earlier phase: Book/);
  expect(text).not.toContain('/approve');
});

test('a diamond forks into a second lane and joins again', () => {
  expect(slicesOf([[], null, [0], [0], [2, 3]])).toEqual([
    { dot: 0, into: [], past: [], onward: true },
    { dot: null, into: [], past: [0], onward: false },
    { dot: 1, into: [0], past: [0], onward: true },
    { dot: 0, into: [0], past: [1], onward: true },
    { dot: 0, into: [1, 0], past: [], onward: false },
  ]);
});

test('a tangled graph is drawn as its steps, and still says what each task waits for', () => {
  const page = pageOf(crowdedPlan());
  expect(page).toContain('class="graph lanes-2"');
  expect(page).toContain('Waits for tasks 34, 41 and 43');
});
