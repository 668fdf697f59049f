/** Calls Telegram's Bot API, and turns whatever goes wrong into a `ChatError`. */
import type { Api, GrammyError } from 'grammy';
import { Busy, cleanToken, outage, patiently, rateLimited, TIMEOUT_MS, unreachable, webAddress } from '../request.ts';
import { type Account, ChatError } from '../service.ts';

const TELEGRAM_API = 'https://api.telegram.org';
/** A poll that has displaced another is over at once, unless it is a listener's. */
const CONFLICT_SECONDS = 0.3;

/** Telegram's own descriptions can quote the request, so they are only matched. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/blocked by the user/i, 'The person has blocked the bot. They can unblock it in its chat.'],
  [/chat not found|initiate conversation/i, 'The bot has no such chat. A person must first send it /start.'],
  [/kicked|not a member|rights|write_forbidden/i, 'The bot may not write in that group. Add it, and let it post.'],
  [/deactivated|deleted/i, 'The chat is gone.'],
  [/file is too big/i, 'The picture is too large. Send a smaller one.'],
  [/file_id/i, 'It no longer has the picture. Send it again.'],
  [/too long/i, 'The message is too long. Report this to Slipway.'],
];

/** Telegram has understood the request, and will not do it. */
export class Refusal extends ChatError {
  readonly status: number;
  /** The new ID of a group that has become a supergroup. */
  readonly movedTo: number | undefined;

  constructor({ method, error_code, description, parameters }: GrammyError) {
    const reason =
      REASONS.find(([pattern]) => pattern.test(description))?.[1] ?? 'Check that the bot can use the chat.';
    super(`Telegram refused ${method} (${error_code}). ${reason}`, true);
    this.status = error_code;
    this.movedTo = parameters.migrate_to_chat_id;
  }
}

/** Both are part of every address that the bot calls. */
export function placeOf({ token, url = TELEGRAM_API }: Account): { root: string; token: string } {
  return {
    root: webAddress(url, 'TELEGRAM_API_URL').href.replace(/\/+$/, ''),
    token: cleanToken(token, 'TELEGRAM_BOT_TOKEN'),
  };
}

/** `seconds` is how long Telegram may hold the request. An aborted `signal` throws its own reason. */
export async function call<T>(
  account: Account,
  request: (api: Api) => Promise<T>,
  { seconds = 0, signal }: { seconds?: number; signal?: AbortSignal } = {},
): Promise<T> {
  // This build of grammY uses Node's own fetch, where the default one brings shims that print deprecation warnings.
  const { Api, GrammyError } = await import('grammy/web');
  const { root, token } = placeOf(account);
  const send = (url: string, init: RequestInit): Promise<Response> =>
    fetch(url, {
      ...init,
      signal: AbortSignal.any([AbortSignal.timeout(seconds * 1000 + TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
  const api = new Api(token, { apiRoot: root, fetch: send });
  const attempt = (): Promise<T> =>
    request(api).catch((error) => {
      throw error instanceof GrammyError ? faultOf(error) : unreachable('Telegram', error.error);
    });
  return await patiently(attempt, signal).finally(() => signal?.throwIfAborted());
}

function faultOf(error: GrammyError): ChatError {
  const { error_code: status, description, parameters } = error;
  if (status === 429) return rateLimited('Telegram', parameters.retry_after ?? Number.NaN);
  if (status === 400 || status === 403) return new Refusal(error);
  if (status === 401 || status === 404)
    return new ChatError(
      'Telegram does not know the token. Set `TELEGRAM_BOT_TOKEN` to the one from BotFather.',
      false,
    );
  if (status !== 409) return outage('Telegram', `error ${Number(status)}`);
  if (/webhook/i.test(description))
    return new ChatError(
      'The Telegram bot has a webhook, so Slipway cannot read its messages. Give Slipway a bot of its own, or open https://api.telegram.org/botTOKEN/deleteWebhook.',
      false,
    );
  return new Busy(
    'Another program keeps polling the Telegram bot. Give each repository a bot of its own.',
    CONFLICT_SECONDS,
  );
}
