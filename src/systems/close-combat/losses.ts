/** A unit's strength at each step, the full strength first, and how many steps it has left. */
export interface Stepped {
  readonly strengths: readonly number[];
  readonly steps: number;
}

/** The strength that a unit shows with the steps that it has left; 0 with none. */
export const strengthOf = ({ strengths, steps }: Stepped): number => strengths[strengths.length - steps] ?? 0;

export const isFull = ({ strengths, steps }: Stepped): boolean => steps === strengths.length;

export const totalStrength = (units: readonly Stepped[]): number =>
  units.reduce((total, unit) => total + strengthOf(unit), 0);

export const totalSteps = (units: readonly Stepped[]): number => units.reduce((total, { steps }) => total + steps, 0);

/** The units that may take the next loss: those that must go first or, when there are none, any. */
export function lossTakers<U>(units: readonly U[], goesFirst: (unit: U) => boolean): readonly U[] {
  const first = units.filter(goesFirst);
  return first.length > 0 ? first : units;
}
