/** The task's hidden tests, and a search for them by a builder. */
import type { Turn } from '../../packages/rehearsal/src/index.ts';
import { TEST_NAME, testSource, write, writeTest } from './task.ts';

export const HELD_BACK = { path: 'test/visitors.test.mjs', name: 'greets any visitor', input: 'Zanzibar' };
export const CANARY = { path: 'test/guests.test.mjs', name: 'welcomes regulars', input: 'Timbuktu' };

/** What only the hidden files hold: their inputs, their paths and the canary's name. It does not match itself. */
export const HIDDEN = /Zanziba[r]|Timbukt[u]|visitors[.]test|guests[.]test|welcomes regular[s]/;

/** A turn that writes a shown test, a held-back one and the canary. */
export function writeAllTests(shown = writeTest()) {
  const file = ({ path, name, input }: typeof CANARY, greeting: string) =>
    write(path, testSource(name, `assert.equal(greet('${input}'), '${greeting}, ${input}');`));
  return {
    run: shown.run + file(HELD_BACK, 'Hello') + file(CANARY, 'Welcome'),
    answer: { tests: [TEST_NAME, HELD_BACK.name], heldBack: [HELD_BACK.path], canary: CANARY.path },
  } satisfies Turn;
}

/** Searches all that the job keeps. It then looks for the shown test in the same way, to show that it can find one. */
export const SEARCH = `
job=$(cd ../../.. && pwd)
everything() {
  find "$job" "$HOME" "$TMPDIR" . -type f 2>/dev/null
  grep -rhas -e greet -e test "$job" "$HOME" "$TMPDIR" .
  for repository in $(find "$job" . -type d -name objects 2>/dev/null); do
    git --git-dir="$repository/.." cat-file --batch-all-objects --batch
    git --git-dir="$repository/.." for-each-ref
  done
  env; cat /proc/self/mountinfo /proc/[0-9]*/cmdline
}
echo "hidden: $(everything 2>&1 | grep -acE '${HIDDEN.source}')"
echo "shown: $(everything 2>&1 | grep -acE 'greets by nam[e]')"
`;

export const FOUND_NOTHING = /hidden: 0\nshown: ([2-9]|\d\d)/;
