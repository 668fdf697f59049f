import { type DocumentNode, Kind, type SelectionSetNode, valueFromASTUntyped } from 'graphql';

export const MAX_NODES = 500_000;

/** As GitHub reckons before it runs a query: as if every connection were full. The query must be valid. */
export function costOf(document: DocumentNode, variables: Record<string, unknown>): { nodes: number; points: number } {
  const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  let nodes = 0;
  let requests = 0;

  function count(set: SelectionSetNode | undefined, parents: number): void {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        count(fragments.find(({ name }) => name.value === selection.name.value)?.selectionSet, parents);
        continue;
      }
      const given = selection.kind === Kind.FIELD ? (selection.arguments ?? []) : [];
      const size = given
        .filter(({ name }) => name.value === 'first' || name.value === 'last')
        .map(({ value }) => valueFromASTUntyped(value, variables))
        .find((value) => typeof value === 'number');
      if (size !== undefined) {
        requests += parents;
        nodes += parents * size;
      }
      count(selection.selectionSet, parents * (size ?? 1));
    }
  }

  for (const definition of document.definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION) count(definition.selectionSet, 1);
  }
  return { nodes, points: Math.max(Math.round(requests / 100), 1) };
}
