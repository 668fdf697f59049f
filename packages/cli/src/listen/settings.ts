import { ALARM_SOURCES, type AlarmSource, UserError } from '@slipway/core';
import type { ListenOptions } from '../command.ts';
import { addressIn, listIn, tokenIn, variable } from '../environment.ts';
import { givenToken, namedRepo, type Repo } from '../github.ts';
import type { Door } from './webhooks/door.ts';
import type { PortSettings } from './webhooks/port.ts';
import { alertmanagerDoor, grafanaDoor, sentryDoor } from './webhooks/secrets.ts';
import { snsDoor } from './webhooks/sns.ts';

const SHORTEST_SECRET = 16;
const DOORS = { alertmanager: alertmanagerDoor, grafana: grafanaDoor, sentry: sentryDoor };

export interface SlackSettings {
  appToken: string;
  botToken?: string;
  url?: string;
}

export interface TelegramSettings {
  token: string;
  url?: string;
  /** Whose messages start a run. Empty for anybody's. */
  users: string[];
}

export interface Settings {
  repo: Repo;
  token: string;
  slack?: SlackSettings;
  telegram?: TelegramSettings;
  port?: PortSettings;
}

export function readSettings({ repo: option, address }: ListenOptions): Settings {
  const name = option ?? variable('REPOSITORY');
  if (!name) throw new UserError('Name the repository: set REPOSITORY to owner/name, or give --repo.');
  const repo = namedRepo(name, option ? '--repo' : 'REPOSITORY');
  const token = givenToken();
  if (!token) throw new UserError('Set GH_TOKEN to a token for the repository, with "Actions: write".');

  const [slack, telegram, port] = [slackSettings(), telegramSettings(), address && { ...address, doors: doors() }];
  if (slack || telegram || port) return { repo, token, slack, telegram, port };
  throw new UserError('There is nothing to listen to. Set SLACK_APP_TOKEN or TELEGRAM_BOT_TOKEN, or give --port.');
}

function slackSettings(): SlackSettings | undefined {
  const [appToken, botToken] = [tokenIn('SLACK_APP_TOKEN'), tokenIn('SLACK_BOT_TOKEN')];
  if (appToken) return { appToken, botToken, url: addressIn('SLACK_API_URL') };
  if (!botToken) return undefined;
  throw new UserError('Slack also needs SLACK_APP_TOKEN: an app-level token with the scope connections:write.');
}

function telegramSettings(): TelegramSettings | undefined {
  const [token, users] = [tokenIn('TELEGRAM_BOT_TOKEN'), listIn('TELEGRAM_USERS')];
  if (!users.every((id) => /^[1-9]\d*$/.test(id))) {
    throw new UserError('TELEGRAM_USERS takes user IDs in digits, with commas between them, as in `chat.people`.');
  }
  return token ? { token, users, url: addressIn('TELEGRAM_API_URL') } : undefined;
}

function doors(): Map<AlarmSource, Door> {
  const open = new Map<AlarmSource, Door>();
  const topics = listIn('CLOUDWATCH_TOPICS');
  if (topics.length > 0) open.set('cloudwatch', snsDoor(topics));

  const secrets = new Set<string>();
  for (const source of ALARM_SOURCES) {
    const name = `${source.toUpperCase()}_SECRET`;
    const secret = variable(name);
    if (source === 'cloudwatch' || !secret) continue;
    if (secret.length < SHORTEST_SECRET || secrets.has(secret)) {
      throw new UserError(
        `${name} needs ${SHORTEST_SECRET} characters or more, and must differ from the other senders' secrets. Make one with \`openssl rand -hex 32\`.`,
      );
    }
    secrets.add(secret);
    open.set(source, DOORS[source](secret));
  }
  if (open.size > 0) return open;
  throw new UserError(
    '--port needs a sender. Set SENTRY_SECRET, GRAFANA_SECRET, ALERTMANAGER_SECRET or CLOUDWATCH_TOPICS.',
  );
}
