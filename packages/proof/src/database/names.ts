import { randomBytes } from 'node:crypto';

/** A throwaway database and its login share one name, which holds the second at which they were made. */
export const THROWAWAY_NAME = /^slipway_[a-z\d_]{0,24}_(\d{10})_[\da-f]{12}$/;

export function throwawayName(label: string, second: number): string {
  const plain = label.toLowerCase().replaceAll(/[^a-z\d]+/g, '_');
  return `slipway_${plain.slice(0, 24)}_${second}_${randomBytes(6).toString('hex')}`;
}
