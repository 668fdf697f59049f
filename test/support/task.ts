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

/** A turn that writes the task's test, whose body can use `assert` and `greet`. */
export function writeTest(body = "assert.equal(greet('you'), 'Hello, you');", imports = '') {
  const source = `import assert from 'node:assert';
import { test } from 'node:test';
import { greet } from '../src/greet.mjs';
${imports}
test('${TEST_NAME}', async () => { ${body} });`;
  return { run: write(TEST_PATH, source), answer: { tests: [TEST_NAME] } } satisfies Turn;
}

export const SOLVE = write('src/greet.mjs', SOLUTION);

export type Agents = Scripts[string];

export const GOOD_AGENTS: Agents = { 'test-writer': [writeTest()], builder: [{ run: SOLVE }] };
