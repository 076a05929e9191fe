// What movement adds to the game's commands, events and state.
import { either, flag, listOf, oneOf, shape, type TypeOf } from '../../../../core/codec.js';
import { inWords } from '../../../../core/lists.js';
import { Count, Figure, Id, Label, Mark, Modifiers, Ref, Refs, type Sentences } from '../../terms.js';
import { Stance } from '../fire/terms.js';

export const QUESTIONS = ['move', 'advance', 'overrun', 'overrun-reaction', 'overrun-flight'] as const;

/** Who takes the NTC of an Infantry OVR: the stack's leader if it has one, or `each` MMC (A4.15). */
export const Testing = oneOf([true, 'each']);
export type Testing = TypeOf<typeof Testing>;

/** One expenditure of MF. It has just one of `to`, `foxhole` and `exit`. */
export const Stride = shape(
  {},
  {
    to: Label,
    /** Goes round the obstacle in `to`, along its hexsides with these hexes (A4.3). */
    bypass: listOf(Label, 1, 4),
    /** Pays for the terrain across a road hexside, and so has its cover (A4.132). */
    cover: Mark,
    /** Crosses shellholes as Open Ground. */
    bare: Mark,
    overrun: Testing,
    foxhole: oneOf(['enter', 'leave']),
    /** Leaves the map (A2.6). */
    exit: Mark,
  },
);
export type Stride = TypeOf<typeof Stride>;

/** Left out, they are the units selected, or else the stack that is moving. */
const units = listOf(Id, 1, 100);

export const commands = {
  /** A bare label in the path enters that Location, at the road rate if there is one. */
  move: shape(
    { path: listOf(either(Label, Stride), 1, 40) },
    {
      units,
      assault: Mark,
      doubleTime: Mark,
      /** A Minimum Move (A4.134). */
      minimum: Mark,
      /** The Location beyond the road; `true` if that is the second of the path (A4.63). */
      dash: either(Mark, Label),
    },
  ),
  /** Double Time for one unit of a stack (A4.5). */
  'double-time': shape({ unit: Id }, { units }),
  /** A MMC takes up a wounded SMC of its stack (A17.2). */
  carry: shape({ unit: Id, by: Id }, { units }),
  search: shape({}, { units }),
  /** Overruns the lone SMC that a move has just uncovered (A12.15). */
  overrun: shape({}, { each: Mark }),
  /** The SMC gives way to an OVR, and the ATTACKER then says where to (A4.151). */
  flee: shape({}),
  'drive-off': shape({ to: Label }),
  /** With `foxhole` the units end inside one. Their own Location as `to` takes them just into it, or out. */
  advance: shape({}, { units, to: Label, foxhole: Mark, exit: Mark }),
};

const costFields = { units: Refs, location: Label, mf: Figure, modifiers: Modifiers };

export const events = {
  /** The units have entered the Location, from another or from offboard. */
  moved: shape(costFields, { from: Label, bypass: listOf(Label) }),
  'mf-spent': shape({
    ...costFields,
    on: oneOf([
      'bypass',
      'obstacle',
      'entering-foxhole',
      'leaving-foxhole',
      'exit',
      'recovery',
      'search',
      'smoke',
      'demolition',
      'overrun',
    ]),
  }),
  'move-declared': shape({ units: Refs, manner: oneOf(['Assault Movement', 'a Minimum Move', 'a Dash']) }),
  'overrun-declared': shape(costFields),
  'taken-up': shape({ unit: Ref, by: Ref }),
  'forced-back': shape({ units: Refs, from: Label, location: Label }),
  fled: shape({ unit: Ref, from: Label, location: Label }),
  'move-ended': shape({ units: Refs }),
  /** `mf` is what the Location would cost in the Movement Phase (A4.72). */
  advanced: shape(costFields, { from: Label, exit: Mark }),
};

const PURPOSES = {
  bypass: 'going on in Bypass',
  obstacle: 'entering the obstacle',
  'entering-foxhole': 'entering a foxhole',
  'leaving-foxhole': 'leaving a foxhole',
  exit: 'leaving the map',
  recovery: 'Recovery',
  search: 'Searching',
  smoke: 'placing SMOKE',
  demolition: 'a Demolition Charge',
  overrun: 'an Infantry OVR',
};

const doing = (names: readonly string[], verb: string): string =>
  `${inWords(names)} ${verb}${names.length > 1 ? '' : 's'}`;

export const sentences: Sentences<typeof events> = {
  // A hexside in Bypass is written with the hex that is Bypassed first (A2.2).
  moved: ({ units, location, mf, bypass }) => {
    const along = bypass ? ` in Bypass along ${inWords(bypass.map((hex) => `${location}-${hex}`))}` : '';
    return `${doing(units, 'enter')} ${location}${along} for ${mf} MF`;
  },
  'mf-spent': ({ units, location, mf, on }) => `${doing(units, 'spend')} ${mf} MF in ${location} on ${PURPOSES[on]}`,
  'move-declared': ({ units, manner }) => `${doing(units, 'declare')} ${manner}`,
  'overrun-declared': ({ units, location }) => `${doing(units, 'attempt')} an Infantry OVR of ${location}`,
  'taken-up': ({ unit, by }) => `${by} carries ${unit}`,
  'forced-back': ({ units, from, location }) => `${doing(units, 'fall')} back from ${from} to ${location}`,
  fled: ({ unit, from, location }) => `${unit} flees from ${from} to ${location}`,
  'move-ended': ({ units }) => `The move of ${inWords(units)} is over`,
  advanced: ({ units, location, exit }) => `${doing(units, 'advance')} ${exit ? 'off the map from' : 'to'} ${location}`,
};

/** What everyone has seen and heard of a unit's move. */
export const March = shape(
  {
    /** Units with one number have been together since they set out. The highest that is not `done` is moving. */
    stack: Count,
    spent: Figure,
    /** How many Locations it has entered. */
    entered: Count,
  },
  {
    stance: Stance,
    /** The MF for each two hexsides of its Bypass (A4.31). */
    rate: Figure,
    assault: Mark,
    minimum: Mark,
    dash: shape({ from: Label, to: Label }),
    /** A wound has freed it from finishing its Dash (A4.63). */
    faltered: Mark,
    /** It has been turned back by a concealed enemy (A12.15). */
    repulsed: Mark,
    /** The Locations that a berserk unit's steps so far may have been charging (A15.431). */
    goals: listOf(Label),
    /** It has tried to place SMOKE (A24.1). */
    threw: Mark,
    /** The MF that its stack has spent on SMOKE, which alone may come before a Dash (A4.63). */
    onSmoke: Figure,
    /** The MF that Double Time has added. */
    doubleTime: oneOf([1, 2]),
    /** It began the phase CX (A4.51). */
    winded: Mark,
    /** It has forfeited the road bonus. */
    offRoad: Mark,
    /** It has left the foxhole in its Location. */
    climbedOut: Mark,
    /** The PP that it has carried and dropped (A4.4). */
    shed: Count,
    /** It may spend no more, though it may still be fired on. */
    halted: Mark,
    done: Mark,
  },
);
export type March = TypeOf<typeof March>;

export const unitMarks = {
  march: March,
  /** It has had its advance in this phase. */
  hasAdvanced: Mark,
  /** It has advanced into an enemy's Location (A11.4). */
  advanced: Mark,
};
export const weaponMarks = {
  /** It was Recovered after being carried, and so goes no further in this phase (A4.4). */
  portaged: Mark,
};
export const stateFields = {
  /** Some unit has advanced, so it is no longer the start of the Advance Phase (A4.431). */
  advanceBegun: flag,
};
export const initial = { advanceBegun: false };
export const scenarioFields = {};
