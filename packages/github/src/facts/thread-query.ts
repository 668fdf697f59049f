/** An issue, its thread and its task's pull requests, in one request. `$after` pages the comments. */
export const THREAD_QUERY = `
  query Thread($owner: String!, $repo: String!, $number: Int!, $branch: String!, $after: String) {
    repository(owner: $owner, name: $repo) {
      issue(number: $number) {
        title body state lastEditedAt
        labels(first: 100) { nodes { name } }
        timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) {
          nodes {
            __typename
            ... on LabeledEvent { id createdAt label { name } actor { __typename login } }
            ... on RenamedTitleEvent { createdAt }
          }
        }
        comments(first: 100, after: $after) {
          pageInfo { hasNextPage endCursor }
          nodes { fullDatabaseId body createdAt lastEditedAt author { __typename login } }
        }
      }
      pullRequests(headRefName: $branch, last: 10) {
        nodes {
          id number body state isDraft isCrossRepository closedAt baseRefName headRefOid reviewDecision
          latestOpinionatedReviews(first: 100, writersOnly: true) { nodes { state } }
          mergeCommit { oid }
        }
      }
    }
  }`;
