/** Titles and quoted messages match whatever their letter case, and the spaces around them. */
export function fold(text: string): string {
  return text.trim().toLowerCase();
}

/** The one of `known` that a mention means. The exact spelling comes first, and then the latest. */
export function meant(mention: string, known: readonly string[]): string | undefined {
  return known.includes(mention) ? mention : known.findLast((title) => fold(title) === fold(mention));
}
