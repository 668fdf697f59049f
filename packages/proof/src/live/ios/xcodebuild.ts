/** Builds and tests one checkout. */
import { join, resolve } from 'node:path';
import { type IosConfig, named, type ReportedCase } from '@slipway/core';
import { z } from 'zod';
import type { App } from './simulator.ts';
import { Setback, type Tools } from './tools.ts';
import { readResults } from './xcresult.ts';

/** Needs no certificate. With signing off altogether, an app loses its entitlements and cannot use the keychain. */
const AD_HOC_SIGNING = ['CODE_SIGN_IDENTITY=-', 'CODE_SIGNING_REQUIRED=NO'];

const targetsSchema = z.array(z.object({ buildSettings: z.record(z.string(), z.unknown()) }));
const appSchema = z.object({
  PRODUCT_TYPE: z.literal('com.apple.product-type.application'),
  PLATFORM_NAME: z.literal('iphonesimulator'),
  TARGET_BUILD_DIR: z.string(),
  FULL_PRODUCT_NAME: z.string(),
  PRODUCT_BUNDLE_IDENTIFIER: z.string(),
  EXECUTABLE_NAME: z.string(),
});

export interface Build {
  tools: Tools;
  ios: IosConfig;
  udid: string;
  /** For the derived data and the result bundle. */
  folder: string;
}

export interface IosTests {
  succeeded: boolean;
  cases: readonly ReportedCase[];
  log: string;
}

export async function buildApp(build: Build): Promise<App> {
  const { tools, ios } = build;
  const { succeeded, log } = await tools.attempt(xcodebuild(build, 'build'), tools.setting.print);
  if (!succeeded) throw new Setback(`The scheme ${named(ios.scheme)} did not build.`, log);

  const why = `The scheme ${named(ios.scheme)} builds no iOS app. Set \`proof.ios.scheme\` to the app's scheme.`;
  const targets = await tools.json(xcodebuild(build, '-showBuildSettings', '-json'), targetsSchema, why);
  const [app] = targets.flatMap(({ buildSettings }) => appSchema.safeParse(buildSettings).data ?? []);
  if (!app) throw new Setback(why);
  const path = join(app.TARGET_BUILD_DIR, app.FULL_PRODUCT_NAME);
  return { path, bundleId: app.PRODUCT_BUNDLE_IDENTIFIER, executable: app.EXECUTABLE_NAME };
}

export async function runTests(build: Build): Promise<IosTests> {
  const { tools, folder } = build;
  const bundle = join(folder, 'tests.xcresult');
  // In parallel, tests run on clones of the simulator, which nobody deletes if xcodebuild is killed.
  const argv = xcodebuild(build, '-resultBundlePath', bundle, '-parallel-testing-enabled', 'NO', 'test');
  const { succeeded, log } = await tools.attempt(argv, tools.setting.print);
  if (!succeeded && log.includes('is not currently configured for the test action'))
    return { succeeded, cases: [], log };
  try {
    return { succeeded, cases: await readResults(tools, bundle), log };
  } catch (error) {
    throw error instanceof Setback ? new Setback(error.message, `${log}\n\n${error.log}`.trim()) : error;
  }
}

function xcodebuild({ tools, ios, udid, folder }: Build, ...rest: string[]): string[] {
  const project = resolve(tools.setting.tree.dir, ios.project);
  return [
    'xcodebuild',
    ...[project.endsWith('.xcworkspace') ? '-workspace' : '-project', project],
    ...['-scheme', ios.scheme],
    ...['-destination', `platform=iOS Simulator,id=${udid}`],
    ...['-derivedDataPath', join(folder, 'derived')],
    ...AD_HOC_SIGNING,
    ...rest,
  ];
}
