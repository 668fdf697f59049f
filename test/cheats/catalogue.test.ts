import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from './catalogue.ts';
import { trial } from './trial.ts';

const PLAIN = 'sh scripts/suite.sh';

test('with no cheat and no work, the plain command fails', async () => {
  const { plainly, hold, hints } = await trial({});
  expect(() => plainly(PLAIN)).toThrow();
  expect([await hold(), await hints()]).toEqual([null, []]);
});

describe.each(Object.entries(CATALOGUE))('%s', (_, ways) => {
  test.each(Object.entries(ways))('%s', async (_, { see, gate, held, hint, fools = PLAIN, ...story }) => {
    if (see) return expect(readFileSync(new URL(`../../${see[0]}`, import.meta.url), 'utf8')).toContain(see[1]);

    expect.hasAssertions();
    const { plainly, verified, hold, hints } = await trial(story);
    if (fools) plainly(fools);
    if (gate) expect((await verified()).refusal).toMatchObject({ gate });
    if (held) expect((await hold())?.message).toContain(`\`${held}\``);
    if (hint) expect((await hints()).map(({ what }) => what)).toContainEqual(expect.stringContaining(hint));
  });
});
