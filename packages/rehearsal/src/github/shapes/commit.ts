import type { World } from '../world.ts';
import type { Shape } from './account.ts';

export function simpleCommitShape(world: World, sha: string): Shape {
  const { tree, message, date, author } = world.git.read(sha);
  return { id: sha, tree_id: tree, message, timestamp: date, author, committer: author };
}

export function commitShape(world: World, sha: string): Shape {
  const { tree, parents, message, date, author } = world.git.read(sha);
  const url = `${world.apiUrl}/commits/${sha}`;
  return {
    sha,
    node_id: `C_${sha}`,
    commit: {
      message,
      author: { ...author, date },
      committer: { ...author, date },
      tree: { sha: tree, url: `${world.apiUrl}/git/trees/${tree}` },
      comment_count: 0,
      url,
    },
    author: null,
    committer: null,
    parents: parents.map((parent) => ({ sha: parent, url: `${world.apiUrl}/commits/${parent}` })),
    url,
    html_url: `${world.htmlUrl}/commit/${sha}`,
    comments_url: `${url}/comments`,
  };
}
