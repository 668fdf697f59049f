import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { count, Html, html, type Task, time } from '@slipway/core';
import type { IssueOutcome } from '@slipway/rehearsal';
import { badge } from './badges.ts';
import { chatView } from './chat.ts';
import type { Facts } from './facts.ts';
import { elapsed, jobsView } from './jobs.ts';
import { linksFrom } from './links.ts';
import { originOf } from './origin.ts';
import { type Pictures, picturesIn } from './pictures.ts';
import { shotsOf, shotsView } from './shots.ts';
import { issueView, pullView } from './threads.ts';

const STYLE = ['page.css', 'content.css', 'shots.css', 'chat.css']
  .map((file) => readFileSync(new URL(file, import.meta.url), 'utf8'))
  .join('');
const STYLE_HASH = createHash('sha256').update(STYLE.replaceAll('\r\n', '\n')).digest('base64');
const POLICY = `default-src 'none'; img-src data:; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action 'none'`;

/** Control characters, and those that reorder text so that a diff reads as something it is not. */
const UNSEEN = /(?![\t\n]|\r\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** The whole report: one file that needs no script and can fetch nothing. */
export function renderReport(facts: Facts): string {
  const { subject, notes, outcome, state, runs } = facts;
  const pictures = picturesIn(outcome.repo);
  const links = linksFrom(facts.repositoryUrl, pictures, facts.pages);
  // These come first, so that they are the last to go without their pictures.
  const tasks = outcome.issues.map((issue) => taskView(issue, facts.tasks.get(issue.number), pictures));
  const sections = [
    { id: 'timeline', name: 'Timeline', parts: [jobsView(runs, links)] },
    { id: 'chat', name: 'Chat', parts: facts.chat.map(chatView) },
    { id: 'issues', name: 'Issues', parts: state.issues.map((issue) => issueView(issue, links)) },
    { id: 'pulls', name: 'Pull requests', parts: state.pulls.map((pull) => pullView(pull, facts, links)) },
  ].filter(({ parts }) => parts.length > 0);
  const totals = [
    count(outcome.jobs, 'job'),
    count(outcome.agentRuns.length, 'agent run'),
    count(outcome.apiRequests, 'API request'),
    time(elapsed(runs)),
  ];

  const page = html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="referrer" content="no-referrer">
  <title>Slipway rehearsal: ${subject}</title>
  <style>${new Html(STYLE)}</style>
</head>
<body>
  <nav><b>Slipway</b>${sections.map(({ id, name }) => html`<a href="#${id}">${name}</a>`)}</nav>
  <main>
    <h1>A rehearsal of ${subject}</h1>
    <p class="meta">${totals.join(' · ')}</p>
    <ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>
    ${tasks.length > 0 && html`<ul class="card tasks">${tasks}</ul>`}
    ${sections.map(({ id, name, parts }) => html`<section id="${id}"><h2>${name}</h2>${parts}</section>`)}
  </main>
</body>
</html>
`;
  return page.markup.replace(UNSEEN, codePoint);
}

function taskView(
  { number, title, state, reason, pullRequest }: IssueOutcome,
  task: Task | undefined,
  pictures: Pictures,
): Html {
  const shots = shotsOf(task);
  return html`<li>
    ${badge(state, reason ? `${state}: ${reason}` : state)}
    <a class="name" href="#thread-${number}">${title} <span class="number">#${number}</span></a>
    ${task?.source && html`<span class="meta">${originOf(task.source)}</span>`}
    ${pullRequest && html`<a href="#thread-${pullRequest}">Pull request #${pullRequest}</a>`}
    ${shots.length > 0 && shotsView(shots, pictures)}
  </li>`;
}

function codePoint(character: string): string {
  return `[U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}]`;
}
