export interface Command {
  /** In lower case, as are the names of the properties. */
  name: string;
  properties: Map<string, string>;
  data: string;
}

/** A command's name with its properties, and then its data. */
type Parts = [head: string, data: string];

interface Form {
  split(line: string): Parts | undefined;
  separator: string;
  propertyEscapes: RegExp;
  dataEscapes: RegExp;
}

const OLD_ESCAPES = /%(?:3B|0D|0A|5D|25)/g;
const FORMS: Form[] = [
  { split: splitColons, separator: ',', propertyEscapes: /%(?:0D|0A|3A|2C|25)/g, dataEscapes: /%(?:0D|0A|25)/g },
  { split: splitBrackets, separator: ';', propertyEscapes: OLD_ESCAPES, dataEscapes: OLD_ESCAPES },
];

/** As lenient as GitHub's runner: `::name::` counts after any white space, and the older `##[name]` anywhere in a line. */
export function parseCommand(line: string, isKnown: (name: string) => boolean): Command | undefined {
  for (const form of FORMS) {
    const parts = form.split(line);
    if (!parts) continue;
    const [written, properties] = splitAtFirst(parts[0], ' ');
    const name = written.toLowerCase();
    if (isKnown(name))
      return { name, properties: readProperties(properties, form), data: decode(parts[1], form.dataEscapes) };
  }
  return undefined;
}

function splitColons(line: string): Parts | undefined {
  const [, head, data = ''] = /^\p{White_Space}*::(.*?)::(.*)$/su.exec(line) ?? [];
  return head === undefined ? undefined : [head.trimEnd(), data];
}

function splitBrackets(line: string): Parts | undefined {
  const open = line.indexOf('##[');
  const close = line.indexOf(']', open);
  return open === -1 || close === -1 ? undefined : [line.slice(open + 3, close), line.slice(close + 1)];
}

function readProperties(text: string, form: Form): Map<string, string> {
  const properties = new Map<string, string>();
  for (const pair of text.trimStart().split(form.separator)) {
    const [name, value] = splitAtFirst(pair, '=');
    if (name && value) properties.set(name.toLowerCase(), decode(value, form.propertyEscapes));
  }
  return properties;
}

function splitAtFirst(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at === -1 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

function decode(text: string, escapes: RegExp): string {
  return text.replace(escapes, (code) => decodeURIComponent(code));
}
