/** One phase's tasks, step by step, beside a picture of what waits for what. */
import { count } from '../../text/amounts.ts';
import { type Html, html } from '../../text/html.ts';
import { lanesIn, MAX_LANES, type Sources, slicesOf, sliceView } from './rail.ts';
import type { Placed } from './steps.ts';
import { taskView } from './task.ts';

/** A task, or the number of the step that starts here. */
type Row = Placed | number;

export function graphView(tasks: readonly Placed[]): Html {
  const steps = Map.groupBy(tasks, ({ step }) => step);
  const rows = [...steps].flatMap(([step, members]): Row[] => [step, ...members]);
  const exact = slicesOf(rows.map((row) => byTask(row, rows)));
  const fits = lanesIn(exact) <= MAX_LANES;
  const slices = fits ? exact : slicesOf(rows.map((row) => byStep(row, rows)));

  function rowView(row: Row): Html {
    if (typeof row !== 'number') return taskView(row);
    const size = steps.get(row)?.length ?? 0;
    return html`<h4 class="step">Step ${row}${size > 1 && html` <span>· ${count(size, 'task')} side by side</span>`}</h4>`;
  }

  return html`<p class="hint">${count(tasks.length, 'task')} in ${count(steps.size, 'step')}.
    ${steps.size > 1 && fits && 'A line leads down from each task to those that wait for it.'} Open a task to read more.</p>
  <div class="graph lanes-${lanesIn(slices)}">${rows.map((row, index) => {
    const slice = slices[index];
    return html`<div class="row">${slice && sliceView(slice)}${rowView(row)}</div>`;
  })}</div>`;
}

function byTask(row: Row, rows: readonly Row[]): Sources {
  return typeof row === 'number' ? null : row.after.map((task) => rows.indexOf(task));
}

/** For a graph too tangled to draw: one trunk through the steps, whose tasks branch off it. Their words say the rest. */
function byStep(row: Row, rows: readonly Row[]): Sources {
  if (typeof row !== 'number') return [rows.indexOf(row.step)];
  return row === 1 ? [] : [rows.indexOf(row - 1)];
}
