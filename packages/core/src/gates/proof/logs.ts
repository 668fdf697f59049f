/** Which lines of an app's log are errors, and which of those the default branch logs too. */

/** A level stands near the start of a line, and a cap keeps every pattern quick. */
const MAX_TEXT = 2000;
const MAX_JSON = 200_000;
const MAX_WORDS_BEFORE_LEVEL = 10;
const MAX_DISTINCT = 1000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with the escape character
const COLOURS = /\u001b\[[\d;?]*[A-Za-z]|\ufeff/g;
const SEVERE = /^(?:err|erro|eror|error|severe|crit|critical|alert|emerg|emergency|fatal|fata|ftl|d?panic)$/i;
const MILD = /^(?:trace|trc|debug|debu|dbg|dbug|verbose|fine|info|inf|information|log|notice|warn|warning|wrn)$/i;
const LEVEL_KEYS = ['level', 'lvl', 'severity', 'levelname', 'level_name', 'loglevel', 'log.level', '@level', '@l'];
const MESSAGE_KEYS = ['msg', 'message', 'event', '@message', '@m', '@mt', 'err', 'error'];
const LEVEL_PAIR = /(?:^|\s)(?:level|lvl|severity|at)="?([a-z]+)\b/i;
const QUOTED = /(?<!\b(?:level|lvl|severity)=)"(?:[^"\\]|\\.)*"(?=\s|$)/gi;
/** What may stand before a level: a time, a number, a bracketed name, or a sign that divides fields. */
const PREAMBLE = /\d|^\W*$|^[[(<].*[\])>]:?$|^[A-Z],$|^(?:[AP]M|UTC|GMT|[A-Z]{1,3}[SD]?T)\W*$/;
const DAY_OR_MONTH = /^\W?(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec),?$/;
const LOGGER_THEN_LEVEL = /^[a-z_][\w.]* [A-Z]{4,8}\b/;
const METHOD = /^\W?(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/;

/** How a failure that has no level begins, once the preamble is gone. */
const FAILURES = [
  /^(?:Uncaught |Unhandled |Caused by: )?(?:[\w$]+(?:\.|::))*(?:[A-Z][\w$]*)?(?:Error|Exception)(?: \[\w+\])?:(?: |$)/,
  /^(?:[a-z][\w$]*\.)+[A-Z][\w$]*(?:Error|Exception)$/,
  /^(?:[A-Z]\w*(?:::[A-Z]\w*)+|[A-Z]\w*Error) \(.*\):$/,
  /^Traceback \(most recent call last\):/,
  /^(?:Exception in thread |Unhandled (?:exception|rejection)\b|UnhandledPromiseRejection)/i,
  /^(?:fatal error:|http: panic serving |thread '.*' (?:\(\d+\) )?panicked at |PHP (?:Fatal|Parse) error:|fail: \w)/,
  /^Completed 5\d\d /,
];
/** Go's glog begins with a letter, and its zap sets a word between tabs. */
const LEADING_LEVEL = /^(?:([IWEF])\d{4} \d\d:\d\d:\d\d|\d\S*\t(\w+)\t)/;

const VARYING: [RegExp, string][] = [
  [/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|AM|PM)\b/g, '#'],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '#'],
  [/((?:\b|_)id|[a-z]Id)(["']?[=:] ?["']?)[\w-]+/g, '$1$2#'],
  [/\b(?:0x[\da-f]+|[\da-f]{7,}|(?=[\w-]{0,64}\d)[\w-]{16,})\b/gi, '#'],
  [/\d+(?:\.\d+)?(?: ?(?:[nµum]?s)\b)?/g, '#'],
  [/\s+/g, ' '],
];

/** What an error-level line says, without colours. Null for any other line. */
export function errorIn(line: string): string | null {
  const plain = line.slice(0, MAX_JSON).replaceAll(COLOURS, '').trim();
  const entry = jsonIn(plain);
  if (entry) return isSevereEntry(entry) ? messageIn(entry, plain).slice(0, MAX_TEXT) : null;
  const text = plain.slice(0, MAX_TEXT);
  return isSevereText(text) ? text : null;
}

/** An entry may follow a time or a container's name. */
function jsonIn(line: string): Record<string, unknown> | null {
  const start = line.indexOf('{"');
  if (start < 0 || !/^(?:\S+ +\| +)?(?:[\d[][\d\sTZ:.,/+\]-]*)?$/.test(line.slice(0, start))) return null;
  try {
    return JSON.parse(line.slice(start));
  } catch {
    // It was cut short, and its level may still be there.
    const [, level] = /"(?:level|severity)": ?"?(\w+)/.exec(line) ?? [];
    return level ? { level } : null;
  }
}

function isSevereEntry(entry: Record<string, unknown>): boolean {
  const levels = Object.entries(entry)
    .filter(([key]) => LEVEL_KEYS.includes(key.toLowerCase()))
    .map(([, level]) => String(level));
  // Numbers differ between libraries, so a name comes first. These are pino's and Bunyan's.
  const name = levels.find((level) => SEVERE.test(level) || MILD.test(level));
  return name ? SEVERE.test(name) : levels.some((level) => Number(level) >= 50 && Number(level) < 100);
}

/** The other fields describe the request, and differ from one to the next. */
function messageIn(entry: Record<string, unknown>, line: string): string {
  const texts = MESSAGE_KEYS.map((key) => entry[key])
    .map((value) => (value && typeof value === 'object' && 'message' in value ? value.message : value))
    .filter((value) => typeof value === 'string' && value !== '');
  return texts.length > 0 ? [...new Set(texts)].join(': ') : line;
}

/** The first level in a line decides, since the message after it may say anything. */
function isSevereText(text: string): boolean {
  const [, glog, zap = ''] = LEADING_LEVEL.exec(text) ?? [];
  if (glog) return 'EF'.includes(glog);
  if (isLevel(zap)) return SEVERE.test(zap);
  const [, paired = ''] = LEVEL_PAIR.exec(text.replaceAll(QUOTED, '""')) ?? [];
  const words = text.replace(/^[\w.-]+ +\| /, (name) => (isLevel(name) ? name : '')).split(/\s+/);
  let inPreamble = true;
  for (const [at, word] of words.slice(0, MAX_WORDS_BEFORE_LEVEL).entries()) {
    if (METHOD.test(word)) break;
    const rest = words.slice(at).join(' ');
    if (inPreamble && FAILURES.some((failure) => failure.test(rest))) return true;
    const level = levelOf(word, inPreamble, words[at - 1], words[at + 1]);
    if (level) return SEVERE.test(level);
    if (word.includes('=')) break;
    inPreamble &&= PREAMBLE.test(word) || DAY_OR_MONTH.test(word) || (at > 0 && LOGGER_THEN_LEVEL.test(rest));
  }
  return SEVERE.test(paired);
}

function isLevel(text: string): boolean {
  const [name = ''] = text.split(' ');
  return SEVERE.test(name) || MILD.test(name);
}

/** A word is a level only where it is set off as one: by brackets, by capitals, by a colon or by dividing signs. */
function levelOf(word: string, inPreamble: boolean, previous = '', next = ''): string | null {
  const bracketed = [...word.matchAll(/(?<![^\]\d:])[[<](?:\w+:)?([a-z]+)(?=[\]>]|$)|[\d|]([a-z]+)[\]|]/gi)]
    .map(([, inside, divided]) => inside ?? divided ?? '')
    .find(isLevel);
  if (bracketed) return bracketed;
  const [, channel, name = '', mark] = /^(?:\[.*\]|(\w+\.))?([a-z]+)([:[\]!|]|$)/i.exec(word) ?? [];
  if (!isLevel(name)) return null;
  const shouted = name === name.toUpperCase();
  const divided = /^[-|:]+$/.test(previous) && /^[-|:]+$/.test(next);
  if (channel) return shouted && mark === ':' ? name : null;
  if (!inPreamble) return divided || (shouted && (mark === ':' || /^[-|:[]/.test(next))) ? name : null;
  const isCount = /^\d+$/.test(previous) && !shouted;
  return shouted || divided || MILD.test(name) || (mark !== '' && !isCount) ? name : null;
}

/** The same for two runs of one error: times, ports, ids and the checkout's path are left out. */
export function errorKey(error: string, checkout: string): string {
  return VARYING.reduce((text, [part, mark]) => text.replaceAll(part, mark), error.replaceAll(checkout, ''));
}

/** The distinct errors of one run, in bounded memory. */
export class LoggedErrors {
  readonly #checkout: string;
  readonly #errors = new Map<string, string>();
  #tooMany = false;

  constructor(checkout: string) {
    this.#checkout = checkout;
  }

  read(line: string): void {
    const error = this.#tooMany ? null : errorIn(line);
    if (error === null) return;
    const key = errorKey(error, this.#checkout);
    if (this.#errors.has(key)) return;
    if (this.#errors.size === MAX_DISTINCT) this.#tooMany = true;
    // A slice of a string keeps the whole of it in memory, and a copy does not.
    else this.#errors.set(structuredClone(key), structuredClone(error));
  }

  /** Those that none of the other runs logged. */
  newSince(others: readonly LoggedErrors[]): string[] {
    const fresh = [...this.#errors].filter(([key]) => !others.some((other) => other.#errors.has(key)));
    const uncompared = this.#tooMany ? [`More than ${MAX_DISTINCT} different errors, too many to compare`] : [];
    return [...fresh.map(([, error]) => error), ...uncompared];
  }
}
