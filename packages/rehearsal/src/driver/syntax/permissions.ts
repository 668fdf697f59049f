import type { Permissions } from '../../platform.ts';
import type { Field } from './field.ts';

/** What a new repository's token may do when the workflow does not say. */
export const DEFAULT_PERMISSIONS: Permissions = { contents: 'read', packages: 'read' };

const RANK = { none: 0, read: 1, write: 2 };
const SCOPES = [
  'actions',
  'attestations',
  'checks',
  'contents',
  'deployments',
  'discussions',
  'id-token',
  'issues',
  'packages',
  'pages',
  'pull-requests',
  'repository-projects',
  'security-events',
  'statuses',
];

/** `granted` is what the calling job has, in a called workflow. */
export function readPermissions(field: Field, granted: Permissions | undefined): Permissions {
  const asked: Permissions = field.isMapping
    ? Object.fromEntries(field.entries().map(([scope, level]) => [scope, levelOf(level)]))
    : Object.fromEntries(SCOPES.map((scope) => [scope, levelOf(field)]));
  if (!granted) return asked;

  for (const [scope, level] of Object.entries(asked)) {
    const allowed = granted[scope] ?? 'none';
    if (RANK[level] <= RANK[allowed]) continue;
    throw (field.get(scope) ?? field).error(
      `This asks for \`${scope}: ${level}\`, but the calling job grants \`${scope}: ${allowed}\`. Add it to that job's permissions.`,
    );
  }
  return asked;
}

function levelOf({ text }: Field): keyof typeof RANK {
  if (text.startsWith('write')) return 'write';
  return text.startsWith('read') ? 'read' : 'none';
}
