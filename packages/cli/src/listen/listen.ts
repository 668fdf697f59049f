import type { Server } from 'node:http';
import type { ListenOptions } from '../command.ts';
import { nameOf, openGitHub } from '../github.ts';
import { log } from './log.ts';
import { Relay } from './relay.ts';
import { readSettings } from './settings.ts';
import { hearSlack } from './slack.ts';
import { hearTelegram } from './telegram.ts';
import { openPort } from './webhooks/port.ts';
import { workflowOf } from './workflow.ts';

/** How long senders get to take their answers, once nothing is left to pass on. */
const LAST_ANSWERS = 1000;

export async function listen(options: ListenOptions): Promise<number> {
  const { repo, token, slack, telegram, port } = readSettings(options);
  const relay = new Relay(workflowOf(openGitHub(token), repo, options.workflow));
  const stop = new AbortController();
  const chats: Promise<void>[] = [];
  let server: Server | undefined;
  try {
    if (port) server = await openPort(port, relay);
    if (telegram) chats.push((await hearTelegram(telegram, relay, stop.signal)).ended);
    if (slack) chats.push((await hearSlack(slack, relay, stop.signal)).ended);

    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop.abort());
    log(`Listening for ${nameOf(repo)}.`);
    // Only a run proves the token. It comes last, so that restarting with another fault costs no minutes.
    relay.wake("the listener's start");
    await relay.serve(stop.signal);

    server?.close();
    await Promise.all(chats);
    const isDone = await relay.flush();
    log('Stopped.');
    return isDone ? 0 : 1;
  } finally {
    stop.abort();
    server?.close();
    setTimeout(() => server?.closeAllConnections(), LAST_ANSWERS).unref();
  }
}
