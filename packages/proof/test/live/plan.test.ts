import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIGNED, signed, unsigned } from '../../src/live/plan.ts';

const KEY = 'made-up-key';
const FAILED = '{"passed":false}';

test('a signed line reads back with its own key, and with no other', async () => {
  const property = fc.property(fc.json(), fc.string({ minLength: 1 }), (json, more) => {
    expect(unsigned(KEY, signed(KEY, json))).toBe(json);
    expect(unsigned(KEY, signed(KEY + more, json))).toBeUndefined();
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['was edited', signed(KEY, FAILED).replace('false', 'true')],
  ['was cut short', signed(KEY, FAILED).slice(0, -1)],
  ['has more in front', `> ${signed(KEY, FAILED)}`],
  ['has no signature', `${SIGNED}${FAILED}`],
  ['is empty', ''],
])('a line that %s is not accepted', (_, line) => {
  expect(unsigned(KEY, line)).toBeUndefined();
});
