/** What the browser saw, and which of it fails the proof. */
import { z } from 'zod';
import { named } from '../../text/lists.ts';
import { isOnApp } from './requests.ts';

export const SIZES = ['desktop', 'phone'] as const;
export type Size = (typeof SIZES)[number];

/** Layout rounds to whole pixels. */
const SLACK_PX = 1;
const ASSETS = ['script', 'stylesheet', 'image', 'font', 'media', 'manifest', 'texttrack'];
const ICON = /\/(?:favicon|apple-touch-icon)[^/]*$/i;
const CANCELLED = 'net::ERR_ABORTED';
/** What `route.abort()` and `setOffline()` cause. */
const STAGED = /^net::ERR_(?:FAILED|INTERNET_DISCONNECTED|BLOCKED_BY_CLIENT)/;
/** The app has no such address, or not for that method. */
const NO_ROUTE = [404, 405];
const ID_IN_PATH = /(?<=\/)(?:\d+|(?=[\w-]*\d)[\w-]{16,})(?=\/|$)/g;

/** `subject` is the page's path, or the flow's title. */
const place = z.object({ subject: z.string(), size: z.enum(SIZES) });
const request = place.extend({
  kind: z.literal('request'),
  method: z.string(),
  url: z.string(),
  type: z.string(),
  /** A status, or the browser's name for a network failure. */
  outcome: z.union([z.int(), z.string()]),
});
const layout = place.extend({
  kind: z.literal('layout'),
  path: z.string(),
  /** How many pixels wider than the screen the page is. */
  excess: z.number(),
  widest: z.string(),
  /** Without its `viewport` tag, a phone shows a page as a shrunken desktop page. */
  hasViewportTag: z.boolean(),
});
export const sightingSchema = z.discriminatedUnion('kind', [
  request,
  layout,
  place.extend({ kind: z.literal('uncaught'), message: z.string(), stack: z.string() }),
  place.extend({ kind: z.literal('trouble'), text: z.string() }),
  place.extend({ kind: z.literal('view'), dark: z.boolean(), file: z.string(), hash: z.string() }),
]);
export type Sighting = z.infer<typeof sightingSchema>;
type Layout = z.infer<typeof layout>;
type Request = z.infer<typeof request>;

export interface Watch {
  during: 'visit' | 'flow';
  origin: string;
  /** All that was seen on the default branch. */
  before: readonly Sighting[];
}

/** What is wrong, as words that follow the name of the page or flow. Null if nothing is. */
export function faultIn(sighting: Sighting, watch: Watch): string | null {
  switch (sighting.kind) {
    case 'uncaught':
      return `threw an uncaught error: ${named(sighting.message)}`;
    case 'trouble':
      return sighting.text;
    case 'request':
      return requestFault(sighting, watch);
    case 'layout':
      return layoutFault(sighting, watch);
    case 'view':
      return null;
  }
}

function requestFault(now: Request, watch: Watch): string | null {
  const { method, url, outcome } = now;
  if (!isOnApp(url, watch.origin)) return null;
  const { pathname } = new URL(url);
  const isStaged = watch.during === 'flow' && STAGED.test(String(outcome));
  if (ICON.test(pathname) || outcome === CANCELLED || isStaged) return null;
  const name = named(`${method} ${pathname}`);
  if (typeof outcome === 'string') return `got no answer to ${name}: ${named(outcome)}`;
  return isFailure(outcome, now, watch) ? `got ${outcome} for ${name}` : null;
}

function isFailure(status: number, now: Request, { during, before }: Watch): boolean {
  const { type } = now;
  if (status < 400 || status >= 500) return status >= 500;
  if (ASSETS.includes(type)) return true;
  // A page may ask who is signed in, and be told 401. The browser's own requests, as for an icon, are `other`.
  const callsNothing = type !== 'document' && type !== 'other' && NO_ROUTE.includes(status);
  if (during === 'visit') return type === 'document' || callsNothing;
  // A flow may well send a bad form, open a page that is gone, or ask for what was missing before the change too.
  return callsNothing && !before.some((old) => old.kind === 'request' && callKey(old) === callKey(now));
}

/** The same for two runs of one flow, whose ports and ids may differ. */
function callKey({ subject, method, url, outcome }: Request): string {
  return [subject, method, URL.parse(url)?.pathname.replaceAll(ID_IN_PATH, '#'), outcome].join('\n');
}

function layoutFault(now: Layout, { during, before }: Watch): string | null {
  const layouts = before.filter((old): old is Layout => old.kind === 'layout' && old.size === now.size);
  // A flow's addresses may hold ids, so there the same element counts as the same place.
  const earlier = layouts.filter((old) =>
    during === 'visit' ? old.subject === now.subject : old.path === now.path || old.widest === now.widest,
  );
  const was = Math.max(0, ...earlier.map(({ excess }) => excess));
  if (now.excess > was + SLACK_PX) {
    const where = during === 'flow' ? ` at ${named(now.path)}` : '';
    const since = was > 0 ? `, up from ${was} px` : '';
    return `is ${now.excess} px wider than the screen${where}${since}. The widest element is ${named(now.widest)}`;
  }
  const lostTag = during === 'visit' && !now.hasViewportTag && earlier.some((old) => old.hasViewportTag);
  return lostTag && now.size === 'phone' ? 'lost its `viewport` tag, so it would be shown shrunken' : null;
}
