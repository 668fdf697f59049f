import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../src/report/limits.ts';
import { linksFrom } from '../src/report/links.ts';
import { markdown } from '../src/report/markdown.ts';

const render = (text: string) =>
  markdown(
    text,
    linksFrom('http://github.localhost:1234/o/r', () => undefined),
  ).markup;

test.each([
  ['a table', '| Gate | n |\n|---|--:|\n| lint | 2 |', '<td class="right">2</td>'],
  ['a fence', '```\n<b>x</b> <!-- kept -->\n```', '&lt;b&gt;x&lt;/b&gt; &lt;!-- kept --&gt;'],
  [
    'a fold',
    '<details><summary>The `log`</summary>\n\n**x**\n\n</details>',
    '<details><summary>The <code>log</code></summary><p><strong>x</strong></p>\n</details>',
  ],
  ['paired marks', 'a <sub>b</sub><br>c', 'a <sub>b</sub><br>c'],
  ['an unpaired mark', 'a <b>b', 'a &lt;b&gt;b'],
  ['a verdict', '✅ lint', 'title="passed">✓</span> lint'],
  ['a script', '<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ['an image', '![cat](https://example.test/cat.png)', '<p>[image: cat]</p>'],
  ['a link', '[docs](https://example.test/)', '<a href="https://example.test/">docs</a>'],
  ['a link to a file', '[key](../key) [run](javascript:alert(1))', '<p>[key](../key) [run](javascript:alert(1))</p>'],
  ['a link to a run', '[log](http://github.localhost:1234/o/r/actions/runs/7)', '<a href="#run-7">log</a>'],
  ['a link to a page that is gone', '[x](http://github.localhost:1234/o/r/tree/main)', '<a>x</a>'],
])('shows %s', (_, text, markup) => {
  expect(render(text)).toContain(markup);
});

test('markers are hidden', () => {
  expect(render('<!-- slipway:status -->\nHello <!-- more -->')).toBe('<div class="markdown"><p>Hello </p>\n</div>');
});

test('a text past the limit is cut, and says so', () => {
  const markup = render(`${'word '.repeat(LIMITS.markdown / 4)}THE-END`);
  expect([markup.includes('THE-END'), markup.includes('too long to show')]).toEqual([false, true]);
});

test('no text yields a tag or attribute of its own, or closes a fold of the page', async () => {
  const pieces = fc.constantFrom(
    ...['<details>', '</details>', '<summary>', '</summary>', '<details ontoggle=x>', '<!--', '-->', '</div>', '<b>'],
    ...['</b>', '<img src=x>', '<style>', '<a href="x">', '[a](https://a.test "t")', '![a](https://a.test)', '"', '<'],
    ...['\n', '\n\n', '> ', '- ', '`', '```', '*', 'a|b\n:-|-:\n', ' ', 'x'],
  );
  const allowed =
    /^<(\/?(p|b|br|hr|em|strong|code|pre|ul|li|h\d|blockquote|table|thead|tbody|tr|th|td|a|details|summary)|(th|td|code) class="[^"]*"|a href="https:[^"]*")>$/;
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
      const tags = (render(parts.join('')).match(/<[^>]*>?/g) ?? []).slice(1, -1);
      expect(tags.filter((tag) => !allowed.test(tag))).toEqual([]);
      let depth = 0;
      for (const tag of tags) {
        depth += Number(tag === '<details>') - Number(tag === '</details>');
        expect(depth).toBeGreaterThanOrEqual(0);
      }
      expect(depth).toBe(0);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
