/** The start of a text, in at most `limit` characters. */
export function startOf(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).toWellFormed()}…`;
}

/** The end of a log, which is where a failure shows, in at most `limit` characters. */
export function endOf(text: string, limit: number): string {
  return text.length <= limit ? text : `…${text.slice(text.length - limit + 1).toWellFormed()}`;
}
