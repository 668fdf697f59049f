export function isUrl(health: string): boolean {
  return /^https?:\/\/\S+$/i.test(health);
}

/** True if the answer holds the commit's id, whole or cut to no fewer than seven characters. */
export function showsCommit(answer: string, sha: string): boolean {
  return (answer.toLowerCase().match(/[\da-f]{7,}/g) ?? []).some((id) => sha.startsWith(id) || id.includes(sha));
}
