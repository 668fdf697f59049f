import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Control } from '../job/control.ts';

const FRAGMENT = `
  fragment checks on Commit {
    checkSuites(last: 100) { nodes { status conclusion updatedAt } }
    status { contexts { context state createdAt } }
  }`;

const answerSchema = z.object({ repository: z.record(z.string(), z.looseObject({}).nullable()) });

/** For each commit, a word that changes whenever one of its checks does. It costs one request for all. */
export async function readPulses({ api, repo }: Control, shas: readonly string[]): Promise<Map<string, string>> {
  if (shas.length === 0) return new Map();
  const fields = shas.map((sha) => `at${sha}: object(oid: "${sha}") { ...checks }`).join('\n');
  const query = `query Pulses($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }${FRAGMENT}`;
  const { repository } = answerSchema.parse(await api.graphql(query, repo));
  const digest = (sha: string): string =>
    createHash('sha1')
      .update(JSON.stringify([sha, repository[`at${sha}`]]))
      .digest('hex');
  return new Map(shas.map((sha) => [sha, digest(sha)]));
}
