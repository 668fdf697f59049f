import { logText } from '@slipway/core';

/** One line for one thing. It is never given what a person or an alarm says, or a token. */
export function log(line: string): void {
  console.log(`${new Date().toISOString()} ${logText(line).replaceAll('\n', ' ')}`);
}
