import { army, brigade, corps, division, type Side, type Sketch, type UnitCounter } from 'hexcounter/doomsday';
import { type Game, position } from '../support.js';

export { activating, type Game, hqOf, pass, position } from '../support.js';

export const activateHq = (side: Side, hq: string) => ({ type: 'activate-hq', side, hq }) as const;
export const activate = (side: Side, unit: string) => ({ type: 'activate', side, unit }) as const;

/** Fresh forces in a far corner, which keep their side's activation phase open. */
const idlePact = [army('idle HQ', '2010'), division('idle', '2010')];
const idleNato = [corps('idle HQ', '0110'), brigade('idle', '0110')];

/** The Warsaw Pact's activation phase, on a board of 20 columns. */
export const pactTurn = ({ units = [], ...sketch }: Sketch) =>
  position({ columns: 20, ...sketch, units: [...units, ...idlePact] });

export const natoTurn = ({ units = [], ...sketch }: Sketch) =>
  position({ columns: 20, phase: 'nato-activation', ...sketch, units: [...units, ...idleNato] });

/** Units named for the prefix and a number from 1, all in one hex. */
export const several = (
  make: typeof brigade,
  prefix: string,
  count: number,
  hex: string,
  more?: Partial<UnitCounter>,
) => Array.from({ length: count }, (_, i) => make(`${prefix}${i + 1}`, hex, more));

/** Declines everything until a decision of this kind, and gives the events on the way as those of one command. */
export function passTo(trial: Game, kind: string): Game {
  const passes = [];
  for (let now = trial; now.decision?.kind !== kind; now = trial.when(...passes)) {
    const decline = now.decision?.decline;
    if (!decline) throw new Error(`No ${kind} decision came before ${now.decision?.kind ?? 'the end of the game'}`);
    passes.push(decline);
  }
  return passes.length > 0 ? trial.when(...passes) : trial;
}

export const finish = (trial: Game) => passTo(trial, 'hq-activation');

/** The decisions that are declined on the way to the next activation. */
export function askedOnTheWay(trial: Game) {
  const asked = [];
  for (let now = trial; now.decision.kind !== 'hq-activation'; now = now.when(now.decision.decline)) {
    asked.push(now.decision);
  }
  return asked;
}

export const kindsOnTheWay = (trial: Game) => askedOnTheWay(trial).map(({ kind }) => kind);
