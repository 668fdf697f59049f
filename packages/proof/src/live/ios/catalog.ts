/** What this Mac has: Xcode, device types, runtimes and simulators. */
import { listed, named } from '@slipway/core';
import { z } from 'zod';
import { Setback, type Tools } from './tools.ts';

/** The first whose xcresulttool has `get test-results`. */
const OLDEST_XCODE = 16;
const IOS_RUNTIME = 'com.apple.CoreSimulator.SimRuntime.iOS-';

const identified = z.object({ identifier: z.string(), name: z.string() });
const catalogSchema = z.object({
  devicetypes: z.array(identified.extend({ minRuntimeVersion: z.number().default(0) })),
  runtimes: z.array(
    identified.extend({
      version: z.string(),
      isAvailable: z.boolean(),
      supportedDeviceTypes: z.array(identified).default([]),
    }),
  ),
  devices: z.record(z.string(), z.array(z.object({ udid: z.string(), name: z.string() }))),
});
export type Catalog = z.infer<typeof catalogSchema>;

export interface Model {
  device: z.infer<typeof identified>;
  runtime: z.infer<typeof identified>;
}

/** Resolves to its name, such as "Xcode 26.1". */
export async function findXcode(tools: Tools): Promise<string> {
  const missing =
    'Xcode was not found. On a Mac, install it, open it once, and run `sudo xcode-select --switch /Applications/Xcode.app`.';
  const [name, major] = /^Xcode (\d+)\S*/m.exec(await tools.run(['xcodebuild', '-version'], missing)) ?? [];
  if (!name) throw new Setback(missing);
  if (Number(major) < OLDEST_XCODE) throw new Setback(`${name} is too old. Install Xcode ${OLDEST_XCODE} or later.`);
  return name;
}

export function readCatalog(tools: Tools): Promise<Catalog> {
  const why = 'Xcode could not list its simulators. Run `sudo xcodebuild -runFirstLaunch` on the Mac.';
  return tools.json(['xcrun', 'simctl', 'list', '-j'], catalogSchema, why);
}

/** The device type called `wanted`, or else the newest iPhone, on the newest iOS that runs on it. */
export function chooseModel(catalog: Catalog, wanted?: string): Model {
  const runtimes = catalog.runtimes
    .filter(({ identifier, isAvailable }) => isAvailable && identifier.startsWith(IOS_RUNTIME))
    .toSorted((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }));
  const models = catalog.devicetypes
    .toSorted((a, b) => b.minRuntimeVersion - a.minRuntimeVersion)
    .flatMap((device) => {
      const runtime = runtimes.find(({ supportedDeviceTypes }) =>
        supportedDeviceTypes.some(({ identifier }) => identifier === device.identifier),
      );
      return runtime ? [{ device, runtime }] : [];
    });
  if (models.length === 0) {
    throw new Setback('This Mac has no iOS simulator runtime. Run `xcodebuild -downloadPlatform iOS` on it.');
  }

  const model = models.find(({ device }) =>
    wanted === undefined ? device.name.startsWith('iPhone') : plain(device.name) === plain(wanted),
  );
  if (model) return model;
  const remedy = `Set \`proof.ios.device\` to one of ${listed(models.map(({ device }) => device.name))}.`;
  throw new Setback(`No iOS runtime on this Mac runs on ${wanted ? named(wanted) : 'an iPhone'}. ${remedy}`);
}

function plain(name: string): string {
  return name.toLowerCase().replaceAll(/\s/g, '');
}
