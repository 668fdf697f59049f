import type { Pictures } from './pictures.ts';

const SCREENSHOT = /^blob\/([0-9a-f]{40})\/((?:ask-)?[0-9a-f]{40}\.(?:png|jpg|gif|webp))\?raw=true$/;

/** What the addresses in a text become on the page. `undefined` leaves one leading nowhere. */
export interface Links {
  href(address: string): string | undefined;
  src(address: string): string | undefined;
}

/** Links to the stand-in's pages lead to the same things in the report, and its screenshots are embedded. */
export function linksFrom(
  repositoryUrl: string,
  pictures: Pictures,
  pages: ReadonlyMap<number, string> = new Map(),
): Links {
  const { origin } = new URL(repositoryUrl);
  return {
    href(address): string | undefined {
      if (!address.startsWith(`${origin}/`)) return address;
      const page = pages.get(Number(/\/artifacts\/(\d+)$/.exec(address)?.[1]));
      if (page) return encodeURIComponent(page);
      const [, kind, number] = /\/(issues|pull|runs)\/(\d+)/.exec(address) ?? [];
      return number && `#${kind === 'runs' ? 'run' : 'thread'}-${number}`;
    },
    src(address): string | undefined {
      if (!address.startsWith(`${repositoryUrl}/`)) return undefined;
      const [, commit, file] = SCREENSHOT.exec(address.slice(repositoryUrl.length + 1)) ?? [];
      return file && pictures(`${commit}:${file}`);
    },
  };
}
