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
  ['/api', 'fetch', 404, true, false],
  ['/api', 'xhr', 405, true, false],
  ['/api', 'fetch', 401, false, false],
  ['/page', 'document', 403, true, false],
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
