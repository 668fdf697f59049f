/** Who asks for a release, and for what. */
import { z } from 'zod';
import { commandIn } from '../text/commands.ts';
import { named } from '../text/lists.ts';
import { BUMPS, type Bump } from './version.ts';

export interface Refused {
  why: string;
}

/** What started the run. */
export interface ReleaseTrigger {
  event: string;
  payload: unknown;
  /** On a re-run, the payload still names whoever started the first attempt. */
  triggeringActor: string;
}

export interface ReleaseAsk {
  by: string;
  /** Each of them must have write access. */
  people: string[];
  words: string;
  /** Null for a manual run. */
  comment: { thread: number; at: string } | null;
}

const account = z.object({ login: z.string(), type: z.string() });
const commented = z.object({
  action: z.string(),
  issue: z.object({ number: z.int() }),
  comment: z.object({
    user: account,
    body: z.string(),
    created_at: z.string(),
    performed_via_github_app: z.unknown().optional(),
  }),
});
const dispatched = z.object({ sender: account, inputs: z.object({ what: z.string().nullish() }).nullish() });

/** It takes the comment as it was posted, so an edit can neither start a release nor change one. */
export function releaseAskIn({ event, payload, triggeringActor }: ReleaseTrigger): ReleaseAsk | Refused {
  const from = (
    { login, type }: z.infer<typeof account>,
    rest: Pick<ReleaseAsk, 'words' | 'comment'>,
  ): ReleaseAsk | Refused => {
    const people = [...new Set([login, triggeringActor])];
    const bot = type === 'User' ? people.find((name) => /\[bot\]$/i.test(name)) : login;
    return bot ? { why: `${named(bot)} is not a person.` } : { by: login, people, ...rest };
  };

  const manual = event === 'workflow_dispatch' && dispatched.safeParse(payload).data;
  if (manual) return from(manual.sender, { words: manual.inputs?.what ?? '', comment: null });

  const posted = event === 'issue_comment' ? commented.safeParse(payload).data : undefined;
  if (posted?.action !== 'created') return { why: 'Only a new comment or a manual run starts a release.' };
  const { user, body, created_at: at, performed_via_github_app: app } = posted.comment;
  if (app) return { why: `An App wrote this comment in the name of ${named(user.login)}.` };
  const command = commandIn(body);
  if (command?.name !== 'release') return { why: 'The comment has no `/release` command.' };
  return from(user, { words: command.words, comment: { thread: posted.issue.number, at } });
}

export interface Wish {
  bump: Bump | undefined;
  /** A commit's id, or the start of it. */
  commit: string | undefined;
}

/** A word that is not understood may be "tomorrow", so it is never skipped. */
export function wishIn(words: string): Wish | Refused {
  const all = words
    .toLowerCase()
    .replace(/[.!]\s*$/, '')
    .split(/[\s,`]+/)
    .filter(Boolean);
  const bump = BUMPS.find((name) => all.includes(name));
  const commit = all.find((word) => /^[\da-f]{7,40}$/.test(word));
  if (all.length === [bump, commit].filter(Boolean).length) return { bump, commit };
  return {
    why: `Slipway does not understand ${named(words)}. Give one of \`major\`, \`minor\` and \`patch\`, or seven or more characters of a commit's id, or both, or nothing.`,
  };
}
