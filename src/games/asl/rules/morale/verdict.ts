// What the dice of a check come to, whoever takes it.

/** The Original DR of a Casualty MC (A10.31). */
const CASUALTY = 12;

export type Verdict = 'passed' | 'only-just' | 'failed' | 'casualty';

/** `margin` is by how much the Final DR is over the morale. A MC that is only just passed pins (A7.8, A10.1). */
export function verdictOf(original: number, margin: number): Verdict {
  if (original === CASUALTY) return 'casualty';
  return margin > 0 ? 'failed' : margin === 0 ? 'only-just' : 'passed';
}
