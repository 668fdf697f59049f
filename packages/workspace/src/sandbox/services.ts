import { UserError } from '@slipway/core';

/**
 * Where a server of Slipway's own listens, for commands in the sandbox. On Linux they have a 127.0.0.1 of their own,
 * and this address is relayed to the machine. A Mac has no other loopback address.
 */
export const SERVICE_ADDRESS = process.platform === 'darwin' ? '127.0.0.1' : '127.0.0.2';

/** The runtime's relays listen on these, inside the walls. */
export const HTTP_RELAY_PORT = 3128;
const SOCKS_RELAY_PORT = 1080;

export function checkServicePorts(ports: readonly number[]): void {
  for (const port of ports) {
    const isTaken = port === HTTP_RELAY_PORT || port === SOCKS_RELAY_PORT;
    if (Number.isInteger(port) && port >= 1024 && port <= 65_535 && !isTaken) continue;
    throw new UserError(
      `The sandbox cannot pass on port ${port}. Use one from 1024 to 65535, other than ${SOCKS_RELAY_PORT} and ${HTTP_RELAY_PORT}.`,
    );
  }
}
