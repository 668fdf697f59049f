import { z } from 'zod';
import { block, text, word } from './values.ts';

export const CHATS = ['slack', 'telegram'] as const;
export type ChatName = (typeof CHATS)[number];
/** ntfy only takes notices. */
export const SERVICES = [...CHATS, 'ntfy'] as const;
export type Service = (typeof SERVICES)[number];

const MAX_PEOPLE = 200;
const LOGIN = 'Write a GitHub login, such as octocat.';
const SLACK_ID = 'Write a Slack member ID, such as U012AB3CD. It is in the profile, under "Copy member ID".';
const TELEGRAM_ID = "Write a Telegram user ID in digits, and not a name. Slipway's docs/chat.md says how to find it.";

const login = text
  .transform((written) => written.replace(/^@/, '').toLowerCase())
  .pipe(z.string().regex(/^[a-z\d][\w-]{0,38}$/, LOGIN));

const person = block({
  slack: z.coerce
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[UW][A-Z\d]{2,20}$/, SLACK_ID)
    .optional(),
  telegram: z.coerce
    .string()
    .trim()
    .regex(/^[1-9]\d{0,15}$/, TELEGRAM_ID)
    .optional(),
});

/** In minutes after midnight, or null for `off`. */
const timeOfDay = z.coerce
  .string()
  .trim()
  .toLowerCase()
  .regex(/^(off|false|([01]?\d|2[0-3]):[0-5]\d)$/, 'Write a time from 00:00 to 23:59, or off.')
  .transform((written) => {
    const [hours, minutes] = written.split(':');
    return minutes === undefined ? null : Number(hours) * 60 + Number(minutes);
  });

export const timezone = text.refine(isTimeZone, 'Write a time zone by its IANA name, such as Europe/Lisbon.');

export const chatSchema = block({
  people: z.record(login, person, { error: ({ code }) => (code === 'invalid_key' ? LOGIN : undefined) }).default({}),
  owner: login.optional(),
  notify: word(SERVICES).optional(),
  summary: timeOfDay.prefault('08:00'),
  propose: z.boolean().default(true),
})
  .transform((chat) => {
    const owner = chat.owner ?? Object.keys(chat.people)[0] ?? '';
    const notify = chat.notify ?? CHATS.find((name) => chat.people[owner]?.[name]);
    return { ...chat, owner, notify };
  })
  .transform(({ notify, ...chat }, context) => {
    const fault = (key: string, message: string): void => context.addIssue({ code: 'custom', path: [key], message });
    const people = Object.values(chat.people);
    if (people.length > MAX_PEOPLE) fault('people', `This has over ${MAX_PEOPLE} entries. Shorten it.`);
    for (const name of CHATS) {
      const ids = people.flatMap((ids) => ids[name] ?? []);
      const twice = ids.find((id, index) => ids.indexOf(id) < index);
      if (twice) fault('people', `Two people have the ${name} ID ${twice}. Give it to one of them.`);
    }
    if (!notify) fault('people', 'List the owner here with a `slack` or `telegram` ID, or set `notify: ntfy`.');
    else if (notify !== 'ntfy' && !chat.people[chat.owner]?.[notify])
      fault('notify', `The owner has no \`${notify}\` ID under \`people\`. Add it there.`);
    return { ...chat, notify: notify ?? 'ntfy' };
  });
export type ChatConfig = z.infer<typeof chatSchema>;

/** The GitHub login of a listed person. */
export function loginOf({ people }: ChatConfig, service: ChatName, id: string): string | undefined {
  return Object.entries(people).find(([, ids]) => ids[service] === id)?.[0];
}

/** The chats in which somebody is listed. */
export function chatsOf({ people }: ChatConfig): ChatName[] {
  return CHATS.filter((name) => Object.values(people).some((ids) => ids[name]));
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}
