export const COMMENT = 'fullDatabaseId body createdAt lastEditedAt author { __typename login }';
export const MORE = 'pageInfo { hasNextPage endCursor }';

const FRAGMENTS = `
  fragment issue on Issue {
    fullDatabaseId title body state lastEditedAt
    parent { number }
    blockedBy(first: 50) { nodes { number state stateReason repository { nameWithOwner } } }
    labels(first: 100) { nodes { name } }
    timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) {
      nodes {
        __typename
        ... on LabeledEvent { id createdAt label { name } actor { __typename login } }
        ... on RenamedTitleEvent { createdAt }
      }
    }
    comments(first: 100) { ${MORE} nodes { ${COMMENT} } }
  }
  fragment pull on PullRequest {
    id number body state isDraft isCrossRepository closedAt baseRefName headRefOid reviewDecision
    latestOpinionatedReviews(first: 100, writersOnly: true) { nodes { state } }
    comments(last: 1) { totalCount nodes { id } }
    reviews(last: 1) { totalCount nodes { id } }
    isMergeQueueEnabled isInMergeQueue mergeQueueEntry { headCommit { oid } }
    mergeCommit { oid }
  }`;

/** Several issues, each with its thread and the pull requests from its branch, in one request. */
export function threadsQuery(issues: readonly number[]): string {
  const variables = issues.map((issue) => `$branch${issue}: String!`);
  const fields = issues.map(
    (issue) => `
      issue${issue}: issue(number: ${issue}) { ...issue }
      pulls${issue}: pullRequests(headRefName: $branch${issue}, last: 10) { nodes { ...pull } }`,
  );
  return `
    query Threads($owner: String!, $repo: String!, ${variables.join(', ')}) {
      repository(owner: $owner, name: $repo) {
        isPrivate
        defaultBranchRef { refUpdateRule { requiresSignatures } rules(first: 100) { nodes { type } } }
        mergeQueue { entries(first: 1) { totalCount } }
        ${fields.join('')}
      }
    }${FRAGMENTS}`;
}
