/** Intake's control jobs in this process, against the stand-in and real git. */
import { readFileSync, writeFileSync } from 'node:fs';
import { type Errand, parseConfig } from '@slipway/core';
import { openInbox, readShared } from '@slipway/github';
import { sealWith } from '@slipway/workspace';
import { bench } from '../../../../packages/github/test/bench.ts';
import { configText } from '../../../../test/support/repository.ts';
import { sendErrand } from '../../src/advice/index.ts';
import type { Desk } from '../../src/desk.ts';

export const KEY = 'a-made-up-key-that-is-long-enough-to-seal';
export const seal = sealWith(KEY);

export const saying = (key: string, text: string): Errand['conversations'][number] => ({
  key,
  turns: [{ from: 'person', text }],
  images: [],
});
export const ONE: Errand = { conversations: [saying('a', 'Add a dark mode')], untagged: [] };

/** What the newest job has set. */
export function outputOf(name: string) {
  return new RegExp(`^${name}<<.*\\n(.*)`, 'm').exec(readFileSync(`${process.env.GITHUB_OUTPUT}`, 'utf8'))?.[1] ?? '';
}

export async function office(config: object = {}, files: Record<string, string> = {}) {
  const hub = await bench({ config, files });

  async function openDesk(run = hub.startRun(), hasRunners = true): Promise<Desk> {
    const control = await hub.openJob(run);
    writeFileSync(`${process.env.GITHUB_OUTPUT}`, '');
    const complain = (error: unknown) => {
      throw error;
    };
    const inbox = await openInbox(control.git);
    return { control, config: parseConfig(configText(config)), inbox, hasRunners, wantRun: () => undefined, complain };
  }

  /** The `receive` job of a new run. */
  async function send(errand = ONE) {
    const run = hub.startRun();
    const desk = await openDesk(run);
    return { run, desk, whyNot: await sendErrand(desk, seal, errand), receipt: outputOf('errand') };
  }
  const book = async ({ control }: Desk) => (await readShared(control.git)).book;
  return { ...hub, openDesk, send, book };
}
