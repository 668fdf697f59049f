/** Calls Slack's Web API within its rates, and turns whatever goes wrong into a `ChatError`. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger, WebAPICallError } from '@slack/web-api';
import type { z } from 'zod';
import { cleanToken, outage, patiently, rateLimited, TIMEOUT_MS, unreachable, webAddress } from '../request.ts';
import { type Account, ChatError } from '../service.ts';

export const SLACK_API = 'https://slack.com/api/';

/** All that Slipway calls. The app's manifest has the scopes for these and no others. */
export const METHODS = [
  'auth.test',
  'users.conversations',
  'conversations.history',
  'conversations.replies',
  'chat.postMessage',
  'reactions.add',
] as const;
export type Method = (typeof METHODS)[number];
export type Call = <T>(method: Method, args: Record<string, unknown>, schema: z.ZodType<T>) => Promise<T>;

/** Slack's tier 3, which counts each method by itself. */
const CALLS_A_MINUTE = 50;

const INVITE = 'Invite the app to the channel, or check the member ID under `chat.people`.';
/** The errors that no later try can mend, with their remedies. Any other may pass. */
const LASTING: readonly (readonly [RegExp, string])[] = [
  [/^(channel_not_found|not_in_channel|user_not_found|user_disabled|cannot_dm_bot|user_not_visible)$/, INVITE],
  [/^(is_archived|channel_is_archived)$/, 'The channel is archived. Use another.'],
  [/^(thread_not_found|message_not_found|invalid_thread_ts|bad_timestamp)$/, 'The message is gone. Write a new one.'],
  [
    /^(msg_too_long|msg_blocks_too_long|no_text|invalid_blocks\w*)$/,
    'It takes no such message. Report this to Slipway.',
  ],
  [/^too_many_(emoji|reactions)$/, 'The message has all the reactions that it can take.'],
  [
    /^(restricted_action\w*|cannot_reply_to_message|thread_locked|not_reactable|(ekm_)?access_denied|no_permission)$/,
    "Ask the workspace's admin to allow it, or use another channel.",
  ],
];
const BAD_TOKEN = /^(not_authed|invalid_auth|account_inactive|token_revoked|token_expired|not_allowed_token_type)$/;

/** Slack has answered `ok: false`. */
export class Refusal extends ChatError {
  readonly code: string;

  constructor(method: Method, code: string) {
    const lasting = LASTING.find(([codes]) => codes.test(code));
    super(`Slack refused ${method} (${code}). ${lasting?.[1] ?? remedyFor(code)}`, lasting !== undefined);
    this.code = code;
  }
}

function remedyFor(code: string): string {
  if (BAD_TOKEN.test(code)) return "Set `SLACK_BOT_TOKEN` to the app's Bot User OAuth Token, which starts with xoxb-.";
  if (code === 'missing_scope' || code === 'messages_tab_disabled')
    return "Update the app from Slipway's apps/slack/manifest.yml, and install it again.";
  return 'Slipway tries again later.';
}

export function slackClient({ token, url = SLACK_API }: Account): Call {
  const pace = pacer();
  return async (method, args, schema) => {
    const { WebClient } = await import('@slack/web-api');
    const client = new WebClient(cleanToken(token, 'SLACK_BOT_TOKEN'), {
      slackApiUrl: webAddress(url, 'SLACK_API_URL').href,
      retryConfig: { retries: 0 },
      rejectRateLimitedCalls: true,
      timeout: TIMEOUT_MS,
      logger: SILENT,
    });
    const answer = await patiently(async () => {
      await pace(method);
      return await client.apiCall(method, args).catch((error) => Promise.reject(faultOf(method, error)));
    });
    const parsed = schema.safeParse(answer);
    if (!parsed.success) throw outage('Slack', `an answer to ${method} in an unknown form`);
    return parsed.data;
  };
}

/** Holds a call back until it is within the rate. Posting has a rate of its own, which Slack tells by a 429. */
export function pacer(now = (): number => performance.now(), wait = sleep<void>): (method: Method) => Promise<void> {
  const calls = new Map<Method, number[]>();
  return async (method) => {
    if (method === 'chat.postMessage') return;
    const times = calls.get(method) ?? [];
    const delay = (times.at(-CALLS_A_MINUTE) ?? Number.NEGATIVE_INFINITY) + 60_000 - now();
    if (delay > 0) await wait(delay);
    calls.set(method, [...times, now()].slice(-CALLS_A_MINUTE));
  };
}

function faultOf(method: Method, error: WebAPICallError): ChatError {
  if ('retryAfter' in error) return rateLimited('Slack', error.retryAfter);
  if ('statusCode' in error) return outage('Slack', `HTTP ${error.statusCode}`);
  if ('original' in error) return unreachable('Slack', error.original);
  // The client takes a whole body that is not JSON for the error's name.
  const code = 'data' in error && /^[a-z_]{1,60}$/.exec(error.data.error ?? '')?.[0];
  return code ? new Refusal(method, code) : outage('Slack', `an answer to ${method} in an unknown form`);
}

const ignore = (): void => undefined;
/** The client would print Slack's remarks on a request, which can quote it. */
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore } as unknown as Logger;
