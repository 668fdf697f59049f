import { type Html, html, time } from '@slipway/core';
import type { JobRecord, RunRecord } from '@slipway/rehearsal';
import { badge, sign, toneOf } from './badges.ts';
import { LIMITS } from './limits.ts';
import type { Links } from './links.ts';
import { logView } from './log.ts';
import { markdown } from './markdown.ts';

/** In percent of the whole, so that the shortest job still shows. */
const NARROWEST_BAR = 0.6;

/** The timeline. Each job is a row that unfolds to its summary and its log. */
export function jobsView(runs: readonly RunRecord[], links: Links): Html {
  const ran = runs.flatMap(jobsThatRan);
  const start = Math.min(...ran.map((job) => job.startedAt));
  const span = Math.max(1, elapsed(runs));
  const logLimit = Math.min(LIMITS.log, LIMITS.allLogs / ran.length);

  function jobView(job: JobRecord): Html {
    const { name, conclusion = 'unfinished', startedAt, endedAt = startedAt, annotations, summary, logFile } = job;
    const width = Math.max(NARROWEST_BAR, (100 * (endedAt - startedAt)) / span);
    const left = Math.min(100 - width, (100 * (startedAt - start)) / span);
    return html`<details class="job"${conclusion === 'failure' && html` open`}>
      <summary>
        ${sign(conclusion)}<span class="name">${name}</span>
        <svg class="${toneOf(conclusion)}" aria-hidden="true">
          <rect x="${left.toFixed(2)}%" width="${width.toFixed(2)}%" height="100%" rx="3"></rect>
        </svg>
        <span class="time">${time(endedAt - startedAt)}</span>
      </summary>
      ${annotations.map(({ level, message }) => html`<p class="annotation ${level}">${message}</p>`)}
      ${summary && markdown(summary, links)}
      ${logFile && logView(logFile, logLimit)}
    </details>`;
  }

  function runView(run: RunRecord): Html {
    return html`<div class="card" id="run-${run.id}">
      <header>
        <span><b>${run.workflow.name}</b> on <code>${run.event}</code></span>
        ${badge(run.conclusion ?? run.status)}
      </header>
      ${run.startupError && html`<p class="annotation error">${run.startupError}</p>`}
      ${jobsThatRan(run).map(jobView)}
    </div>`;
  }

  const worthShowing = runs.filter((run) => run.conclusion !== 'skipped');
  return html`${worthShowing.map(runView)}`;
}

/** From the first job's start to the last one's end, in milliseconds. */
export function elapsed(runs: readonly RunRecord[]): number {
  const times = runs.flatMap(jobsThatRan).flatMap(({ startedAt, endedAt = startedAt }) => [startedAt, endedAt]);
  return times.length === 0 ? 0 : Math.max(...times) - Math.min(...times);
}

function jobsThatRan(run: RunRecord): JobRecord[] {
  return run.jobs.filter((job) => job.logFile);
}
