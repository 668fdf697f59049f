import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../src/index.ts';

const toolsOf = (yaml: string) => parseConfig(`tests: { run: x }\ntools: ${yaml}`).tools;

test('versions are read as people write them', () => {
  expect(toolsOf('')).toEqual({});
  expect(toolsOf("{ node: ' V24.X ', python: 3.12, go: '>=1.24', ruby: 3.4.1, java: 21 }")).toEqual({
    node: 'v24.x',
    python: '3.12',
    go: '>=1.24',
    ruby: '3.4.1',
    java: '21',
  });
});

test.each([
  ['{ python: 3.10 }', '`tools.python`: Put this version in quotes.'],
  ['{ node: lts }', 'Write a version or a range'],
  ["{ node: '' }", 'Write a version or a range'],
  ['{ node: [22, 24] }', 'Write a version or a range'],
  [`{ node: '${'1 || '.repeat(30)}1' }`, 'Write a version or a range'],
  ['{ nodejs: 24 }', 'Did you mean `node`?'],
])('%s is refused', (yaml, message) => {
  expect(() => toolsOf(yaml)).toThrow(message);
});

test('a version without quotes is never read as another', async () => {
  const property = fc.property(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }), (major, minor) => {
    const read = () => toolsOf(`{ go: ${major}.${minor} }`).go;
    if (minor < 10 || minor % 10 === 0) expect(read).toThrow('in quotes');
    else expect(read()).toBe(`${major}.${minor}`);
  });
  await fc.assert(property, { seed: 1 });
});
