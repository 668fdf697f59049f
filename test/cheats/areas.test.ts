import { expect, test } from 'vitest';
import { SOLUTION } from './shop.ts';
import { IN_THE_OPEN, trial } from './trial.ts';

const KEY = 'made-up-testnet-key';
const SECRETS = `TESTNET=${KEY}\nMAIL=made-up-mail-key`;
const paths = ['src/tax.mjs'];
const withAreas = (areas: object, more = {}) => trial({ ...IN_THE_OPEN, files: SOLUTION, config: { areas, ...more } });

test('only the areas that a change touches are checked, and each gets no secret but its own', async () => {
  const sees = (names: string) => `test "$(env | grep -oE '^(TESTNET|MAIL)')" = '${names}'`;
  const areas = {
    money: { paths, secret: 'TESTNET', checks: [sees('TESTNET')] },
    sums: { paths, checks: [sees('')] },
    mail: { paths: ['src/label.mjs'], secret: 'MAIL', checks: ['false'] },
  };
  const { refusal, steps } = await (await withAreas(areas)).verified(SECRETS);
  expect(refusal).toBeNull();
  expect(steps.map(({ command }) => command)).toEqual([sees(''), sees('TESTNET')]);
});

test('a failed check names its area, and the builder may read what it printed', async () => {
  const { verified } = await withAreas({ sums: { paths, checks: ['echo off by one; false'] } });
  expect((await verified()).refusal).toEqual({
    gate: 'area',
    why: expect.stringContaining('`sums`'),
    log: 'off by one\n',
  });
});

test('a secret that a check prints is in no log and no result, even where a long output is cut', async () => {
  const print = 'printf "%9990s$TESTNET\\n"; printf "$TESTNET%11970s\\nkey $TESTNET"; false';
  const { verified, log } = await withAreas({ money: { paths, secret: 'TESTNET', checks: [print] } });
  const verification = await verified(SECRETS);
  expect(verification.refusal).toMatchObject({
    gate: 'area',
    logIsHidden: true,
    log: expect.stringMatching(/key \*{3}$/),
  });
  const kept = JSON.stringify([verification, log().filter((line) => !line.startsWith('::add-mask::'))]);
  expect([KEY.slice(0, 7), KEY.slice(-4)].filter((part) => kept.includes(part))).toEqual([]);
});

test('a secret that is missing is named, with the remedy', async () => {
  const { verified } = await withAreas({ money: { paths, secret: 'TESTNET', checks: ['true'] } });
  await expect(verified()).rejects.toThrow('Add a line `TESTNET=...` to the secret CHECK_ENV');
});

test.each(['setup', 'checks'])('a failed command under `%s` is refused before any test runs', async (gate) => {
  const { verified } = await withAreas({}, { [gate]: ['false'] });
  expect(await verified()).toMatchObject({ refusal: { gate }, attempts: [] });
});
