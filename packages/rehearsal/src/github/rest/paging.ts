import type { Call } from './operation.ts';

export const PAGING = ['page', 'per_page'];

const DEFAULT_SIZE = 30;
const MAX_SIZE = 100;

/** The page that the call asks for, and the `Link` header that leads to the others. */
export function pageOf<T>(
  { world, path, query }: Call,
  all: readonly T[],
): { items: T[]; headers: Record<string, string> } {
  const size = Math.min(counting(query.per_page) ?? DEFAULT_SIZE, MAX_SIZE);
  const page = counting(query.page) ?? 1;
  const last = Math.ceil(all.length / size);
  const targets = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(targets).map(([relation, target]) => {
    const search = new URLSearchParams({ ...query, page: String(target) });
    return `<${world.urls.api}${path}?${search}>; rel="${relation}"`;
  });
  return {
    items: all.slice((page - 1) * size, page * size),
    headers: links.length > 0 ? { link: links.join(', ') } : {},
  };
}

function counting(text = ''): number | undefined {
  return /^[1-9]\d*$/.test(text) ? Number(text) : undefined;
}
