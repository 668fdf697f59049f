/** What a seed decides before it is played. */
import { DEED_NAMES } from './world/people.ts';
import { chance, pick, world } from './world/world.ts';

/** The most that each may be. A seed leaves about half of them out, so that the others are not drowned. */
const FAULTS = {
  'event dropped': 0.2,
  'event doubled': 0.4,
  'event late': 0.3,
  stall: 0.05,
  'killed before a write': 0.04,
  'killed after a write': 0.04,
  'killed in a stage': 0.1,
  'server error': 0.05,
  outage: 0.004,
  'rate limit': 0.02,
  'answer lost': 0.12,
  'no runner': 0.02,
  'flaky CI': 0.2,
  'CI cancelled': 0.1,
  'CI never ends': 0.1,
  'failed deploy': 0.2,
  'failed rollback': 0.6,
};
const HABITS = ['asks', 'unclear', 'stuck', 'disputes', 'dies', 'broken', 'clash', 'ugly', 'red', 'unhealthy'];
const ENDINGS = ['stops', 'unlabels', 'closes the issue', 'closes the issue as not planned', 'closes the pull request'];
const OVERLAPS = ['shares', 'sharesTests', 'setsRules', 'hides'];

/** Left to chance, the deep paths would be rare. A theme crowds one of them. */
const THEMES = {
  anything: {},
  staging: {
    settings: { staging: true },
    habits: { unhealthy: 0.5 },
    faults: { 'failed deploy': 0.25, 'failed rollback': 0.4 },
    deeds: ['retries', 'labels', 'merges by hand'],
  },
  conflicts: { habits: { shares: 1, sharesTests: 0.3 }, deeds: ['pushes a conflict to main'], busyMain: true },
  reviews: { deeds: ['comments', 'starts a thread', 'replies in a thread', 'requests changes', 'settles the reviews'] },
  approvals: { habits: { setsRules: 0.7 }, deeds: ['approves', 'pushes to the branch', 'changes the rules'] },
  'own CI': { settings: { ci: 'dispatched' }, habits: { red: 0.6 }, deeds: ['runs CI', 'pushes to the branch'] },
  'merge queue': { settings: { app: true, queue: true }, deeds: ['requests changes', 'starts a thread', 'stops'] },
  budgets: { tasks: 4, settings: { budget: { run: 2, task: 5, day: 7 } }, deeds: ['retries', 'stops'] },
  quotas: {
    tasks: 3,
    settings: { budget: { run: 2, task: 20, day: 100 }, outage: { from: 5, until: 40 } },
    deeds: ['retries', 'stops'],
  },
  plans: {
    big: { waits: 0.45, decides: 0.15 },
    settings: { helpful: 0.95 },
    deeds: ['approves', 'replies on the issue', 'closes the issue as not planned'],
  },
};

function someSettings() {
  const ci = pick([null, null, 'dispatched', 'dispatched', 'released', 'by hand']);
  const app = chance(0.25);
  const rules = { requiresCi: ci && chance(0.5), needsReview: chance(0.05), signatures: chance(0.15) };
  return {
    ci,
    app,
    ...rules,
    public: chance(0.3),
    coldCache: chance(0.2),
    queue: chance(app ? 0.5 : 0.02),
    staging: chance(0.6),
    helpful: pick([0.3, 0.9]),
  };
}

export function someHabits(calm) {
  const sometimes = (names, likelihood) => names.map((name) => [name, chance(likelihood) ? pick([0.4, 1]) : 0]);
  const habits = Object.fromEntries([...sometimes(HABITS, 0.09), ...sometimes(OVERLAPS, 0.22)]);
  return calm ? { ...habits, dies: 0 } : habits;
}

/** In a calm seed, people and agents do their worst, and GitHub never fails. */
export function draw(name = chance(0.4) ? 'anything' : pick([...Object.keys(THEMES), 'plans'])) {
  const theme = THEMES[name];
  const calm = chance(0.2);
  const tasks = theme.tasks ?? (theme.big ? pick([1, 1, 1, 2]) : pick([1, 1, 1, 2, 2, 2, 3, chance(0.15) ? 8 : 3]));
  const habits = Array.from({ length: tasks }, () => ({ ...someHabits(calm), ...theme.habits }));
  if (theme.big) habits[0].big = theme.big;
  const faults = Object.entries(FAULTS).map(([fault, most]) => [
    fault,
    !calm && chance(0.5) ? most * world.random() : 0,
  ]);
  const deeds = DEED_NAMES.filter(
    (deed) => chance(ENDINGS.includes(deed) ? 0.2 : 0.45) && !(calm && deed === 'cancels a run'),
  );
  return {
    name,
    calm,
    habits,
    busyMain: theme.busyMain && chance(0.5),
    settings: { ...someSettings(), parallel: pick([1, 2, 2]), ...theme.settings },
    faults: { ...Object.fromEntries(faults), ...theme.faults },
    deeds: [
      'pushes to main',
      ...deeds,
      ...Array(3)
        .fill(theme.deeds ?? [])
        .flat(),
    ],
  };
}
