// Short ways to write a battle's forces and victory table.
import type { Classed, Force, Victory } from '../scenario.js';
import type { Arm, Colour } from '../terms.js';

type Placing = 'colour' | 'areas';
type Unplaced<F> = F extends Force ? Omit<F, Placing> : never;
/** A force that has no side or area yet. */
export type Troops = Unplaced<Force>;
type FormationTroops = Extract<Troops, { type: 'formation' }>;
type UnitTroops = Extract<Troops, { type: 'units' }>;

const agreed = (deck: Arm): FormationTroops => ({ type: 'formation', deck, how: 'agreed' });
export const drawn = (deck: Arm): FormationTroops => ({ type: 'formation', deck, how: 'draw' });
export const chosen = (deck: Arm, kind: string): FormationTroops => ({
  type: 'formation',
  deck,
  how: 'choose',
  kinds: [kind],
});

export const some = (count: number, ...classes: string[]): Classed => ({ classes, count });
export const units = (count: number, ...classes: string[]): UnitTroops => ({ type: 'units', classes, count });

export const INFANTRY = agreed('infantry');
export const ARTILLERY = agreed('artillery');
export const VEHICLES = agreed('vehicle');

export const placed = (colour: Colour, areas: readonly string[], ...troops: Troops[]): Force[] =>
  troops.map((each) => ({ ...each, colour, areas }));

/** These two start in the area that is named after their colour. */
export const blue = (...troops: Troops[]): Force[] => placed('blue', ['blue'], ...troops);
export const red = (...troops: Troops[]): Force[] => placed('red', ['red'], ...troops);

/** Placed at the end of that turn (6.7), so a force due at the start of a turn arrives in the one before. */
export const arriving = (arrives: number, colour: Colour, area: string, ...troops: Troops[]): Force[] =>
  placed(colour, [area], ...troops).map((force) => ({ ...force, arrives }));

type Result = 'decisive defeat' | 'defeat' | 'draw' | 'victory' | 'decisive victory';
type Levels = Extract<Victory, { type: 'objectives' }>['levels'];
/** One side's result by the least count that earns it, and in a campaign the battle that follows. */
export type Table = Readonly<Record<number, Result | readonly [result: Result, next: string]>>;

export function levels(of: Colour, table: Table): Levels {
  const enemy = of === 'blue' ? 'red' : 'blue';
  const results: Readonly<Record<Result, Omit<Levels[number], 'least'>>> = {
    'decisive defeat': { winner: enemy, level: 'decisive' },
    defeat: { winner: enemy, level: 'win' },
    draw: { winner: null, level: 'draw' },
    victory: { winner: of, level: 'win' },
    'decisive victory': { winner: of, level: 'decisive' },
  };
  return Object.entries(table)
    .map(([least, line]) => ({
      least: Number(least),
      ...(typeof line === 'string' ? results[line] : { ...results[line[0]], next: line[1] }),
    }))
    .sort((one, other) => other.least - one.least);
}

export const heldBy = (of: Colour, table: Table): Victory => ({ type: 'objectives', of, levels: levels(of, table) });
