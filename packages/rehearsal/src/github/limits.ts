import { invalid } from './refusal.ts';

/** In characters. */
const MAX_LENGTH = { title: 256, body: 65_536, label: 50, summary: 65_535, text: 65_535, description: 140 };

export function checkLength(field: keyof typeof MAX_LENGTH, text: string): void {
  const most = MAX_LENGTH[field];
  if ([...text].length > most) throw invalid(field, `${field} is too long (maximum is ${most} characters)`);
}

export function checkFilled(field: keyof typeof MAX_LENGTH, text: string): void {
  if (text.trim() === '') throw invalid(field, `${field} cannot be blank`);
  checkLength(field, text);
}
