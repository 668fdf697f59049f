/** Reads the tests out of a result bundle. */
import { existsSync } from 'node:fs';
import type { ReportedCase } from '@slipway/core';
import { z } from 'zod';
import { Setback, type Tools } from './tools.ts';

const nodeSchema = z.object({
  nodeType: z.string(),
  name: z.string(),
  nodeIdentifier: z.string().optional(),
  result: z.string().optional(),
  sourceLocation: z.object({ filePath: z.string(), lineNumber: z.number() }).partial().optional(),
  get children(): z.ZodOptional<z.ZodArray<typeof nodeSchema>> {
    return z.array(nodeSchema).optional();
  },
});
export type TestNode = z.infer<typeof nodeSchema>;

/** A failure that the test itself excuses proves as little as a skip. Any result that is not here is a failure. */
const STATUSES = new Map<string | undefined, ReportedCase['status']>([
  ['Passed', 'passed'],
  ['Skipped', 'skipped'],
  ['Expected Failure', 'skipped'],
]);

export async function readResults(tools: Tools, bundle: string): Promise<ReportedCase[]> {
  if (!existsSync(bundle)) throw new Setback('The tests left no result bundle, so nothing shows that they ran.');
  const { testNodes } = await tools.json(
    ['xcrun', 'xcresulttool', 'get', 'test-results', 'tests', '--path', bundle],
    z.object({ testNodes: z.array(nodeSchema) }),
    "The tests' result bundle could not be read, so nothing shows that they ran.",
  );
  return casesIn(testNodes);
}

/** An identifier leaves out its test target, and two targets may have the same one. */
export function casesIn(nodes: readonly TestNode[], target = ''): ReportedCase[] {
  return nodes.flatMap((node) => {
    const { nodeType, name, nodeIdentifier = name, result, children = [] } = node;
    if (nodeType !== 'Test Case') return casesIn(children, nodeType.endsWith(' test bundle') ? name : target);
    const status = STATUSES.get(result) ?? 'failed';
    return [{ name: nodeIdentifier, suites: [], className: target, status, detail: messagesIn(node).join('\n') }];
  });
}

function messagesIn({ nodeType, name, sourceLocation: at, children = [] }: TestNode): string[] {
  if (nodeType !== 'Failure Message') return children.flatMap(messagesIn);
  return [at?.filePath ? `${at.filePath}:${at.lineNumber}: ${name}` : name];
}
