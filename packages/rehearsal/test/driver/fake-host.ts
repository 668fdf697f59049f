import type { ActionsService, Conclusion, Host, HostedRun, Permissions } from '../../src/platform.ts';

export interface SeenJob {
  name: string;
  token?: string;
  permissions?: Permissions;
  conclusion?: Conclusion;
}

const ignore = () => undefined;

/** Notes what the driver tells GitHub. */
export class FakeHost implements Host {
  readonly repository;
  readonly urls = {
    server: 'http://github.localhost:1',
    api: 'http://127.0.0.1:1/api',
    graphql: 'http://127.0.0.1:1/graphql',
    results: 'http://127.0.0.1:1/results',
  };
  readonly jobs: SeenJob[] = [];
  readonly conclusions: Conclusion[] = [];
  /** While this is set, new runs wait for it. */
  approval: Promise<void> | undefined;
  actions!: ActionsService;
  #lastId = 100;

  constructor(gitDir: string) {
    this.repository = { owner: 'acme', name: 'app', defaultBranch: 'main', gitDir };
  }

  connect(actions: ActionsService) {
    this.actions = actions;
  }

  createRun(): HostedRun {
    let attempt = 0;
    return {
      id: ++this.#lastId,
      held: this.approval !== undefined,
      released: this.approval ?? Promise.resolve(),
      start: () => ++attempt,
      startJob: (name, permissions) => {
        const token = `job-token-${this.jobs.length}-end`;
        const job: SeenJob = { name, permissions, token };
        this.jobs.push(job);
        const finish = (conclusion) => Object.assign(job, { conclusion });
        return { token, runtimeToken: 'made-up-runtime', log: ignore, endStep: ignore, finish };
      },
      skipJob: (name, conclusion) => this.jobs.push({ name, conclusion }),
      queueJob: ignore,
      onCancel: ignore,
      finish: (conclusion) => this.conclusions.push(conclusion),
    };
  }
}
