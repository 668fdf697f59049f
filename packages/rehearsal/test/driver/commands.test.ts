import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Annotation } from '../../src/driver/index.ts';
import { parseCommand } from '../../src/driver/runner/command-syntax.ts';
import { Commands } from '../../src/driver/runner/commands.ts';
import { parseAssignments } from '../../src/driver/runner/file-commands.ts';
import { Lines } from '../../src/driver/runner/lines.ts';
import { Log } from '../../src/driver/runner/log.ts';
import { Masks } from '../../src/driver/runner/masks.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units) });

function read(...printed: string[]) {
  const dir = mkdtempSync(join(tmpdir(), 'log-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const lines: string[] = [];
  const annotations: Annotation[] = [];
  using log = new Log(join(dir, 'job.log'), annotations, (line) => lines.push(line));
  const commands = new Commands(log);
  for (const line of printed) commands.read(line);
  return { lines, annotations, failed: commands.failed, outputs: Object.fromEntries(commands.outputs) };
}

describe('workflow commands', () => {
  test.each([
    ['::error::it', ['it']],
    [' \t\u0085::ERROR::it', ['it']],
    ['> ::error::it', []],
    ['> any text ##[error]it', ['it']],
    ['::unknown::##[Error]it%5D', ['it]']],
    ['##[unknown] ##[error]it', []],
    [':: error::it', []],
    ['::error::a::b%0A%250A%3A', ['a::b\n%0A%3A']],
  ])('%j gives the errors %j', (line, messages) => {
    expect(read(line).annotations.map(({ message }) => message)).toEqual(messages);
  });

  test('properties, groups and outputs are read', () => {
    expect(
      read('::group::G', '::debug::d', '::notice FILE=a%2Cb,line=3,title=T::m', 'x ##[set-output name=o;]v'),
    ).toEqual({
      lines: ['##[group]G', '##[notice]m'],
      annotations: [{ level: 'notice', message: 'm', file: 'a,b', line: 3, title: 'T' }],
      outputs: { o: 'v' },
      failed: false,
    });
  });

  test('nothing counts between stop-commands and its token, which is masked', () => {
    const { annotations, lines } = read(
      '::stop-commands::Long-Token',
      '::error::no',
      '::other::',
      '##[error]no',
      '::Long-Token::',
      '::error::yes',
    );
    expect(annotations).toEqual([{ level: 'error', message: 'yes' }]);
    expect(lines).toEqual([
      '::stop-commands::***',
      '::error::no',
      '::other::',
      '##[error]no',
      '::***::',
      '##[error]yes',
    ]);
  });

  test.each(['', 'Error', 'pause-logging'])('the token %j fails the step', (token) => {
    expect(read(`::stop-commands::${token}`).failed).toBe(true);
  });

  test('a step keeps ten annotations of each level, cut short', () => {
    const { annotations } = read(...Array(12).fill('::error::e'), `::warning::${'w'.repeat(5000)}`);
    expect(annotations.map(({ message }) => message.length)).toEqual([...Array(10).fill(1), 4096]);
  });

  test('escaped text comes through whole', async () => {
    const awkward = textOf('a', '%', '25', '0A', ':', '::', ',', '=', '\n', '\r', '##[', ']');
    const property = fc.property(awkward, awkward, (title, data) => {
      const line = `::error title=x${title.replace(/[%\r\n:,]/g, encodeURIComponent)}::${data.replace(/[%\r\n]/g, encodeURIComponent)}`;
      expect(parseCommand(line, () => true)).toEqual({
        name: 'error',
        properties: new Map([['title', `x${title}`]]),
        data,
      });
    });
    await fc.assert(property, SEEDED);
  });
});

test('lines are the same however the stream is cut up', async () => {
  const property = fc.property(fc.array(textOf('a', '\r', '\n')), (chunks) => {
    const seen: string[] = [];
    const lines = new Lines((line) => seen.push(line));
    for (const chunk of [...chunks, 'end']) lines.push(chunk);
    lines.end();
    expect(seen).toEqual(`${chunks.join('')}end`.split(/\r\n|\r|\n/));
  });
  await fc.assert(property, SEEDED);
});

test('a block in a command file holds any value', async () => {
  const property = fc.property(textOf('a', '=', '<<', '\n', '\r', ' '), (value) => {
    const values = parseAssignments(`one=1<<2\n\ntwo<<E=D\n${value}\nE=D\n`, 'GITHUB_OUTPUT');
    expect(Object.fromEntries(values)).toEqual({ one: '1<<2', two: value });
  });
  await fc.assert(property, SEEDED);
  expect(() => parseAssignments('a=1\nwords', 'GITHUB_ENV')).toThrow('Line 2 of GITHUB_ENV');
});

describe('masks', () => {
  test('overlapping secrets leave nothing of either', async () => {
    const part = fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 1 });
    const property = fc.property(part, part, part, (left, middle, right) => {
      const masks = new Masks();
      masks.add(left + middle);
      masks.add(middle + right);
      expect(masks.apply(`(${left}${middle}${right})`)).toBe('(***)');
    });
    await fc.assert(property, SEEDED);
  });

  test.each(['second/"line"', 'second/\\"line\\"', 'second%2F%22line%22', btoa('first line')])(
    '%s is hidden',
    (form) => {
      const masks = new Masks();
      masks.add('first line\r\n  second/"line"\n\n');
      expect(masks.apply(`it is ${form}.`)).toBe('it is ***.');
    },
  );
});
