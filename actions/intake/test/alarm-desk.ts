/** Intake jobs that see to alarms alone, in this process. */
import { type Alarm, type Delivery, type Incidents, messageOf, parseInbox, withAlarms } from '@slipway/core';
import { type InboxStore, inTurn, openInbox, readTipPolicy } from '@slipway/github';
import { alarm } from '../../../packages/core/test/support/alarms.ts';
import { bench } from '../../../packages/github/test/bench.ts';
import { found } from '../../../test/support/view.ts';
import { tendAlarms } from '../src/alarms/duty.ts';

export const firing = (key: string) => alarm(key, { at: null });
export const resolved = (key: string) => alarm(key, { at: null, firing: false });

function aged(incidents: Incidents, minutes: number): Incidents {
  const earlier = (time: string) => new Date(Date.parse(time) - minutes * 60_000).toISOString();
  return JSON.parse(JSON.stringify(incidents).replaceAll(/\d{4}-[\d-]+T[\d:.]+Z/g, earlier));
}

function inboxInMemory(): InboxStore {
  const store: InboxStore = {
    current: parseInbox(null),
    async update(change) {
      Object.assign(store, { current: parseInbox(JSON.stringify(await change(store.current))) });
    },
  };
  return store;
}

/** The inbox is in its ref only for jobs that `overlap`, since each write is a push. */
export async function alarmDesk(config: object = {}, { overlap = false } = {}) {
  const world = await bench({ config });
  const first = await world.openJob();
  const policy = await readTipPolicy(first.git);
  const kept = inboxInMemory();
  let waited = 0;

  async function queue(brought: readonly Alarm[] | Delivery = [], { hasRunners = true } = {}) {
    const run = world.startRun();
    const control = overlap ? await world.openJob(run) : { ...first, run: { ...first.run, id: run.id } };
    const inbox = overlap ? await openInbox(control.git) : kept;
    const seen = { faults: [] as string[], wantsRun: false };
    const desk = {
      control,
      inbox,
      hasRunners,
      config: found(policy.config, 'config'),
      wantRun: () => void Object.assign(seen, { wantsRun: true }),
      complain: (error: unknown) => void seen.faults.push(messageOf(error)),
    };
    const [now, minutes] = [new Date(world.github.tick()).toISOString(), waited];
    waited = 0;
    const delivery: Delivery = (old) =>
      typeof brought === 'function'
        ? brought(old)
        : { ...old, incidents: withAlarms(aged(old.incidents, minutes), brought, now) };
    async function work() {
      await inTurn(control, inbox, delivery, () => tendAlarms(desk).then(() => true));
      return { ...seen, run, control, inbox: inbox.current };
    }
    return { run, desk, work };
  }

  return {
    ...world,
    queue,
    job: async (...given: Parameters<typeof queue>) => (await queue(...given)).work(),
    /** The next job finds all that is known of alarms that much older. */
    wait(minutes: number) {
      waited = minutes;
    },
    titles: () => world.state.issues.map(({ title }) => title),
    said: (issue = 1) =>
      world.comments(issue).flatMap(({ body }) => (body.startsWith('<!-- slipway:alarm') ? body : [])),
  };
}
