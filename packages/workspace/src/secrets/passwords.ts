import type { Secret } from './types.ts';

const IN_URL =
  /:\/\/(?<user>[^\s:/?#"'`]{0,256}):(?<password>[^\s/?#"`\\]{1,512})@(?<host>[\w.-]{1,256}|\[[\da-f:]{2,45}\])/dgi;
/** `?password=…`, as in JDBC. */
const IN_QUERY =
  /:\/\/(?<host>[\w.-]{1,256})(?:(?!:\/\/)[^\s"'`]){0,512}?[?&;]password=(?<password>[^\s&;"'`\\]{1,512})/dgi;
/** `Server=…;Password=…`, as in ADO.NET and ODBC. */
const IN_FIELDS =
  /\b(?:server|host|data source)=(?:tcp:)?(?<host>[\w.()-]{1,256})[^\n"'=]{0,100}?(?:;[\w ]{1,40}=[^\n;"'=]{0,100}){0,12}?; ?(?:password|pwd)=(?<password>[^\s;"'`\\]{1,512})/dgi;

const VARIABLE = /^(?:\$[A-Za-z_]+\d?|%\(?\w*\)?[%sv])$|\$\(|^[$#]?\{|\$\{|^[<[]/;
const PLACEHOLDER =
  /^(?:(?:my|your|the|db|test|dev|fake|dummy|super|top)?[-_]?(?:pass|passwd|password|pwd|secret|token)?(?:[-_]here)?\d{0,4}|changeme|example|postgres|root|admin|guest|x-oauth-basic|(.)\1+)$/i;
const NOT_PUBLIC =
  /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$|(?:^|\.)(?:example(?:\.(?:com|org|net))?|test|invalid|localhost)$/i;

/**
 * secretlint's rules for these know few schemes, pass over any user called `admin`, and take the rest of the URL for
 * part of the secret.
 */
export function findPasswords(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const pattern of [IN_URL, IN_QUERY, IN_FIELDS]) {
    for (const { groups, indices } of text.matchAll(pattern)) {
      const { user = '', password = '', host = '' } = groups ?? {};
      const [start = 0, end = 0] = indices?.groups?.password ?? [];
      if (isReal(user, password, host)) secrets.push({ kind: 'password', value: password, start, end });
    }
  }
  return secrets;
}

function isReal(user: string, password: string, host: string): boolean {
  if (password.length < 4 || password === user || VARIABLE.test(password) || PLACEHOLDER.test(password)) return false;
  // A generated password may open other doors than the one on a developer's machine.
  const generated = password.length >= 16 && [/[a-z]/i, /\d\D+\d/].every((sign) => sign.test(password));
  return generated || !NOT_PUBLIC.test(host);
}
