/** Sees that updates wait, and confirms none: the run does that, once it has stored them. */
import { ChatError, Outage, openTelegram, waitForTelegram } from '@slipway/chat';
import { log } from './log.ts';
import { backOff, pause } from './pace.ts';
import type { Relay } from './relay.ts';
import type { TelegramSettings } from './settings.ts';

const LONG_POLL_SECONDS = 50;
/** While updates wait, Telegram answers every poll at once. */
const BETWEEN_LOOKS = 1500;
/** How long a run gets to confirm what it was started for. It doubles each time. */
const PATIENCE = { first: 180_000, longest: 3_600_000 };

/** Throws if Telegram refuses the first look. `ended` resolves after `stop`. */
export async function hearTelegram(
  { users, ...account }: TelegramSettings,
  relay: Pick<Relay, 'wake'>,
  stop: AbortSignal,
): Promise<{ ended: Promise<void> }> {
  const backlog = new Backlog(relay);
  let last = { ids: '', keys: [] as string[] };

  async function look(seconds: number): Promise<void> {
    const ids = await waitForTelegram(account, seconds, stop);
    if (ids.join() !== last.ids) last = { ids: ids.join(), keys: await worthARun(ids.map(String)) };
    backlog.see(last.keys);
  }

  async function worthARun(ids: string[]): Promise<string[]> {
    if (users.length === 0 || ids.length === 0) return ids;
    const { messages, more } = await openTelegram(account).read();
    // Behind a full page of strangers, a listed person may be waiting.
    if (more) return ids;
    return messages.filter(({ sender }) => users.includes(sender)).map(({ channel, id }) => `${channel} ${id}`);
  }

  async function keepLooking(): Promise<void> {
    for (let failures = 0; !stop.aborted; ) {
      try {
        await look(LONG_POLL_SECONDS);
        failures = 0;
      } catch (error) {
        if (stop.aborted) return;
        if (!(error instanceof ChatError)) throw error;
        log(error.message);
        failures += 1;
      }
      await pause(failures > 0 ? backOff(failures) : BETWEEN_LOOKS, stop);
    }
  }

  await look(0).catch((error: unknown) => {
    // An outage must not keep the listener from its other work.
    if (!(error instanceof Outage)) throw error;
    log(error.message);
  });
  log(`Listening to Telegram. ${users.length > 0 ? 'Only TELEGRAM_USERS' : 'Anybody'} can start a run there.`);
  return { ended: keepLooking() };
}

/** Asks for a run when something new waits, and again, ever more rarely, while the old stays unconfirmed. */
export class Backlog {
  readonly #relay: Pick<Relay, 'wake'>;
  #known: readonly string[] = [];
  #patience = 0;
  #due = 0;

  constructor(relay: Pick<Relay, 'wake'>) {
    this.#relay = relay;
  }

  see(waiting: readonly string[]): void {
    const hasNews = waiting.some((key) => !this.#known.includes(key));
    this.#known = waiting;
    if (!hasNews && (waiting.length === 0 || performance.now() < this.#due)) return;
    this.#patience = hasNews ? PATIENCE.first : Math.min(2 * this.#patience, PATIENCE.longest);
    this.#due = performance.now() + this.#patience;
    this.#relay.wake(hasNews ? 'a Telegram message' : 'a Telegram message that no run has taken yet');
  }
}
