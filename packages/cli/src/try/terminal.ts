import { styleText } from 'node:util';
import { logText } from '@slipway/core';

type Style = Parameters<typeof styleText>[0];

/** Prints one line or more. Titles, logs and agents' words pass through here, so none can steer the terminal. */
export type Print = (text?: string, style?: Style) => void;

export function printerTo(stream: NodeJS.WriteStream): Print {
  return (text = '', style = []) => {
    stream.write(`${styleText(style, logText(text), { stream })}\n`);
  };
}

export function indented(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}
