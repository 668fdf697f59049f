import type { Exchange } from '../../packages/rehearsal/src/index.ts';
import { inspect as againstSchema } from '../../packages/rehearsal/test/github/inspect.ts';

/** The schema check. GitHub gives its own bot an address with brackets in it, which its schema would not allow. */
export function inspect({ request, response }: Exchange) {
  const text = JSON.stringify(response.body)?.replaceAll('[bot]@users.noreply', '@users.noreply');
  againstSchema({ request, response: { ...response, body: text && JSON.parse(text) } });
}
