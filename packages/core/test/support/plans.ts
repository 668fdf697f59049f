/** What a planner puts forward, in its most ordinary form unless a test says otherwise. */
import { type Proposal, proposalSchema, type StageResult } from '../../src/index.ts';
import { spent } from './tasks.ts';

export const draft = (title: string, over: object = {}) => ({
  title,
  doneWhen: [`${title} is there`],
  covers: [1],
  ...over,
});

export const spec = (over: object = {}) => ({
  building: 'A shop.',
  visible: ['A basket'],
  changes: ['A new module'],
  outOfScope: [],
  contracts: [],
  decisions: [],
  phases: [{ title: 'Selling', delivers: ['People can buy'] }],
  ...over,
});

export const TWO_PHASES = {
  phases: [...spec().phases, { title: 'Refunds', delivers: ['Money goes back', 'A receipt'] }],
};

export const proposal = (tasks: object[] | null = [draft('alpha'), draft('beta')], over: object = {}): Proposal =>
  proposalSchema.parse({ spec: spec(), tasks, ...over });

export const big: StageResult = { stage: 'triage', spent, outcome: { kind: 'big' } };

export const planned = (made = proposal()): StageResult => ({
  stage: 'plan',
  spent,
  outcome: { kind: 'planned', proposal: made, blank: false, page: null },
});

export const triaged = (outcome: Extract<StageResult, { stage: 'triage' }>['outcome']): StageResult => ({
  stage: 'triage',
  spent,
  outcome,
});
