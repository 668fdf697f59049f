import { type Html, html } from '@slipway/core';

type Tone = 'good' | 'bad' | 'waiting' | 'quiet';

const TONES = new Map<string, Tone>([
  ...['success', 'passed', 'merged', 'staged', 'answered'].map((word) => [word, 'good'] as const),
  ...['failure', 'failed', 'error', 'timed_out', 'startup_failure'].map((word) => [word, 'bad'] as const),
  ...['skipped', 'neutral', 'ignored', 'closed', 'inactive'].map((word) => [word, 'quiet'] as const),
]);
const SIGNS = { good: '✓', bad: '✗', waiting: '•', quiet: '–' };

/** For a conclusion or a state. Whatever has not ended, well or badly, is waiting. */
export function toneOf(word: string): Tone {
  return TONES.get(word) ?? 'waiting';
}

export function badge(word: string, label = word): Html {
  return html`<span class="badge ${toneOf(word)}">${label}</span>`;
}

export function sign(word: string): Html {
  const tone = toneOf(word);
  return html`<span class="sign ${tone}" role="img" aria-label="${word}" title="${word}">${SIGNS[tone]}</span>`;
}
