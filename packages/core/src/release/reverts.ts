export interface LoggedCommit {
  sha: string;
  message: string;
}

/** As git and the merge-bot write it, and as GitHub's Revert button does. */
const REVERTS = /This reverts commit (?<id>[\da-f]{7,40})\b|^Reverts [\w./-]*#(?<pull>\d+)\b/gim;

/**
 * A commit of `history` that one of `later` takes back. A revert that was itself reverted still counts: any message
 * can claim that, and a newer commit can be released instead.
 */
export function revertedIn(
  history: readonly LoggedCommit[],
  later: readonly LoggedCommit[],
): { sha: string; by: string } | null {
  for (const revert of later) {
    for (const { groups: { id, pull } = {} } of revert.message.matchAll(REVERTS)) {
      const undone = history.find(({ sha, message }) =>
        id ? sha.startsWith(id.toLowerCase()) : pullOf(message) === pull,
      );
      if (undone) return { sha: undone.sha, by: revert.sha };
    }
  }
  return null;
}

/** The number of the pull request that a commit merged, from the subject that GitHub gives it. */
export function pullOf(message: string): string | undefined {
  return /(?<=^Merge pull request #)\d+|(?<=\(#)\d+(?=\)$)/.exec(subjectOf(message))?.[0];
}

export function subjectOf(message: string): string {
  return message.split('\n', 1).join('').trim();
}
