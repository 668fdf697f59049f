/** Delivers events, and routes them as the `if` lines of workflows-templates/slipway.yml do. */
import { after } from './clock.ts';
import { startShip, startTask } from './runs.ts';
import { between, fault, isPerson, MINUTE, SECOND, TOKEN, world } from './world.ts';

/** What `GITHUB_TOKEN` causes starts nothing. */
export function emit(event) {
  if (event.by !== TOKEN) deliver({ ...event, labels: event.issue?.labels });
}

export function dispatch(issue, by) {
  deliver({ name: 'workflow_dispatch', input: issue, by });
}

export function sweep() {
  deliver({ name: 'schedule', by: 'maintainer' });
}

function deliver(event) {
  const starts = route(event);
  if (starts.length === 0 || fault('event dropped')) return;
  for (let copies = fault('event doubled') ? 2 : 1; copies > 0; copies -= 1) {
    const delay = fault('event late') ? between(10 * SECOND, 10 * MINUTE) : between(SECOND, 4 * SECOND);
    for (const start of starts) after(delay, start);
  }
}

function route(event) {
  const { input, issue, pull, name, action, by } = event;
  const ship = () => startShip(event);
  if (input) return [() => startTask(Number(input), event)];
  if (!issue || pull) return name !== 'issue_comment' || isPerson(by) ? [ship] : [];
  const unblocks = action === 'closed' && [...world.issues.values()].some(({ blockers }) => blockers.includes(issue));
  return [isForTask(event) && (() => startTask(issue.number, event)), unblocks && ship].filter(Boolean);
}

function isForTask({ name, action, label, labels, body, by }) {
  const hasState = labels.some((name) => name.startsWith('agent:'));
  if (label === 'agent' || (action === 'labeled' && labels.includes('agent') && !hasState)) return true;
  if (name === 'issue_comment' && isPerson(by) && /\/work/.test(body)) return true;
  if (!hasState || action === 'closed') return hasState;
  const listens = labels.includes('agent:needs-human') || labels.includes('agent:answered');
  return name === 'issue_comment' && isPerson(by) && (listens || /\/(approve|retry|stop)/.test(body));
}
