import { onTestFinished, vi } from 'vitest';

/** Catches what goes to the job's log for the rest of the test. Returns the function that gives its lines. */
export function catchLog() {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.flatMap(([text]) => `${text}`.replace(/\n$/, '').split(/\r\n?|\n/));
}
