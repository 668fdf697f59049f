import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultIn, type Sighting } from '../../../src/gates/proof/pages.ts';

const origin = 'http://localhost:4000';
const place = { subject: '/', size: 'phone' } as const;

function layout(excess: number, more: object = {}): Sighting {
  return { ...place, kind: 'layout', path: '/', excess, widest: 'table', hasViewportTag: true, ...more };
}

test.each([
  // The address, the type, the outcome, and whether it fails a visit and a flow.
  ['/api', 'fetch', 500, true, true],
  ['/api', 'fetch', 404, true, true],
  ['/api', 'xhr', 405, true, true],
  ['/api', 'fetch', 401, false, false],
  ['/page', 'document', 403, true, false],
  ['/page', 'document', 404, true, false],
  ['/app.js', 'script', 404, true, true],
  ['/favicon.png', 'image', 404, false, false],
  ['/api', 'fetch', 'net::ERR_CONNECTION_RESET', true, true],
  ['/api', 'fetch', 'net::ERR_ABORTED', false, false],
  ['/api', 'fetch', 'net::ERR_INTERNET_DISCONNECTED', true, false],
  ['https://example.com/a.js', 'script', 500, false, false],
])('%s as %s with %s', (address, type, outcome, ...fails) => {
  const url = new URL(address, origin).href;
  const sighting: Sighting = { ...place, kind: 'request', method: 'GET', url, type, outcome };
  const faults = (['visit', 'flow'] as const).map((during) => faultIn(sighting, { during, origin, before: [] }));

  expect(faults.map(Boolean)).toEqual(fails);
});

test.each([
  [{}, false],
  [{ url: 'http://localhost:5000/v1/items/8' }, false],
  [{ url: `${origin}/v2/items/7` }, true],
  [{ subject: 'sells' }, true],
  [{ method: 'GET' }, true],
  [{ outcome: 401 }, true],
])('in a flow, a 404 that the default branch shows with %j is a fault: %s', (otherwise, fails) => {
  const call = { method: 'POST', url: `${origin}/v1/items/7`, type: 'fetch', outcome: 404 };
  const now: Sighting = { ...place, ...call, kind: 'request', subject: 'buys' };

  expect(faultIn(now, { during: 'flow', origin, before: [{ ...now, ...otherwise }] }) !== null).toBe(fails);
});

test('overflow fails just when it grew by more than a pixel', async () => {
  await fc.assert(
    fc.property(fc.nat(20), fc.nat(20), (was, now) => {
      const fault = faultIn(layout(now), { during: 'visit', origin, before: [layout(was)] });
      expect(fault !== null).toBe(now - was > 1);
    }),
    { seed: 4 },
  );
});

test.each([
  ['visit', { size: 'desktop' }, true],
  ['visit', { subject: '/other' }, true],
  ['flow', { path: '/items/7' }, false],
  ['flow', { path: '/items/7', widest: 'img' }, true],
] as const)('in a %s, old overflow with %j leaves a fault: %s', (during, elsewhere, fails) => {
  expect(faultIn(layout(50), { during, origin, before: [layout(50, elsewhere)] }) !== null).toBe(fails);
});

test('a page may lack its viewport tag, but not lose it', () => {
  const bare = layout(0, { hasViewportTag: false });

  expect(faultIn(bare, { during: 'visit', origin, before: [bare] })).toBeNull();
  expect(faultIn(bare, { during: 'visit', origin, before: [layout(0)] })).toContain('lost its `viewport` tag');
});
