import { isUrl, messageOf } from '@slipway/core';
import { runCommand } from '@slipway/workspace';

const MAX_BODY = 1_000_000;
const URL_TIMEOUT = 30_000;

export interface Health {
  ok: boolean;
  text: string;
}

/** Asks once. `health` is a URL or a command. */
export async function askHealth(health: string, options: Parameters<typeof runCommand>[1]): Promise<Health> {
  if (!isUrl(health)) {
    const { ended, exitCode, tail } = await runCommand(health, options);
    return { ok: exitCode === 0, text: ended === 'exit' ? tail : `The command was ended at its timeout.\n${tail}` };
  }
  try {
    const signal = AbortSignal.timeout(Math.min(options.timeoutMs, URL_TIMEOUT));
    const response = await fetch(health, { signal, cache: 'no-store' });
    let text = response.ok ? '' : `HTTP ${response.status}\n`;
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += chunk;
      if (text.length > MAX_BODY) break;
    }
    return { ok: response.ok, text };
  } catch (error) {
    // A server that is restarting refuses connections, which is an answer like any other.
    return { ok: false, text: messageOf((error instanceof Error && error.cause) || error) || messageOf(error) };
  }
}
