const LITERAL = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|`([^`]*)`|(?<![\w.])(\d[\d_]*(?:\.\d+)?)/g;
/** These lines name modules and tests, not inputs or results. */
const NOT_DATA = /^(?:import|from|use|package|#|\/\/|\/?\*|(?:export|\}).*\bfrom ["'])|\brequire(?:_relative)?[( ]["']/;
/** Round numbers, sizes, HTTP statuses and spans of time. */
const COMMON_NUMBER =
  /^(?:\d\d?0*|0\.0*\d|\d\.\d|20[124]|30[1-4]|4[0-2]\d|50[2-4]|12[78]|25[56]|365|512|1024|2048|4096|8080|86400+)$/;
/** One word is a key, a type or an encoding far more often than it is an answer. */
const COMMON_TEXT =
  /^(?:[A-Za-z][a-z_-]*|[a-z]+(?:[A-Z][a-z]+)+|[A-Z_]+|utf-?8|base64|sha\d+|(?:application|text)\/.*|[cC]ontent-\w+|node:.*|\.{0,2}\/[a-z/.-]*|(?:\\[nrt]|[^\p{L}\p{N}])*)$/u;

/** The numbers and strings of a line that are unlikely to be in two places by chance. */
export function distinctiveLiterals(line: string): string[] {
  if (NOT_DATA.test(line)) return [];
  return [...line.matchAll(LITERAL)].flatMap(([, double, single, template, digits]) => {
    const number = digits?.replaceAll('_', '');
    if (number) return COMMON_NUMBER.test(number) ? [] : [number];
    const text = double ?? single ?? template ?? '';
    return text.length < 4 || COMMON_TEXT.test(text) ? [] : [text];
  });
}
