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

export function gitCommitShape(world: World, sha: string): Shape {
  const { tree, parents, message, date, author } = world.git.read(sha);
  const verified = world.git.isSigned(sha);
  const place = (id: string): Shape => ({
    sha: id,
    url: `${world.apiUrl}/git/commits/${id}`,
    html_url: `${world.htmlUrl}/commit/${id}`,
  });
  return {
    ...place(sha),
    node_id: `C_${sha}`,
    message,
    author: { ...author, date },
    committer: { ...author, date },
    tree: { sha: tree, url: `${world.apiUrl}/git/trees/${tree}` },
    parents: parents.map(place),
    verification: {
      verified,
      reason: verified ? 'valid' : 'unsigned',
      signature: null,
      payload: null,
      verified_at: verified ? date : null,
    },
  };
}
