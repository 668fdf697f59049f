/** One spelling for each value, so that a change of type which keeps the value is no change. */

const DECIMAL = /^(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:e([+-]\d{1,3}))?$/;
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.(\d{1,9}))?(?:Z| ?([+-]\d\d):?(\d\d)?)?)?$/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;
const TRUTHS = new Map([
  ['true', '1'],
  ['false', '0'],
]);
/** As many as a 32-bit float ever needs. */
const SINGLE_DIGITS = 9;

export function spelling(value: string): string {
  if (UUID.test(value)) return value.toLowerCase();
  return TRUTHS.get(value) ?? decimal(value) ?? moment(value) ?? json(value) ?? value;
}

/** Works on the digits, since a float would hide rounding. `007` is no number: as one it would lose its zeros. */
function decimal(value: string): string | null {
  const match = DECIMAL.exec(value);
  if (!match) return null;
  const [, sign, whole = '', fraction = '', exponent = '0'] = match;
  const all = whole + fraction;
  let end = all.length;
  while (all[end - 1] === '0') end--;
  const digits = all.slice(0, end).replace(/^0+/, '');
  const power = Number(exponent) + whole.length - end;
  if (digits === '') return '0';
  if (power < 0 && digits.length > SINGLE_DIGITS && isWidenedSingle(value)) return decimal(asSingle(Number(value)));
  return power === 0 ? `${sign}${digits}` : `${sign}${digits}e${power > 0 ? '+' : ''}${power}`;
}

/** The 32-bit float 0.1 reads as 0.10000000149011612 once its column has 64 bits. */
function isWidenedSingle(value: string): boolean {
  const number = Number(value);
  return value.length < 25 && !Number.isInteger(number) && Math.fround(number) === number;
}

function asSingle(number: number): string {
  let digits = 1;
  while (Math.fround(Number(number.toPrecision(digits))) !== number) digits++;
  return number.toPrecision(digits);
}

/** A time without a zone counts as UTC, and a date as its midnight. */
function moment(value: string): string | null {
  const match = MOMENT.exec(value);
  if (!match) return null;
  const [, day, minute = '00:00', second = ':00', fraction = '', hours = '+00', minutes = '00'] = match;
  // JavaScript would take 30 February for a day in March.
  if (new Date(`${day}`).getUTCDate() !== Number(day?.slice(-2))) return null;
  const time = new Date(`${day}T${minute}${second}${hours}:${minutes}`);
  return Number.isNaN(time.getTime()) ? null : time.toISOString().replace('.000', `.${fraction.padEnd(9, '0')}`);
}

/** Spaces and the order of keys do not count. */
function json(value: string): string | null {
  if (!value.startsWith('{') && !value.startsWith('[')) return null;
  try {
    JSON.parse(value);
    // Numbers go through as marked strings, or long ones would be rounded.
    const marked = value.replace(JSON_TOKEN, (token) =>
      token.startsWith('"') ? `"s${token.slice(1)}` : `"n${decimal(token) ?? token}"`,
    );
    return `\0${JSON.stringify(JSON.parse(marked), withSortedKeys)}`;
  } catch (error) {
    const plainText = error instanceof SyntaxError || error instanceof RangeError;
    if (plainText) return null;
    throw error;
  }
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
