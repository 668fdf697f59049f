import { type Shot, SIZES, type Sighting } from '@slipway/core';

type View = Extract<Sighting, { kind: 'view' }>;

/** The views that differ. One Chromium writes the same pixels as the same bytes. */
export function changedShots(
  pages: readonly string[],
  before: readonly Sighting[],
  after: readonly Sighting[],
): Shot[] {
  const wanted = pages.flatMap((subject) =>
    [false, true].flatMap((dark) => SIZES.map((size) => ({ subject, size, dark }))),
  );
  return wanted.flatMap(({ subject, size, dark }) => {
    const [old, now] = [before, after].map((side) =>
      side.find(
        (view): view is View =>
          view.kind === 'view' && view.subject === subject && view.size === size && view.dark === dark,
      ),
    );
    if (old?.hash === now?.hash) return [];
    const title = `The page ${subject} on a ${size}${dark ? ', dark' : ''}`;
    return { title, before: old?.file ?? null, after: now?.file ?? null };
  });
}
