/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

/** The shares, from 0 to 1, between which a true rate lies with 95% confidence. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The 95% Wilson score interval of a rate. Unlike the usual one, it holds for few games and for rates near 0 or 1. */
export function wilson(wins: number, games: number): Interval {
  if (!(games > 0 && wins >= 0 && wins <= games)) return { low: 0, high: 1 };
  const centre = wins + (Z * Z) / 2;
  const margin = Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4);
  const whole = games + Z * Z;
  return {
    low: wins === 0 ? 0 : (centre - margin) / whole,
    high: wins === games ? 1 : (centre + margin) / whole,
  };
}
