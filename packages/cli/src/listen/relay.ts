/** Gathers what has arrived into as few runs as will do, and keeps it until GitHub has taken it. */
import { ALARM_LIMITS, type Alarm, type Hint } from '@slipway/core';
import { log } from './log.ts';
import { Allowance, backOff, pause } from './pace.ts';
import { DispatchError, type StartRun } from './workflow.ts';

/** Each run costs a hosted minute. */
const RUNS = { burst: 20, interval: 120_000 };
const GATHER_MESSAGES = 1000;
/** Their senders wait for an answer, and Sentry for only a second. */
const GATHER_ALARMS = 100;
/** GitHub takes 65,535 characters of inputs. This counts bytes, as they are sent. */
const LARGEST_INPUTS = 65_000;
/** What the intake action takes in one run. */
const IN_ONE_RUN = { hints: 200, alarms: ALARM_LIMITS.inOneBody };
const MOST_ALARMS_KEPT = 2000;

interface Kept {
  alarm: Alarm;
  taken: PromiseWithResolvers<void>;
}

export class Relay {
  readonly #startRun: StartRun;
  readonly #allowance = new Allowance(RUNS);
  /** What the next run is for, in the log's words. */
  #causes = new Set<string>();
  #hints = new Map<string, Hint>();
  readonly #alarms: Kept[] = [];
  #arrived = Promise.withResolvers<void>();

  constructor(startRun: StartRun) {
    this.#startRun = startRun;
  }

  /** Asks for a run that starts after now. */
  wake(cause: string, hint?: Hint): void {
    this.#causes.add(cause);
    if (hint) this.#hints.set(`${hint.channel} ${hint.thread}`, hint);
    this.#arrived.resolve();
  }

  /** Resolves once GitHub has taken them all. Null if there is no room to keep them. */
  pass(alarms: readonly Alarm[]): Promise<unknown> | null {
    if (this.#alarms.length + alarms.length > MOST_ALARMS_KEPT) return null;
    const kept = alarms.map((alarm) => ({ alarm, taken: Promise.withResolvers<void>() }));
    this.#alarms.push(...kept);
    this.#arrived.resolve();
    return Promise.all(kept.map(({ taken }) => taken.promise));
  }

  /** Starts runs until it is stopped. Before the first has started, a fault that needs a person is thrown. */
  async serve(stop: AbortSignal): Promise<void> {
    stop.addEventListener('abort', () => this.#arrived.resolve());
    let [hasWorked, failures] = [false, 0];
    while (!stop.aborted) {
      this.#arrived = Promise.withResolvers();
      if (this.#isEmpty) await this.#arrived.promise;
      const { wait } = this.#allowance;
      if (wait > 0 && !stop.aborted) log(`The limit on runs is reached. The next starts in ${seconds(wait)}.`);
      await pause(Math.max(wait, this.#alarms.length > 0 ? GATHER_ALARMS : GATHER_MESSAGES), stop);
      if (stop.aborted) return;

      const error = await this.#send();
      if (error?.lasting && !hasWorked) throw error;
      hasWorked ||= !error;
      failures = error ? failures + 1 : 0;
      if (!error) continue;
      const delay = Math.max(backOff(failures), error.wait);
      log(`No run started. ${error.message} Trying again in ${seconds(delay)}.`);
      await pause(delay, stop);
    }
  }

  /** Sends what is left, at once and with one try. Returns whether GitHub took it all. */
  async flush(): Promise<boolean> {
    while (!this.#isEmpty) {
      const error = await this.#send();
      if (!error) continue;
      log(
        `No run started. ${error.message} The poll will read the chats. Alarms not passed on: ${this.#alarms.length}.`,
      );
      return false;
    }
    return true;
  }

  get #isEmpty(): boolean {
    return this.#causes.size === 0 && this.#alarms.length === 0;
  }

  async #send(): Promise<DispatchError | null> {
    // What arrives from here on may be too late for this run, so it gets the next.
    const [causes, threads] = [this.#causes, [...this.#hints].slice(-IN_ONE_RUN.hints)];
    [this.#causes, this.#hints] = [new Set(), new Map()];
    const hints = threads.map(([, hint]) => hint);
    const waiting = this.#alarms.slice(0, IN_ONE_RUN.alarms).map(({ alarm }) => alarm);
    const alarms = fitting(hints, waiting);
    try {
      await this.#startRun(JSON.stringify({ hints, alarms }));
    } catch (error) {
      if (!(error instanceof DispatchError)) throw error;
      [this.#causes, this.#hints] = [new Set([...causes, ...this.#causes]), new Map([...threads, ...this.#hints])];
      return error;
    }
    this.#allowance.spend();
    for (const { taken } of this.#alarms.splice(0, alarms.length)) taken.resolve();
    log(`Started a run, for ${[...causes, ...(alarms.length > 0 ? [`alarms (${alarms.length})`] : [])].join(', ')}.`);
    return null;
  }
}

/** The first alarms that fit beside the hints. The input is JSON inside JSON, so quotes count twice. */
function fitting(hints: Hint[], alarms: Alarm[]): Alarm[] {
  const sizeOf = (data: unknown): number => Buffer.byteLength(JSON.stringify(JSON.stringify(data)));
  let size = sizeOf({ hints, alarms: [] });
  return alarms.filter((alarm) => {
    size += sizeOf(alarm);
    return size <= LARGEST_INPUTS;
  });
}

function seconds(milliseconds: number): string {
  return `${Math.ceil(milliseconds / 1000)} s`;
}
