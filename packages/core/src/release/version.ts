export const BUMPS = ['major', 'minor', 'patch'] as const;
export type Bump = (typeof BUMPS)[number];

/** The tag after `last`, with its `v` if it has one. The first is v0.1.0, and each later one is a patch, unless told. */
export function nextTag(last: string | undefined, bump: Bump = last ? 'patch' : 'minor'): string {
  const [major = 0n, minor = 0n, patch = 0n] = versionOf(last ?? '0')
    .split('.')
    .map(BigInt);
  const parts = { major: [major + 1n, 0, 0], minor: [major, minor + 1n, 0], patch: [major, minor, patch + 1n] }[bump];
  return `${last === undefined || last.startsWith('v') ? 'v' : ''}${parts.join('.')}`;
}

export function versionOf(tag: string): string {
  return tag.replace(/^v/, '');
}
