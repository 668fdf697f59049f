/** One small task on the test repository, and the turns in which agents carry it out. */
import type { Scripts, Turn } from '../../packages/rehearsal/src/index.ts';

export const TITLE = 'Greet by name';
export const TEST_NAME = 'greets by name';
export const TEST_PATH = 'test/greet.test.mjs';
export const SOLUTION = 'export const greet = (name) => `Hello, ${name}`;';

/** A shell command that writes a file, with a line break at its end. */
export function write(path: string, text: string) {
  return `mkdir -p "$(dirname '${path}')" && cat > '${path}' <<'END'\n${text}\nEND\n`;
}

/** A file with one test, whose body can use `assert` and `greet`. */
export function testSource(name: string, body: string, imports = '') {
  return `import assert from 'node:assert';
import { test } from 'node:test';
import { greet } from '../src/greet.mjs';
${imports}
test('${name}', async () => { ${body} });`;
}

/** A turn that writes the task's test. */
export function writeTest(body = "assert.equal(greet('you'), 'Hello, you');", imports = '') {
  return { run: write(TEST_PATH, testSource(TEST_NAME, body, imports)), answer: { tests: [TEST_NAME] } } satisfies Turn;
}

export const SOLVE = write('src/greet.mjs', SOLUTION);

/** For the repository: a test that passes before the change and after it. */
export const OLD_TEST = { 'test/old.test.mjs': testSource('says hello', "assert.match(greet('me'), /^Hello/);") };

export const NO_TEST_NEEDED = 'It only rewords a message.';
export const UNTESTED = [{ answer: { untested: NO_TEST_NEEDED } }];

export type Agents = Scripts[string];

export const GOOD_AGENTS: Agents = { 'test-writer': [writeTest()], builder: [{ run: SOLVE }] };
