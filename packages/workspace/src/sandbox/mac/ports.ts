import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { UserError } from '@slipway/core';

const MAX_LISTING_BYTES = 64 * 1024 * 1024;

/**
 * A Mac has one loopback, which an app under test shares with the machine's servers. These are the ports on which the
 * machine listens now, but for the proxy's and those among `hosts`. A server that starts later is not among them.
 */
export async function portsToClose(proxyPort: number | undefined, hosts: readonly string[]): Promise<number[]> {
  // Unlike lsof, netstat shows every user's servers.
  const { stdout } = await promisify(execFile)('netstat', ['-an', '-p', 'tcp'], { maxBuffer: MAX_LISTING_BYTES });
  const rows = stdout.matchAll(/^tcp\d+ +\d+ +\d+ +\S+\.(\d+) +\S+ +LISTEN\b/gm);
  const ports = new Set([...rows].map(([, port]) => Number(port)));
  if (proxyPort === undefined || !ports.delete(proxyPort)) {
    throw new UserError(
      "The sandbox cannot tell which servers run on this Mac. Check that `netstat -an -p tcp` lists them for the runner's user.",
    );
  }
  return [...ports].filter((port) => !hosts.includes(`127.0.0.1:${port}`) && !hosts.includes(`localhost:${port}`));
}
