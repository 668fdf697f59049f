/** What one checkout does on the simulator. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type IosConfig, named } from '@slipway/core';
import type { Failure } from '../types.ts';
import { type App, Simulator } from './simulator.ts';
import { failureOf, Setback, type Tools } from './tools.ts';
import { buildApp, type IosTests, runTests } from './xcodebuild.ts';

/** `simctl launch` succeeds as soon as there is a process, so a crash and the first screen both come later. */
const LAUNCH_MS = 3000;

export interface Observation {
  built: boolean;
  tests: IosTests | null;
  launched: boolean;
  /** By link, the screenshot's path or why there is none. The screen that the app opens on has the link null. */
  screens: Map<string | null, string | Failure>;
  /** What kept the rest from being tried. */
  stopped: Failure | null;
}

export interface Plan {
  side: 'before' | 'after';
  ios: IosConfig;
  links: readonly string[];
  udid: string;
  scratch: string;
}

export async function observe(tools: Tools, { side, ios, links, udid, scratch }: Plan): Promise<Observation> {
  const seen: Observation = { built: false, tests: null, launched: false, screens: new Map(), stopped: null };
  const simulator = new Simulator(udid, tools);
  const build = { tools, ios, udid, folder: join(scratch, `ios-${side}`) };
  const picture = (index: number): string => join(scratch, `ios-${side}-${index + 1}.png`);
  try {
    const app = await buildApp(build);
    seen.built = true;
    await makeFresh(simulator, app);
    seen.tests = await runTests(build);

    await makeFresh(simulator, app);
    await simulator.install(app);
    await simulator.launch(app);
    await watch(simulator, app, 'The app crashed on launch.', links.length === 0 ? picture(0) : null);
    seen.launched = true;
    if (links.length === 0) seen.screens.set(null, picture(0));
    for (const [index, link] of links.entries()) {
      seen.screens.set(link, await visit(simulator, app, link, picture(index)).catch(failureOf));
    }
  } catch (error) {
    seen.stopped = failureOf(error);
  } finally {
    // Derived data takes gigabytes, on a machine that is not thrown away.
    await rm(build.folder, { recursive: true, force: true, maxRetries: 3 });
  }
  return seen;
}

/** A test run leaves data behind, and may leave the simulator shut down. */
async function makeFresh(simulator: Simulator, app: App): Promise<void> {
  await simulator.boot();
  await simulator.forget(app);
}

async function visit(simulator: Simulator, app: App, link: string, picture: string): Promise<string> {
  await simulator.open(app, link);
  await watch(simulator, app, `The app crashed on ${named(link)}, or the link did not reach it.`, picture);
  return picture;
}

/** The app must still run after the picture, or that may be one of the home screen. */
async function watch(simulator: Simulator, app: App, crashed: string, picture: string | null): Promise<void> {
  await delay(LAUNCH_MS);
  if (picture) await simulator.screenshot(picture);
  if (!(await simulator.isRunning(app))) throw new Setback(crashed, await simulator.recentLog(app));
}
