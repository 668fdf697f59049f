import { type Document, type ErrorCode, isAlias, isMap, isScalar, type Node, visit } from 'yaml';

const MAX_DEPTH = 50;
const TOO_DEEP = `This is nested more than ${MAX_DEPTH} levels deep. Flatten it.`;
const PROBLEMS: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'A second YAML document begins here. Remove the `---` line.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: 'YAML allows no tabs as indentation. Use spaces.',
};

interface Fault {
  offset: number;
  problem: string;
}

/** The first thing that is wrong with a file as YAML, whatever it is meant to hold. */
export function faultIn(document: Document): Fault | undefined {
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const general = `This is not valid YAML: ${error.message}. Mend the line, or quote its text.`;
    return { offset: error.pos[0], problem: PROBLEMS[error.code] ?? general };
  }

  const anchors = new Set<string>();
  let fault: Fault | undefined;
  visit(document, {
    Node(_, node, ancestors) {
      if (node.anchor) anchors.add(node.anchor);
      // Each level of a block of keys is two ancestors: the block and the pair.
      fault =
        ancestors.length > 2 * MAX_DEPTH + 1 ? at(node, TOO_DEEP) : (looseAlias(node, anchors) ?? repeatedKey(node));
      return fault && visit.BREAK;
    },
  });
  return fault;
}

function looseAlias(node: Node, anchors: ReadonlySet<string>): Fault | undefined {
  if (!isAlias(node) || anchors.has(node.source)) return undefined;
  return at(node, 'YAML takes text that begins with `*` for an alias, and no anchor has this name. Put it in quotes.');
}

function repeatedKey(node: Node): Fault | undefined {
  const seen = new Set<string>();
  for (const { key } of isMap(node) ? node.items : []) {
    if (!isScalar(key) || typeof key.value === 'symbol') continue;
    const name = String(key.value);
    if (seen.has(name)) return at(key, `The key \`${name.slice(0, 100)}\` is here twice. Keep one.`);
    seen.add(name);
  }
  return undefined;
}

function at(node: Node, problem: string): Fault {
  return { offset: node.range?.[0] ?? 0, problem };
}
