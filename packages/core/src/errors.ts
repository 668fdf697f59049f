/** A fault that a user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {}

/** A `UserError` at a place in a file. */
export class FileError extends UserError {
  readonly file: string;
  readonly line: number;

  constructor(file: string, line: number, problem: string) {
    super(`${file}:${line}: ${problem}`);
    this.file = file;
    this.line = line;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
