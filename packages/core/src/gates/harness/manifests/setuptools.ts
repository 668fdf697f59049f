/** `setup.py` and `setup.cfg`, where only the lists of requirements may change. */
import { named } from '../../../text/lists.ts';
import { guardedLines, type Part } from './guarded.ts';
import { requirementList } from './python.ts';

/** The search for lists can take quadratic time. */
const MAX_LENGTH = 100_000;

const KEYS = 'install_requires|tests_require|extras_require';
const STRING = String.raw`(?:"[^"\\\n]+"|'[^'\\\n]+')`;
const GAP = String.raw`(?:\s|#[^\n\\]*\n)*`;
const sequenceOf = (item: string): string => `${GAP}(?:${item}${GAP},${GAP})*(?:${item}${GAP})?`;
const LIST = String.raw`\[${sequenceOf(STRING)}\]`;
const EXTRAS = String.raw`\{${sequenceOf(`${STRING}${GAP}:${GAP}${LIST}`)}\}`;
/** A comment, the name of an extra, or a requirement, which alone is captured. */
const TOKEN = new RegExp(`#.*|${STRING}(?=${GAP}:)|(${STRING})`, 'g');
const VARIABLE = new RegExp(String.raw`(?<=\b(?:${KEYS}) ?= ?)\w+`, 'g');
const EMPTIED_LINE = new RegExp(String.raw`(?<=[^\\]\n)[ \t]*(?:${KEYS})=\[\],\n`, 'g');

export function setupPy(source: string): Part[] {
  if (source.length > MAX_LENGTH) throw new RangeError('The file is too long.');
  const code = withPlainBreaks(source);
  const names = [KEYS, ...new Set(code.match(VARIABLE))].join('|');
  const unusual: Part[] = [];
  const rest = code
    .replaceAll(new RegExp(String.raw`\b(${names}) ?= ?(${LIST}|${EXTRAS})`, 'g'), (whole, name, list: string) => {
      // If this stands inside a long string, three quotes would end that, and what follows would run.
      if (/"""|'''/.test(list)) return whole;
      unusual.push(...requirementList([...list.matchAll(TOKEN)].flatMap(([, spec]) => spec?.slice(1, -1) ?? [])));
      return `${name}=[]`;
    })
    .replaceAll(EMPTIED_LINE, '');
  return [...unusual, ...guardedLines(rest, () => false), { label: 'its indentation', value: rest }];
}

export function setupCfg(source: string): Part[] {
  const parts: Part[] = [];
  const rest: string[] = [];
  let section = '';
  let inList = false;
  for (const line of withPlainBreaks(source).split('\n')) {
    if (/^\s*([#;]|$)/.test(line)) continue;
    if (line.trimStart().startsWith('[')) section = line.trimEnd();
    const [, key = '', value = ''] = /^([\w.-]+) *=(.*)$/.exec(line) ?? [];
    const isIndented = /^[ \t]/.test(line);
    if (!isIndented) inList = listsRequirements(section, key);
    // On the key's own line, a semicolon starts another requirement.
    const specs = isIndented ? [line.replace(/ #.*/, '')] : value.split(';').filter((spec) => spec.trim());
    if (inList) parts.push(...requirementList(specs));
    else rest.push(line.trimEnd());
  }
  return [...parts, ...rest.map((line, place) => ({ label: `its line ${named(line.trim())}`, value: [place, line] }))];
}

function listsRequirements(section: string, key: string): boolean {
  if (section === '[options.extras_require]') return key !== '';
  return section === '[options]' && ['install_requires', 'tests_require'].includes(key);
}

/** Python's readers disagree on which other characters end a line. */
function withPlainBreaks(source: string): string {
  const text = source.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  if (/(?![\t\n])[\p{Cc}\u2028\u2029]/u.test(text)) throw new SyntaxError('The file has a control character.');
  return text;
}
