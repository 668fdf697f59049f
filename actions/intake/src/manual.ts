import { oneLine } from '@slipway/core';
import { fileAsk, writeSummary } from '@slipway/github';
import type { Desk } from './desk.ts';

const MAX_TITLE = 100;

/** Only people with write access can start a workflow, so their asks need no further check. */
export async function fileManualAsks({ control, inbox, complain }: Desk): Promise<void> {
  for (const { run, by, text, at } of inbox.current.asks) {
    try {
      const title = oneLine(text.split('\n', 1).join(), MAX_TITLE);
      const ask = { key: `run ${run}`, since: at, title, body: text, by, attachments: [] };
      const issue = await fileAsk(control, { ...ask, source: { kind: 'manual' } });
      await writeSummary(`The ask is now [#${issue}](${control.url}/issues/${issue}).`);
      await inbox.update((newest) => ({ ...newest, asks: newest.asks.filter((other) => other.run !== run) }));
    } catch (error) {
      complain(error);
    }
  }
}
