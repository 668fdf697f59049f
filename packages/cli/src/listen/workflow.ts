import type { Octokit } from '@octokit/rest';
import { UserError } from '@slipway/core';
import { failureOf, nameOf, type Repo } from '../github.ts';

export class DispatchError extends UserError {
  /** Only a person can mend it. */
  readonly lasting: boolean;
  /** The milliseconds that GitHub asks us to wait. */
  readonly wait: number;

  constructor(message: string, lasting: boolean, wait = 0) {
    super(message);
    this.lasting = lasting;
    this.wait = wait;
  }
}

/** Starts one run with this `relay` input, or throws a `DispatchError`. */
export type StartRun = (relay: string) => Promise<void>;

export function workflowOf(api: Octokit, repo: Repo, file: string): StartRun {
  const name = nameOf(repo);
  const noRepository = { 404: `There is no repository ${name} that the token can see. Check both.` };
  const noWorkflow = {
    404: `${name} has no .github/workflows/${file} on its default branch. Add it from workflows-templates, or name yours with --workflow.`,
    422: `GitHub will not start ${file}. Enable it in the Actions tab, and give it the template's \`workflow_dispatch\` with its \`relay\` input.`,
  };
  const explained =
    (own: Record<number, string>) =>
    (error: unknown): never => {
      const { status, limitedFor, sentence } = failureOf(error);
      if (status === null || limitedFor !== null) throw new DispatchError(sentence, false, 1000 * (limitedFor ?? 0));
      const remedies: Record<number, string> = {
        401: 'GitHub does not know the token, or it has expired. Put a new one in GH_TOKEN.',
        403: `The token may not start workflows in ${name}. Give it "Actions: write".`,
        ...own,
      };
      throw new DispatchError(remedies[status] ?? sentence, status in remedies);
    };

  let branch: string | undefined;
  return async (relay: string): Promise<void> => {
    const ref = branch ?? (await api.repos.get({ ...repo }).catch(explained(noRepository))).data.default_branch;
    // It is looked up again after a failure, which a new name for the branch would cause.
    branch = undefined;
    await api.actions
      .createWorkflowDispatch({ ...repo, workflow_id: file, ref, inputs: { relay } })
      .catch(explained(noWorkflow));
    branch = ref;
  };
}
