/** Anyone can read a public repository's ledger, branches and logs, and those hold the hidden tests. */
import { readFile } from 'node:fs/promises';
import { hidesSome, type Task } from '@slipway/core';
import { z } from 'zod';

const GITHUB = ['github.com', 'githubusercontent.com', 'github.dev'];
/** Each hands out files of any public repository on request. */
const MIRRORS = [
  'jsdelivr.net',
  'statically.io',
  'githack.com',
  'esm.sh',
  'jitpack.io',
  'sourcegraph.com',
  'softwareheritage.org',
  'archive.org',
];

const privateEvent = z.object({ repository: z.object({ private: z.literal(true) }) });

/** Tells the entries of `network` through which code could fetch this task's hidden tests. */
export async function leaksOf(task: Task | undefined): Promise<(entry: string) => boolean> {
  if (!task?.tests || !hidesSome(task.tests) || task.merge || (await isKnownPrivate())) return () => false;
  const own = [process.env.GITHUB_SERVER_URL, process.env.GITHUB_API_URL].flatMap((url) =>
    url ? new URL(url).hostname : [],
  );
  const domains = [...GITHUB, ...MIRRORS, ...own];
  return (entry) => {
    const host = entry.replace(/:\d+$/, '');
    const covers = (domain: string): boolean => host.startsWith('*.') && domain.endsWith(host.slice(1));
    return domains.some((domain) => `.${host}`.endsWith(`.${domain}`) || covers(domain));
  };
}

/** Not every event says so. */
async function isKnownPrivate(): Promise<boolean> {
  const path = process.env.GITHUB_EVENT_PATH;
  return path ? privateEvent.safeParse(JSON.parse(await readFile(path, 'utf8'))).success : false;
}
