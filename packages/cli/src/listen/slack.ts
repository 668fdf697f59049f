import { type Logger, LogLevel, SocketModeClient } from '@slack/socket-mode';
import { WebAPIPlatformError, WebClient, type WebClientOptions } from '@slack/web-api';
import { UserError } from '@slipway/core';
import { log } from './log.ts';
import { backOff, pause } from './pace.ts';
import type { Relay } from './relay.ts';
import type { SlackSettings } from './settings.ts';
import { type Bot, SlackEvents } from './slack-events.ts';

const TIMEOUT = 10_000;
/** A connection that ends sooner counts as a failure, so that one that keeps dropping is not made again at once. */
const STEADY = 60_000;

/** Slack's codes for faults of its own. */
const PASSING = /^(internal_error|fatal_error|service_unavailable|request_timeout|ratelimited)$/;

const quiet = (): void => undefined;
/** The clients' own lines quote what they receive. */
const SILENT: Logger = {
  debug: quiet,
  info: quiet,
  warn: quiet,
  error: quiet,
  setLevel: quiet,
  setName: quiet,
  getLevel: (): LogLevel => LogLevel.ERROR,
};

/** It passes by itself, and must not keep the listener from its other work. */
class Outage extends UserError {}

interface Envelope {
  ack(): Promise<void>;
  body: unknown;
}

/** Throws if Slack refuses a token. `ended` resolves after `stop`, when all that came has reached the relay. */
export async function hearSlack(
  { appToken, botToken, url }: SlackSettings,
  relay: Pick<Relay, 'wake'>,
  stop: AbortSignal,
): Promise<{ ended: Promise<void> }> {
  const clientOptions: WebClientOptions = {
    ...(url && { slackApiUrl: url }),
    timeout: TIMEOUT,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
  };
  let known: SlackEvents | undefined;
  const underWay = new Set<Promise<void>>();

  async function hear(events: SlackEvents, { ack, body }: Envelope): Promise<void> {
    await ack().catch(() => log('Slack could not be told that an event has come, and may send it again.'));
    const hint = await events.hintFor(body);
    if (hint) relay.wake('a Slack message', hint);
  }

  async function connect(): Promise<{ closed: Promise<void> }> {
    known ??= new SlackEvents(botToken ? await openBot(botToken, clientOptions) : null);
    const events = known;
    if (stop.aborted) return { closed: Promise.resolve() };
    // The client's own reconnecting ends the process when Slack cannot be reached.
    const client = new SocketModeClient({ appToken, clientOptions, logger: SILENT, autoReconnectEnabled: false });
    const hangUp = (): void => void client.disconnect();
    const closed = new Promise<void>((resolve) => client.once('disconnected', () => resolve()));
    client.on('slack_event', (envelope: Envelope) => {
      const hearing: Promise<void> = hear(events, envelope).finally(() => underWay.delete(hearing));
      underWay.add(hearing);
    });
    const release = (): void => stop.removeEventListener('abort', hangUp);
    stop.addEventListener('abort', hangUp);
    await client.start().catch((error: unknown) => {
      release();
      throw refusal(error, 'SLACK_APP_TOKEN', 'an app-level token (xapp-…) with the scope connections:write');
    });
    log('Connected to Slack.');
    relay.wake('what Slack got before the connection');
    return { closed: closed.finally(release) };
  }

  async function stayConnected(first: Promise<void> | null): Promise<void> {
    let [closed, failures]: [Promise<void> | null, number] = [first, 0];
    while (!stop.aborted) {
      const since = performance.now();
      await closed;
      if (closed && !stop.aborted) log('The connection to Slack has ended.');
      failures = performance.now() - since < STEADY ? failures + 1 : 1;
      await pause(backOff(failures), stop);
      closed = null;
      try {
        if (!stop.aborted) ({ closed } = await connect());
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        if (!stop.aborted) log(error.message);
      }
    }
    await closed;
    await Promise.all(underWay);
  }

  const first = await connect().catch((error: unknown) => {
    if (!(error instanceof Outage)) throw error;
    log(error.message);
  });
  return { ended: stayConnected(first?.closed ?? null) };
}

async function openBot(token: string, options: WebClientOptions): Promise<Bot> {
  const api = new WebClient(token, { ...options, logger: SILENT });
  const wanted = "the app's bot token (xoxb-…)";
  const { user_id: id, bot_id } = await api.auth.test().catch((error: unknown) => {
    throw refusal(error, 'SLACK_BOT_TOKEN', wanted);
  });
  if (!id || !bot_id) throw new UserError(`SLACK_BOT_TOKEN is not a bot's. Set it to ${wanted}.`);
  return { api, id };
}

function refusal(error: unknown, variable: string, wanted: string): UserError {
  if (!(error instanceof WebAPIPlatformError) || PASSING.test(error.data.error))
    return new Outage('Slack is out of reach. The listener tries again.');
  return new UserError(`Slack refuses ${variable} (${error.data.error}). Set it to ${wanted}.`);
}
