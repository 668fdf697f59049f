import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { logText, quoted, UserError, visibleMarkdown } from '../src/index.ts';

const tags = (text: string) => [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
const SCRIPTS = [
  '機能を追加',
  'می\u200cخواهم',
  'क्\u200dष',
  '👩🏽\u200d💻',
  '❤\ufe0f\u200d🔥',
  '🏴\u200d☠\ufe0f',
  '1\ufe0f\u20e3',
  '🇯🇵',
  '葛\u{e0100}',
];

test.each([
  'Return a Promise<T>',
  'Before <title> After',
  '```xml\n<a b="c"><!-- note --></a>\n```',
  'Use `<!-- x -->` and `![a](b)`',
  '    <!-- indented code -->\n\ntext',
  '[docs](https://example.test) and <img src="a.png">',
  `🏴${tags('gbsct\x7f')}`,
  'a[^1]\n\n[^1]: a note[^2]\n\n[^2]: word',
  '| a | b |\n| - | - |\n| `c \\| d` | e |',
  'a &amp; b &#65; &#99999999; &nothing; `&#8203;` \\&#8203;',
  ...SCRIPTS,
])('%j reaches the agent whole', (text) => expect(visibleMarkdown(text)).toBe(text));

test.each([
  ['a<!-- hidden -->b', 'ab'],
  ['a\n\n<!-- hidden\n\nto the end', 'a'],
  ['<!--> shown', 'shown'],
  ['a<? hidden ?>b<![CDATA[hidden]]>', 'ab'],
  ['<img alt="hidden" title = \'hidden\' id=hidden src="a.png?b c=d">', '<img src="a.png?b c=d">'],
  ['![hidden](a.png "hidden")', '![](a.png)'],
  ['[a](b "hidden")', '[a](b)'],
  ['a\n\n[hidden]: # (hidden)', 'a'],
  ['[a]\n\n[a]: b "hidden"', '[a]\n\n[a]: b'],
  ['```js hidden words\nx\n```', '```js\nx\n```'],
  ['a\n\n[^1]: hidden words[^1]\n\n    and more', 'a'],
  ['a[^1]\n\n[^1]: a note\n\n[^1]: hidden words', 'a[^1]\n\n[^1]: a note'],
  ['[a]\n\n[a]: b\n[a]: hidden', '[a]\n\n[a]: b'],
  ['| a |\n| - |\n| b | hidden | words[^1] |\n\n[^1]: hidden too', '| a |\n| - |\n| b'],
  ['> a|\n> :-\n> b|hidden', '> a|\n> :-\n> b'],
  ['a&#xE0068;&#917609;&ZeroWidthSpace;&shy;b', 'ab'],
  ['<div>a&#xe0068&#0000000917609;b</div>', '<div>ab</div>'],
  ['[a&#xE0068;](b&#xE0068; "hidden")', '[a](b)'],
  ['می&zwnj;خواهم', 'می\u200cخواهم'],
  [`a${tags('hidden')}b`, 'ab'],
  [`🏴${tags('hidden\x7f')}`, '🏴'],
  ['a\u{e0101}b\ufe01c\u200dd', 'abcd'],
  ['é\u200d\u200d\u200c', 'é\u200d'],
  ['\ufeff a\u200b\u202e\0\x1b[8m\r\nb ', 'a\nb'],
])('%j loses what a reader cannot see', (text, visible) => expect(visibleMarkdown(text)).toBe(visible));

test.each([
  ['lines', 'a\n'.repeat(4001)],
  ['marks', '*a_'.repeat(3001)],
  ['levels', '> - '.repeat(50)],
])('Markdown with too many %s to parse quickly is refused, unless it can hide nothing', (_, text) => {
  expect(() => visibleMarkdown(`${text}<b>`)).toThrow(UserError);
  expect(visibleMarkdown(text)).toBe(text.trim());
});

test('no text in a log can be a command to the runner, even one that passes over invisible characters', async () => {
  const unit = fc.constantFrom(
    ':',
    '::',
    '#',
    '##',
    '[',
    '\n',
    '\r',
    ' ',
    '\u2028',
    '\u200d',
    '\u034f',
    '\ufe0f',
    '\0',
    '\x1b[0m',
    'a',
  );
  const property = fc.property(fc.string({ unit }), (text) => {
    expect(logText(text).replaceAll(/\p{DI}/gu, '')).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]/mu);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each(['std::vector [1]', ...SCRIPTS])('%j stays whole in a log', (text) => {
  expect(logText(text)).toBe(text);
});

test('a command keeps its quotes as they were written', () => expect(quoted('echo "a"')).toBe('echo "a"'));

test.each(['a\n::error::b', 'a"\tb', 'a\u2028b', 'a\u0085b'])(
  'the name %j is logged on one line, and can be read back',
  (name) => {
    expect(JSON.parse(logText(quoted(name)))).toBe(name);
    expect(logText(quoted(name))).not.toContain('\n');
  },
);
