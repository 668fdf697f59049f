import { type Content, type Html, html, short } from '@slipway/core';
import type { Frozen, Issue, PullRequest, Review } from '@slipway/rehearsal';
import { badge, sign } from './badges.ts';
import { diffView } from './diff.ts';
import type { Facts } from './facts.ts';
import { LIMITS } from './limits.ts';
import type { Links } from './links.ts';
import { markdown } from './markdown.ts';

export function issueView(issue: Frozen<Issue>, links: Links): Html {
  return html`<article id="thread-${issue.number}">
    <h3>${issue.title} <span class="number">#${issue.number}</span></h3>
    <p class="meta">${badge(issue.state)} ${issue.labels.map((label) => html`<span class="badge">${label}</span> `)}</p>
    ${conversation(issue, links)}
  </article>`;
}

export function pullView(pull: Frozen<PullRequest>, facts: Facts, links: Links): Html {
  const { number, title, head, base, merged } = pull;
  const unmerged = pull.draft && pull.state === 'open' ? 'draft' : pull.state;
  const diffLimit = Math.min(LIMITS.diff, Math.floor(LIMITS.allDiffs / facts.state.pulls.length));
  return html`<article id="thread-${number}">
    <h3>${title} <span class="number">#${number}</span></h3>
    <p class="meta">
      ${badge(merged ? 'merged' : unmerged)} <code>${head.ref}</code> into <code>${base.ref}</code>
      ${merged && html`as <code>${short(merged.sha)}</code>`}
    </p>
    ${conversation(pull, links)}
    ${pull.reviews.map((review) => reviewView(review, links))}
    ${checksView(pull, facts, links)}
    <h4>Changes</h4>
    ${diffView(facts.outcome.repo, base.sha, head.sha, diffLimit)}
  </article>`;
}

function conversation({ author, body, comments }: Frozen<Issue>, links: Links): Content {
  return [
    post(author, 'opened this', markdown(body || '_No description._', links)),
    comments.map((comment) =>
      post(comment.author, comment.edits > 0 ? 'commented, and edited it' : 'commented', markdown(comment.body, links)),
    ),
  ];
}

function reviewView({ author, body, comments }: Frozen<Review>, links: Links): Html {
  const lineComments = comments.map(
    ({ path, line, body }) => html`<p class="place"><code>${path}:${line}</code></p>${markdown(body, links)}`,
  );
  return post(author, 'reviewed', [body && markdown(body, links), lineComments]);
}

function post(author: string, deed: string, content: Content): Html {
  return html`<div class="card"><header><span><b>${author}</b> ${deed}</span></header>${content}</div>`;
}

/** The checks on the head, and the deployments of the merge. */
function checksView({ head, merged }: Frozen<PullRequest>, { state }: Facts, links: Links): Content {
  const row = (word: string, name: string, title: string | undefined, text: string): Html =>
    html`<details class="check">
      <summary>${sign(word)}<span><b>${name}</b> <span class="meta">${title}</span></span></summary>
      ${markdown(text || '_No details._', links)}
    </details>`;

  const checks = state.checkRuns
    .filter(({ sha, conclusion }) => sha === head.sha && conclusion !== 'skipped')
    .map(({ name, status, conclusion, output }) =>
      row(conclusion ?? status, name, output?.title, [output?.summary, output?.text].filter(Boolean).join('\n\n')),
    );
  const deployments = state.deployments
    .filter(({ sha }) => sha === merged?.sha)
    .map(({ environment, description, statuses }) =>
      row(
        statuses.at(-1)?.state ?? 'pending',
        `Deployment to ${environment}`,
        statuses.at(-1)?.description,
        description,
      ),
    );
  return checks.length + deployments.length > 0 && html`<h4>Checks</h4><div class="card">${checks}${deployments}</div>`;
}
