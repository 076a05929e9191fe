export interface Terminal {
  readonly print: (line: string) => void;
  readonly complain: (line: string) => void;
  /** Shows a line in place of the last that it showed. It is there only when a person is watching. */
  readonly progress?: (line: string) => void;
}

/** A fault in what the user gave. It is shown as it stands, with no stack trace. */
export class UsageError extends Error {}

/** Exit statuses. `fault` is for a game that went wrong, and `usage` for bad arguments or files. */
export const STATUS = { fine: 0, fault: 1, usage: 2 } as const;

export const oneLine = (words: string): string => words.replace(/\s*[\r\n]\s*/g, ' ');
