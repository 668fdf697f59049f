/** Stage results made by hand, on real commits. */
import {
  advance,
  NO_USAGE,
  nextStage,
  type Proposal,
  type Response,
  type Review,
  type Stage,
  type StageResult,
  type Task,
} from '@slipway/core';
import { type Git, withBuild, withTests } from '@slipway/workspace';

export interface Play {
  /** What the builder writes. By default, one file that is named for the issue. */
  files?: Record<string, string>;
  /** What each comment on the pull request needs. */
  needs?: Response['needs'];
  /** Triage finds the ask big, and the planner puts this forward. */
  plan?: Proposal;
  verify?: 'fails';
  verdict?: 'reject';
  /** The run gets no further than this stage. */
  until?: Stage;
  ending?: 'cancelled';
}

const spent = { engine: null, milliseconds: 1, usage: NO_USAGE };

/** The results of one run, from where the task stands. */
export async function resultsFor(git: Git, claimed: Task, play: Play) {
  const results: StageResult[] = [];
  let task = claimed;
  for (let stage = nextStage(task); stage; stage = nextStage(task)) {
    const result = await resultOf(git, stage, task, play);
    results.push(result);
    task = advance(task, result);
    if (stage === play.until || task.state !== 'working' || task.round !== claimed.round) break;
  }
  return results;
}

async function resultOf(git: Git, stage: Stage, { issue, work, remarks }: Task, play: Play): Promise<StageResult> {
  const sha = work.head;
  const path = `src/${issue}.txt`;
  switch (stage) {
    case 'host-proof':
      throw new Error('No area here has a proof without the sandbox.');
    case 'triage': {
      const responses = remarks.map(() => ({ needs: play.needs ?? 'nothing', answer: 'Because @all of `it` is so.' }));
      if (responses.length > 0) return { stage, spent, outcome: { kind: 'responded', responses } };
      if (play.plan) return { stage, spent, outcome: { kind: 'big' } };
      const brief = {
        bug: false,
        doneWhen: ['It works'],
        outOfScope: [],
        untested: null,
        mayLose: [],
        difficulty: 'normal' as const,
      };
      return { stage, spent, outcome: { kind: 'briefed', brief } };
    }
    case 'plan':
      return {
        stage,
        spent,
        outcome: {
          kind: 'planned',
          proposal: play.plan as Proposal,
          blank: Boolean(play.plan?.spec?.foundation),
          page: null,
        },
      };
    case 'test-writer': {
      const made = await withTests(git, work, await entries(git, { [`test/${issue}.txt`]: 'test\n' }));
      const live = { area: null, requests: [], pages: [], screens: [] };
      const tests = { names: ['works'], failedBefore: ['works'], heldBack: [], canary: null, retired: [], live };
      return { stage, spent, work: { tests: made.tests, head: made.head }, outcome: { kind: 'tested', tests } };
    }
    case 'builder': {
      const { head } = await withBuild(git, work, await entries(git, play.files ?? { [path]: 'built\n' }));
      return { stage, spent, work: { head }, outcome: { kind: 'built', summary: 'Built.' } };
    }
    case 'verify': {
      const refusal = play.verify ? ({ gate: 'tests', why: 'A test failed.', log: '' } as const) : null;
      const verification = { sha, steps: [], attempts: [], proofs: [], flaky: [], refusal };
      return { stage, spent, outcome: { kind: 'verified', verification } };
    }
    case 'reviewer': {
      const findings = play.verdict ? [{ path, line: 1, problem: 'Too terse.', onDiff: true }] : [];
      const doneWhen = [{ met: true, why: 'It does.' }];
      const review: Review = {
        sha,
        verdict: play.verdict ?? 'approve',
        summary: '',
        doneWhen,
        findings,
        needsTests: false,
        hints: [],
        unread: [],
      };
      return { stage, spent, outcome: { kind: 'reviewed', review } };
    }
  }
}

async function entries(git: Git, files: Record<string, string>) {
  const ids = new Map<string, string>();
  for (const input of new Set(Object.values(files))) {
    ids.set(input, await git.text(['hash-object', '-w', '--stdin'], { input }));
  }
  return Object.entries(files).map(([path, text]) => ({
    path,
    raw: Buffer.from(path).toString('latin1'),
    mode: path.endsWith('.sh') ? '100755' : '100644',
    id: ids.get(text) ?? '',
  }));
}
