import { ENGINES } from '@slipway/core';
import { expect, test } from 'vitest';
import { pinOf } from '../../src/engine/pins.ts';

const MACHINES = ['x64', 'arm64'].flatMap((arch) => [
  { os: 'linux', arch, musl: false },
  { os: 'linux', arch, musl: true },
  { os: 'darwin', arch, musl: false },
]);

test.each(ENGINES)('%s has a hash of its own for each package, and refuses other machines', (engine) => {
  const pins = MACHINES.map((machine) => pinOf(engine, machine));

  for (const { integrity } of pins) expect(integrity).toMatch(/^sha512-[\w+/]{86}==$/);
  expect(new Set(pins.map(({ integrity }) => integrity)).size).toBe(
    new Set(pins.map((pin) => pin.name + pin.version)).size,
  );
  expect(() => pinOf(engine, { os: 'linux', arch: 'arm', musl: false })).toThrow(/cannot run on linux-arm\./);
});
