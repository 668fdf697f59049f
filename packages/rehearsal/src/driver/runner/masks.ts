const SHORTEST_BASE64 = 8;

/** The secrets of one job, in the forms in which they tend to be printed. */
export class Masks {
  readonly #texts = new Set<string>();

  add(secret: string): void {
    // Logs are masked line by line, so each line of a secret is a secret too.
    for (const part of [secret, ...secret.split(/[\r\n]/)]) {
      const text = part.trim().toWellFormed();
      if (text === '') continue;
      for (const form of [text, JSON.stringify(text).slice(1, -1), encodeURIComponent(text), ...inBase64(text)]) {
        this.#texts.add(form);
      }
    }
  }

  /** Secrets that touch or overlap become one `***`, so that no part of either shows. */
  apply(text: string): string {
    const spans: { start: number; end: number }[] = [];
    for (const secret of this.#texts) {
      for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + 1)) {
        spans.push({ start, end: start + secret.length });
      }
    }
    let masked = '';
    let done = 0;
    for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
      if (start > done || done === 0) masked += `${text.slice(done, start)}***`;
      done = Math.max(done, end);
    }
    return masked + text.slice(done);
  }
}

/** Inside a longer text, such as a Basic header, a secret can begin at any of three places in a base64 group. */
function inBase64(text: string): string[] {
  const bytes = Buffer.from(text);
  const inner = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'),
  );
  return [bytes.toString('base64'), ...inner.filter((form) => form.length >= SHORTEST_BASE64)];
}
