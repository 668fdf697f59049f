/** Alarms and logs come from production, and go to issues, refs and models. Every pattern here takes linear time. */
import { createHash } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { ALARM_LIMITS, type Alarm, oneLine, startOf, visibleCharacters } from '@slipway/core';
import { redactSecrets } from './secrets/index.ts';

type Rule = readonly [RegExp, (found: string, ...groups: string[]) => string];

const GONE = '[removed]';
const HASH = /^[\da-f]{24}$/;

const SECRET_NAME = [
  '(?:pass(?:word|wd|phrase|code)|secret|(?<!unexpected )token)(?:[_-]?(?:hash|digest|confirm(?:ation)?))?',
  '(?:api|access|account|auth|encryption|license|master|private|secret|signing)[_-]?key(?:_base)?|(?-i:_KEY)',
  '[_-](?:pass|pw)|pwd|secrets|(?<![a-z])(?:auth|t?otp|pin)|tokens(?=\\W{1,5}\\[)|credentials?|signature|session(?:[_-]?id)?|sessid|cvv|cvc',
].join('|');
const PERSONAL_NAME = [
  '(?:user|customer)(?:[_.-]?(?:name|id))?|(?:first|last|full|sur|display)[_ -]?name|e-?mail|phone(?:[_-]?number)?|mobile',
  'street|(?:street|home|billing|shipping)[_-]?address|ssn|dob|date[_ -]of[_ -]birth|birth[_-]?date|passport|iban|card[_-]?number',
].join('|');
const IS = String.raw`\\?["']?[ \t]{0,3}(?::(?![:\d]{1,12}(?:\)|$)|:)|=>|=(?!=))[ \t]{0,3}`;
/** As in `failed to load user: connection refused`, which is no value. In `no user: someone from here` there is one. */
const CAUSE = String.raw`(?<=[a-z] (?:user|customer|email|session|token|signature|credentials): )(?-i:[a-z]{2,15}:? (?!(?:at|by|does|for|from|has|in|is|not|on|was|with) )[a-z]{2,15}\b)`;

const QUOTED = String.raw`\\"[^\n]{0,2000}?\\"|"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}'`;
/** A list or an object goes whole if it is flat, and otherwise with the rest of its line. */
const BRACKETED = String.raw`[{[](?:[^\n"{}[\]]|"[^\n"]{0,2000}"){0,2000}[}\]](?=[\s,;)}\]]|$)|(?:\{|\[(?=["'{[]))[^\n]*`;
/** A number in JSON, then a line in a table, then a word. */
const BARE = String.raw`(?<=": ?)[\w.+-]+(?=[,}])|(?<=: )(?:[^\n,]|,(?=\S))+|(?:await |new )?\S+`;
/** A line of source in a stack trace, which names a value and does not hold it. */
const SOURCE = /^(?:await |new |[a-z_$][\w$]*(?:[([]|\.[a-z_]+[.([;]))/i;
/** That a value is missing is often the fault itself. */
const NOTHING = /^(?:null|undefined|None|nil|true|false)$/;

const SECRETS: readonly Rule[] = [
  // A password may hold a slash, and a port is no password.
  [/(?<=:\/\/)(?:[^\s/"]{1,1000}|[\w.-]{0,64}:(?!\d+\/)[^\s"@]{1,200})@/g, (): string => `${GONE}@`],
  [/(?<=\w:)[^\s":@]{1,200}(?=@(?:tcp|unix)\()/g, (): string => GONE],
  // A frame's line and column follow its script's query.
  [
    /(?<=[\w/\]])(?:[?#](?=[\w%-][^\s"'<>=]{0,100}=)|\?(?<=:\/\/[^\s?]{1,500}\?)(?=\w))[^\s"'<>]+/g,
    (found): string => `${found[0]}${GONE}${/(?::\d{1,7}){2}\)?$|\)$/.exec(found)?.[0] ?? ''}`,
  ],
  [new RegExp(String.raw`((?:authorization|cookies?)${IS})(${QUOTED}|[^\n]+)`, 'gim'), withoutValue],
  [/\b(bearer[ \t]{1,3})(?![a-z]{1,15}(?![\w.~+/=-]))[\w.~+/=-]{8,}/gi, (_, scheme): string => scheme + GONE],
  [/(?<![\w-])eyJ[\w-]{8,}\.[\w.-]+/g, (): string => GONE],
  [
    new RegExp(
      `((?:${SECRET_NAME}|(?<![a-z])(?:${PERSONAL_NAME}))${IS})(?!${CAUSE})(${QUOTED}|${BRACKETED}|${BARE})`,
      'gim',
    ),
    withoutValue,
  ],
  [
    new RegExp(String.raw`(<(?:${SECRET_NAME}|${PERSONAL_NAME})>)[^\n<]{1,2000}(?=</)`, 'gi'),
    (_, tag): string => tag + GONE,
  ],
  [
    /(--(?:password|token|secret|api-key) |(?: -u|--user) [\w.-]{1,64}:| -p(?=\S)(?<=\b(?:mysql|mariadb)[^\n]{0,200}))\S+/g,
    (_, option): string => option + GONE,
  ],
  // A generated key. Commit and trace ids have letters of one case.
  [/[A-Za-z\d+]{32,}/g, (found): string => (isRandom(found) ? GONE : found)],
];

const PERSONAL: readonly Rule[] = [
  // PostgreSQL quotes the row that it refuses.
  [/(\bKey \([^\n()]{1,200}\)=|\bFailing row contains )\([^\n]{0,2000}\)/g, (_, start): string => `${start}(${GONE})`],
  // Not `react@18.2.0`, `logo@2x.png`, or a frame as Firefox writes it, `render@app.js:3`.
  [
    /[\p{L}\p{N}_.+'-]{1,64}(?:@|%40)(?!\d+\.\d+\.\d|\dx\.)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu,
    (found): string =>
      /\.(?:[cm]?jsx?|tsx?|vue|html)$/.test(found) ? found : `${found.startsWith("'") ? "'" : ''}[email]`,
  ],
  [/(?<![\w:-])(?:[\da-f]{2}[:-]){5}[\da-f]{2}(?![\w:-])/gi, (): string => '[device]'],
  [/(?<![\w.])(?:[\da-f]{0,4}:){2,8}[\da-f]{0,4}(?!\w|\.\d)/gi, withoutIpv6],
  // Four numbers are a version after a word that says so, after a product's name, and in the path of a gem or a jar.
  [
    /(?<![a-z\d]|\d\.)(?=\d{1,3}\.\d)(?<!(?:version|release|build)\W{1,4}(?:[\w.-]{1,60}@)?|(?:chrome|safari|edg|opr|firefox|openresty|version)\/)(?!(?<=[a-z]-)[\d.]{7,15}(?:\/|\.jar)|[\d.]{7,15}\) lib\/)(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?![a-z\d]|\.\d)/gi,
    (found): string => (/^(?:127\.|0\.0\.0\.0)/.test(found) ? found : '[ip]'),
  ],
  [
    /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g,
    (found): string => (isIban(found) ? '[account]' : found),
  ],
  // Times since 1970 begin with a 1, and no card does.
  [
    /(?<![a-z\d]|\d\.|[\da-f]{4}-)[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?![a-z\d]|\.\d|-[\da-f]{4})/gi,
    (found): string => (isCard(found) ? '[card]' : found),
  ],
  [/(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/g, (): string => '[number]'],
  // With a country's code, as in North America, or with a trunk's 0. A time's offset begins with a plus too.
  [
    /(?<![\w.+-])(?:(?!(?<=:\d\d )\+\d{4}\b)\+[1-9](?![\d]{0,15}\.\d+(?![\d.]))(?:[ .()-]{0,2}\d){7,14}|(?:1[ -])?(?:\(\d{3}\) ?\d{3}[ .-]|\d{3}-\d{3}-|\d{3}\.\d{3}\.)\d{4}|0[1-9]\d{1,3}[ -](?:\d{3,4}[ -]\d{3,4}|\d{6,8}))(?![\w-]|[.:]\d)/g,
    (): string => '[phone]',
  ],
  [
    /((?:\/|[A-Z]:\\{1,2})Users(?:\/|\\{1,2})|(?<![\w.-])\/home\/)[^\\/\n:"']{1,64}(?=[\\/])/g,
    (_, folder): string => `${folder}[name]`,
  ],
];

/** Cleaning twice changes nothing more, so a listener and a job can each do it. */
export async function cleanAlarms(alarms: readonly Alarm[]): Promise<Alarm[]> {
  const clean: Alarm[] = [];
  for (const { source, key, name, firing, lasts, at, text } of alarms) {
    clean.push({
      source,
      // Two alarms may differ only in what cleaning would remove.
      key: HASH.test(key) ? key : createHash('sha256').update(key).digest('hex').slice(0, 24),
      name: oneLine(await cleanText(name), ALARM_LIMITS.name) || GONE,
      firing,
      lasts,
      at,
      text: startOf(await cleanText(text), ALARM_LIMITS.text),
    });
  }
  return clean;
}

/** The text without secrets and personal data, as far as their shape or their name gives them away. */
export async function cleanText(text: string): Promise<string> {
  const start = await redactSecrets(visibleCharacters(text.toWellFormed()));
  return [...SECRETS, ...PERSONAL].reduce((rest, [pattern, put]) => rest.replaceAll(pattern, put), start);
}

function withoutValue(found: string, name: string, value: string): string {
  if (NOTHING.test(value) || (name.endsWith(' = ') && SOURCE.test(value))) return found;
  const quote = /^\\?["']/.exec(value)?.[0] ?? '';
  return name + quote + GONE + quote;
}

/** A colon before or after an address is not part of it. `Add::face` and `::1` name nobody. */
function withoutIpv6(found: string): string {
  const address = [found, found.replace(/^:|:$/g, ''), found.replace(/:\d*$/, '')].find((text) => isIPv6(text));
  return address && /[\da-f]{4}:/i.test(address) && /\d/.test(address) ? found.replace(address, '[ip]') : found;
}

function isRandom(word: string): boolean {
  return [/[a-z]/, /[A-Z]/].every((letters) => letters.test(word)) && (word.match(/\d+/g)?.length ?? 0) >= 3;
}

function isCard(written: string): boolean {
  const digits = [...written.replaceAll(/\D/g, '')].reverse().map(Number);
  const sum = digits.reduce((all, digit, at) => all + (at % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)), 0);
  return sum % 10 === 0;
}

function isIban(written: string): boolean {
  const iban = written.replaceAll(' ', '');
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  return BigInt(digits.join('')) % 97n === 1n;
}
