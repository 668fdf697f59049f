/** What the proof does on a simulator, always by its id. */
import { readFile } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { named } from '@slipway/core';
import { Setback, type Tools } from './tools.ts';

const PNG = Buffer.from('89504e470d0a1a0a', 'hex');
const STILL_MS = 300;
/** A screen that never stops moving is taken as it is. */
const MAX_FRAMES = 10;
const STATUS_BAR = '--time 9:41 --batteryState charged --batteryLevel 100 --wifiBars 3 --cellularBars 4'.split(' ');

export interface App {
  path: string;
  bundleId: string;
  executable: string;
}

export class Simulator {
  readonly udid: string;
  readonly #tools: Tools;

  constructor(udid: string, tools: Tools) {
    this.udid = udid;
    this.#tools = tools;
  }

  /** Does no harm to one that is booted. */
  async boot(): Promise<void> {
    const why = "The simulator did not boot. The runner must run as a user who is logged in to the Mac's desktop.";
    await this.#simctl('bootstatus', ['-b'], why);
    await this.#simctl('status_bar', ['override', ...STATUS_BAR], "The simulator's status bar could not be fixed.");
  }

  /** Takes the app away with all that it stored. The keychain outlives an app, so it is emptied too. */
  async forget({ bundleId }: App): Promise<void> {
    await this.#simctl('uninstall', [bundleId], 'The app could not be taken off the simulator.');
    await this.#simctl('keychain', ['reset'], "The simulator's keychain could not be emptied.");
  }

  async install({ path }: App): Promise<void> {
    await this.#simctl('install', [path], 'The app could not be installed on the simulator.');
  }

  async launch({ bundleId }: App): Promise<void> {
    await this.#simctl('launch', [bundleId], 'The app did not launch.');
  }

  /** Quits the app first. It then runs only if the link reached it, and no screen depends on the one before. */
  async open({ bundleId }: App, link: string): Promise<void> {
    const scheme = link.replace(/:.*/s, '').toLowerCase();
    // Without this, iOS asks "Open in ...?" and waits for a tap.
    const approval = [
      'com.apple.launchservices.schemeapproval',
      `com.apple.CoreSimulator.CoreSimulatorBridge-->${scheme}`,
    ];
    await this.#simctl('spawn', ['defaults', 'write', ...approval, '-string', bundleId], 'iOS would not allow links.');
    // This fails for an app that is not running.
    await this.#tools.attempt(this.#argv('terminate', [bundleId]));
    const why = `No app opens ${named(link)}. See that ${named(scheme)} is among the app's URL schemes.`;
    await this.#simctl('openurl', [link], why);
  }

  async isRunning({ bundleId }: App): Promise<boolean> {
    const jobs = await this.#simctl('spawn', ['launchctl', 'list'], 'The simulator did not say which apps run.');
    // An app that has died may stay in the list, with a dash for its process id.
    return jobs.split('\n').some((job) => /^\d/.test(job) && job.includes(`UIKitApplication:${bundleId}[`));
  }

  async recentLog({ executable }: App): Promise<string> {
    const filter = ['--last', '1m', '--style', 'compact', '--predicate', `process == ${JSON.stringify(executable)}`];
    return (await this.#tools.attempt(this.#argv('spawn', ['log', 'show', ...filter]))).log;
  }

  /** Waits until the screen stands still, and saves it. */
  async screenshot(path: string): Promise<void> {
    const why = 'The simulator gave no screenshot.';
    let previous: Buffer | undefined;
    for (let frames = 0; frames < MAX_FRAMES; frames += 1) {
      await this.#simctl('io', ['screenshot', path], why);
      const frame = await readFile(path);
      if (!frame.subarray(0, PNG.length).equals(PNG)) throw new Setback(why);
      if (previous?.equals(frame)) return;
      previous = frame;
      await delay(STILL_MS);
    }
  }

  #simctl(command: string, rest: readonly string[], why: string): Promise<string> {
    return this.#tools.run(this.#argv(command, rest), why);
  }

  #argv(command: string, rest: readonly string[]): string[] {
    return ['xcrun', 'simctl', command, this.udid, ...rest];
  }
}
