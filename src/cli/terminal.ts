export interface Terminal {
  readonly print: (line: string) => void;
  readonly complain: (line: string) => void;
}

/** A fault in what the user gave. It is shown as it stands, with no stack trace. */
export class UsageError extends Error {}
