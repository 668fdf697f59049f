/** Delivers events, and routes them as the `if` lines of workflows-templates/slipway.yml do. */
import { after } from './clock.ts';
import { startShip, startTask } from './runs.ts';
import { between, fault, isPerson, MINUTE, SECOND, TOKEN } from './world.ts';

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
  const start = route(event);
  if (!start || fault('event dropped')) return;
  for (let copies = fault('event doubled') ? 2 : 1; copies > 0; copies -= 1)
    after(fault('event late') ? between(10 * SECOND, 10 * MINUTE) : between(SECOND, 4 * SECOND), start);
}

function route(event) {
  if (event.input) return () => startTask(Number(event.input), event);
  if (event.issue && !event.pull) return isForTask(event) ? () => startTask(event.issue.number, event) : null;
  return event.name !== 'issue_comment' || isPerson(event.by) ? () => startShip(event) : null;
}

function isForTask({ name, action, label, labels, body, by }) {
  const hasState = labels.some((name) => name.startsWith('agent:'));
  if (label === 'agent' || (action === 'labeled' && labels.includes('agent') && !hasState)) return true;
  if (!hasState || action === 'closed') return hasState;
  const listens = labels.includes('agent:needs-human') || labels.includes('agent:answered');
  return name === 'issue_comment' && isPerson(by) && (listens || /\/(approve|retry|stop)/.test(body));
}
