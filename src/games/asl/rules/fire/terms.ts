// What fire adds to the game's commands, events and state.
import { flag, integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { inWords, sum } from '../../../../core/lists.js';
import { TERRAINS } from '../../map/index.js';
import { Dice, Die, Direction, Drm, Figure, Id, Label, Mark, Modifiers } from '../../terms.js';
import { Ref, Refs, type Sentences, Side, signed } from '../../terms.js';

export const QUESTIONS = ['fire', 'first-fire', 'residual', 'fire-lane', 'lane-order', 'lane-snap-shot'] as const;

export const Hand = oneOf(['left', 'right']);
const Clock = integer(0, 11);

/** How an attack is made, beside who makes it and at what. */
export const mannerFields = {
  /** The second Location of Spraying Fire (A9.5). */
  spray: Label,
  /** At the hexside that the target has just crossed (A8.15). */
  snapShot: Mark,
  /** The point at which a unit in Bypass is fired on (A4.34). By default it is the last vertex that it has reached. */
  vertex: oneOf([0, 1, 2, 3, 4, 5, 'centre']),
  /** The machine guns that are to lay a Fire Lane (A9.22). */
  lanes: listOf(Id, 1, 12),
  /** The corner that an arc is centred on, when the shot fixes one and the target lies in two (A9.21). */
  arc: Direction,
  /** The firer that tries to add a Molotov Cocktail (A22.611). */
  mol: Ref,
};

const attackFields = { firers: listOf(Ref, 1), target: Label };
export const Attack = shape(attackFields, mannerFields);
export type Attack = TypeOf<typeof Attack>;

export const commands = {
  /**
   * Fires what has been selected, and any `firers` too. A unit adds its inherent firepower, a weapon its own, and a
   * leader directs.
   */
  fire: shape({ target: Label }, { firers: listOf(Id, 1, 100), ...mannerFields }),
  'opportunity-fire': shape({ unit: Id }),
  /** Uses a weapon for something other than firing it (A9.73, A9.8). */
  'handle-weapon': shape({
    weapon: Id,
    action: oneOf(['dismantle', 'assemble', 'disable', 'destroy']),
  }),
  /** Gives up a weapon's rate of fire, so that it adds to the Residual FP (A8.23). */
  'leave-residual': shape({ weapon: Id }),
  /** Ends a Fire Lane in a hex. `hand` tells the two Alternate Hex Grains apart (A9.221). */
  'lay-lane': shape({ to: Label }, { hand: Hand }),
  /** Of the Fire Lanes that cross, the one to attack next (A9.222). */
  'resolve-lane': shape({ weapon: Id }),
  'snap-shot': shape({}),
};

export const events = {
  'fire-declared': shape({ side: Side, ...attackFields }, mannerFields),
  'line-blocked': shape({ from: Label, to: Label, by: Label }),
  'line-clear': shape({ from: Label, to: Label }),
  'fire-rolled': shape({ firers: listOf(text), dice: Dice, cowered: flag }),
  /** What an attack does to those in a Location whom the same modifiers cover. `column` is null off the table. */
  'fire-result': shape({
    location: Label,
    units: Refs,
    firepower: Figure,
    column: nullable(Figure),
    modifiers: Modifiers,
    drm: Drm,
    total: Drm,
    result: text,
  }),
  'destruction-roll': shape({ weapon: Id, die: Die, result: text }),
  encircled: shape({ location: Label, side: Side }),
  'encirclement-ended': shape({ location: Label, side: Side }),
  'residual-placed': shape({ location: Label, firepower: Figure }),
  'lane-laid': shape({ weapon: Id, from: Label, to: Label, firepower: Figure }),
  'lane-lifted': shape({ weapon: Id }),
};

export const sentences: Sentences<typeof events> = {
  'fire-declared': ({ firers, target, spray, snapShot }) =>
    `${inWords(firers)} ${firers.length > 1 ? 'fire' : 'fires'}${snapShot ? ' a Snap Shot' : ''} at ${inWords(spray ? [target, spray] : [target])}`,
  'line-blocked': ({ from, to, by }) => `The line from ${from} to ${to} is blocked in ${by}`,
  'line-clear': ({ from, to }) => `The line from ${from} to ${to} is clear`,
  'fire-rolled': ({ firers, dice, cowered }) =>
    `${sum(dice)} (${dice.join(' and ')}) is rolled for ${inWords(firers)}${cowered ? ', and the attack cowers' : ''}`,
  'fire-result': ({ location, units, firepower, drm, result }) =>
    `${firepower} FP at ${signed(drm)} against ${units.length > 0 ? `${inWords(units)} in ` : ''}${location}: ${result === '-' ? 'no effect' : result}`,
  'destruction-roll': ({ weapon, die, result }) => `${weapon} is hit too: a ${die} gives ${result}`,
  encircled: ({ location }) => `${location} is Encircled`,
  'encirclement-ended': ({ location }) => `${location} is no longer Encircled`,
  'residual-placed': ({ location, firepower }) => `${firepower} Residual FP is left in ${location}`,
  'lane-laid': ({ weapon, from, to, firepower }) => `${weapon} lays a ${firepower} FP Fire Lane from ${from} to ${to}`,
  'lane-lifted': ({ weapon }) => `The Fire Lane of ${weapon} is lifted`,
};

/** How a moving unit lies in its Location, where that changes its cover. */
const stanceFields = {
  /** The Location that it entered this one from. */
  from: Label,
  /** It paid the road rate (A4.132). */
  road: Mark,
  /** It passed up the cover of shellholes or a foxhole. */
  bare: Mark,
  /** The vertices that it has passed, in order, and the terrain along them (A4.34). */
  bypass: shape({ corners: listOf(Direction, 1, 7), terrain: oneOf(TERRAINS) }),
};
export const Stance = shape({}, stanceFields);
export type Stance = TypeOf<typeof Stance>;

const spendingFields = { location: Label, mf: Figure };
const spendingMarks = {
  ...stanceFields,
  /** These MF took it into the Location, and were not spent within it. */
  entering: Mark,
  assault: Mark,
  /** It is in the road of a Dash between these two Locations (A4.63). */
  dash: shape({ from: Label, to: Label }),
};

/** One expenditure of MF, as the DEFENDER sees it. */
export const Spending = shape(spendingFields, spendingMarks);
export type Spending = TypeOf<typeof Spending>;

/** The latest expenditure, and what its units have already drawn in their Location. */
export const Exposure = shape(
  {
    ...spendingFields,
    /** All the MF spent in the Location, which limit each firer's shots (A8.3). */
    spent: Figure,
    shots: listOf(text),
    snapShots: listOf(text),
  },
  spendingMarks,
);
export type Exposure = TypeOf<typeof Exposure>;

export const Lane = shape({
  weapon: Id,
  unit: Ref,
  from: Label,
  clock: Clock,
  hand: Hand,
  length: integer(1, 99),
  firepower: Figure,
});
export type Lane = TypeOf<typeof Lane>;

export const Residual = shape({
  location: Label,
  firepower: oneOf([1, 2, 4, 6, 8, 12]),
});

export const unitMarks = {
  /** It made the latest expenditure of MF, and so may be fired on (A8.1). */
  exposed: Mark,
  /** The Residual FP and Fire Lanes that have attacked it in the Location that it is moving in (A8.22). */
  suffered: listOf(shape({ by: text, firepower: Figure, drm: Drm })),
  /** It is doing something that counts as Hazardous Movement (A4.62). */
  hazardous: Mark,
  /** The units and weapons whose fire this leader has directed in this Player Turn (A7.53). */
  directed: listOf(text),
};
export const weaponMarks = {
  /** The corner that its fixed arc is centred on, or the way that it points along the stairs (A9.21). */
  arc: oneOf([0, 1, 2, 3, 4, 5, 'up', 'down']),
};

export const stateFields = {
  exposure: nullable(Exposure),
  /** Which Locations have fired on which, in this phase or at this expenditure of MF (A7.55). */
  volleys: listOf(shape({ from: Label, target: Label, by: listOf(text) })),
  /** The bearings of the unbroken run of attacks on each Location that the last one was aimed at (A7.7). */
  crossfire: nullable(
    listOf(shape({ target: Label, bearings: listOf(oneOf([...Array(12).keys(), 'above', 'below'])) })),
  ),
  encircled: listOf(shape({ location: Label, side: Side })),
  residual: listOf(Residual),
  lanes: listOf(Lane),
};
export const initial = {
  exposure: null,
  volleys: [],
  crossfire: null,
  encircled: [],
  residual: [],
  lanes: [],
};
export const scenarioFields = {};
