import type { Client, ClientConfig } from 'pg';

export const CONNECT_TIMEOUT_MS = 15_000;
const QUERY_TIMEOUT_MS = 120_000;

/** Holds a connection only for as long as the work takes, since a job may run for hours between two uses. */
export async function withClient<T>(config: ClientConfig, work: (client: Client) => Promise<T>): Promise<T> {
  // Loaded late, so that jobs without PostgreSQL do not pay for it.
  const { default: pg } = await import('pg');
  const client = new pg.Client({
    ...config,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
  });
  // Without a listener, a connection that breaks would end the whole process.
  const broken = new Promise<never>((_, reject) => client.on('error', reject));
  try {
    return await Promise.race([client.connect().then(() => work(client)), broken]);
  } finally {
    await client.end();
  }
}
