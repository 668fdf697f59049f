/** A graph drawn beside a list, as a git log draws one. Each row has its own slice, so rows may be of any height. */
import { type Html, html } from '../../text/html.ts';

/** More would leave a phone too little room for the titles. */
export const MAX_LANES = 5;
/** In pixels. */
export const LANE_WIDTH = 14;
const DOT_Y = 24;

/** The earlier rows that lead to a row's dot. Null for a row with no dot. */
export type Sources = readonly number[] | null;

export interface Slice {
  dot: number | null;
  /** The lanes that lead to the dot. */
  into: number[];
  /** The lanes that cross the whole row. */
  past: number[];
  /** Whether a line leaves the dot. */
  onward: boolean;
}

/** A row keeps its lane down to the last row that it leads to. */
export function slicesOf(rows: readonly Sources[]): Slice[] {
  const lanes = new Map<number, number>();
  return rows.map((sources, row) => {
    const leadsOn = (source: number): boolean => rows.some((later, index) => index > row && later?.includes(source));
    const into = [...lanes].filter(([source]) => sources?.includes(source)).map(([, lane]) => lane);
    for (const source of lanes.keys()) if (!leadsOn(source)) lanes.delete(source);
    const past = [...lanes.values()];
    if (!sources) return { dot: null, into, past, onward: false };

    let dot = 0;
    while (past.includes(dot)) dot++;
    if (leadsOn(row)) lanes.set(row, dot);
    return { dot, into, past, onward: lanes.has(row) };
  });
}

export function lanesIn(slices: readonly Slice[]): number {
  return 1 + Math.max(0, ...slices.map(({ dot }) => dot ?? 0));
}

export function sliceView({ dot, into, past, onward }: Slice): Html {
  const x = (lane: number): number => (lane + 0.5) * LANE_WIDTH;
  const down = (lane: number, from: number): Html =>
    html`<line class="lane-${lane}" x1="${x(lane)}" x2="${x(lane)}" y1="${from}" y2="100%"/>`;
  const bend = (lane: number, to: number): Html =>
    html`<path class="lane-${lane}" d="M${x(lane)} 0V${DOT_Y - LANE_WIDTH}Q${x(lane)} ${DOT_Y} ${x(lane + Math.sign(to - lane))} ${DOT_Y}H${x(to)}"/>`;

  return html`<svg class="rail" aria-hidden="true">${past.map((lane) => down(lane, 0))}${
    dot !== null && [
      into.map((lane) => bend(lane, dot)),
      onward && down(dot, DOT_Y),
      html`<circle class="lane-${dot}" cx="${x(dot)}" cy="${DOT_Y}" r="6"/>`,
    ]
  }</svg>`;
}
