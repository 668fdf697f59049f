import type { Secret } from './types.ts';

const PREFIX = '@secretlint/secretlint-rule-';
const LEFT_OUT = [
  // It obeys `secretlint-disable` comments.
  'filter-comments',
  // It opens `.p12` files. A service account's JSON is found by its private key.
  'gcp',
  // passwords.ts does their work.
  'basicauth',
  'database-connection-string',
].map((name) => PREFIX + name);

interface Report {
  message: { messageId: string; data?: object | undefined };
  range: readonly [number, number];
}

/** What secretlint's recommended rules find. It is given no path or config of the repository's. */
export async function lint(text: string, isNpmrc: boolean): Promise<Secret[]> {
  const [{ lintSource }, { secretLintProfiler }, preset] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/profiler'),
    import('@secretlint/secretlint-rule-preset-recommend'),
  ]);
  // It would keep marks for every rule and every text until the process ends.
  secretLintProfiler.setEnabled(false);

  // secretlint drops a leading BOM, which would move every position.
  const content = text.replace(/^\ufeff/, ' ');
  const secrets: Secret[] = [];
  const rules = preset.rules
    .filter(({ meta }) => !LEFT_OUT.includes(meta.id))
    .map((rule) => {
      const kind = rule.meta.id.slice(PREFIX.length).replace('privatekey', 'private key');
      // Reports are taken from the rules directly, because secretlint compares each with every other.
      const report = (found: Report): void => void secrets.push(...secretOf(kind, found, content));
      const create: typeof rule.create = (context) => rule.create({ ...context, report }, { enableIDScanRule: true });
      return { id: rule.meta.id, rule: { ...rule, create } };
    });
  await lintSource({
    source: { content, filePath: isNpmrc ? '.npmrc' : 'text', ext: '', contentType: 'text' },
    options: { config: { rules }, noPhysicFilePath: true },
  });
  return secrets;
}

function secretOf(kind: string, { message, range: [from, to] }: Report, text: string): Secret[] {
  const at = (start: number, value: string): Secret[] => [{ kind, value, start, end: start + value.length }];
  const value = text.slice(from, to);
  const quoted = String(Object.values(message.data ?? {})[0]);
  switch (message.messageId) {
    case 'AWSAccountID':
      return [];
    // The other prefixes name users, groups and roles.
    case 'AWSAccessKeyID':
      return /^A[KS]IA/.test(value) ? at(from, value) : [];
    // The rule takes any words after the prefix for a token.
    case 'SLACK_TOKEN':
      return /\d{6}/.test(value) ? at(from, value) : [];
    // In these two, the range starts at the setting's name and stops short of the value's end.
    case 'AWSSecretAccessKey':
      return at(text.indexOf(quoted, from), quoted);
    case 'Npmrc_authToken': {
      const token = /^["']?([\w+/=.~-]{12,})/.exec(quoted)?.[1];
      return token && !/^[A-Z_]+$/.test(token) ? at(text.indexOf(token, from), token) : [];
    }
    default:
      return at(from, value);
  }
}
