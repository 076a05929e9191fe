// What cavalry adds to the game's commands, events, state and scenarios.
import { listOf, oneOf, shape, type TypeOf } from '../../../../core/codec.js';
import { inWords } from '../../../../core/lists.js';
import { Die, Drm, Figure, Id, Label, Mark, Modifiers, Ref, Refs, type Sentences, Side, signed } from '../../terms.js';

export const QUESTIONS = [] as const;

/** A horse counter goes by the largest unit that it can carry (A13.32). */
export const HorseSize = oneOf(['squad', 'half-squad', 'smc']);
export type HorseSize = TypeOf<typeof HorseSize>;

/** `side` is the last to have possessed it (A13.7). */
const horseFields = { id: Id, side: Side, size: HorseSize, location: Label };
const horseMarkers = { cx: Mark, ledBy: Id };

/** A horse counter that is in place when the game opens. Its riders name it in their `mounted`. */
export const StandingHorse = shape(horseFields, horseMarkers);

export const Horse = shape(horseFields, {
  ...horseMarkers,
  /** The MF that mounting and dismounting have cost it in this Movement Phase (A13.31). */
  lost: Figure,
  /** It has moved or been dismounted from in this phase, and so cannot be mounted (A13.31). */
  worked: Mark,
  /** It has been let go in this phase, and is not taken in hand again. */
  released: Mark,
  /** It became CX in this phase, and stays so through its next one (A4.51). */
  blown: Mark,
});
export type Horse = TypeOf<typeof Horse>;

/** Left out, they are the units selected, or else the stack that is moving. */
const units = listOf(Id, 1, 100);

export const commands = {
  /** Those of the stack who are on foot mount `horse`, or else the counters there that fit them best (A13.31). */
  mount: shape({}, { units, horse: Id }),
  dismount: shape({}, { units }),
  gallop: shape({}, { units }),
  /** Declares a Charge, with a Gallop if need be. It is made by moving into the target, where `mol` uses a MOL (A13.6). */
  charge: shape({ target: Label }, { units, mol: Id }),
  'lead-horses': shape({ unit: Id, horse: Id }),
  'release-horses': shape({ horse: Id }),
  /** Makes a squad's counter of two led half-squads' counters (A13.32). */
  'join-horses': shape({ horse: Id, other: Id }),
  'destroy-horses': shape({ horse: Id }),
};

export const HorseResult = oneOf(['eliminated', 'reduced', '-']);
export type HorseResult = TypeOf<typeof HorseResult>;

const placed = { horse: Id, size: HorseSize, location: Label };

export const events = {
  mounted: shape({ units: Refs, location: Label }),
  dismounted: shape({ units: Refs, location: Label }),
  'bailed-out': shape({ unit: Ref, location: Label }),
  /** `mf` is what it adds to the horses' allotment. */
  'gallop-declared': shape({ units: Refs, mf: Figure }),
  'charge-declared': shape({ units: Refs, target: Label }),
  /** A counter has been set up, or has come `from` another. */
  'horses-placed': shape(placed, { from: Id }),
  'horses-resized': shape(placed),
  'horses-removed': shape({ ...placed, fate: oneOf(['killed', 'bolted', 'joined', 'exited']) }),
  'horses-led': shape({ horse: Id, unit: Ref }),
  'horses-released': shape(placed),
  'horses-captured': shape({ horse: Id, side: Side }),
  /** An attack as it is read on the Vehicle line (A7.308). */
  'horses-attacked': shape({
    horses: listOf(Id),
    location: Label,
    column: Figure,
    kill: Drm,
    modifiers: Modifiers,
    drm: Drm,
    total: Drm,
    result: HorseResult,
  }),
  'unlikely-kill': shape({ location: Label, die: Die, result: HorseResult }),
};

const SIZE_NAMES = { squad: 'a squad', 'half-squad': 'a half-squad', smc: 'a SMC' };
const FATES = { killed: 'are killed', bolted: 'bolt', joined: 'join another counter', exited: 'leave the map' };
const RESULTS = { eliminated: 'elimination', reduced: 'Casualty Reduction', '-': 'no effect' };

const doing = (names: readonly string[], verb: string): string =>
  `${inWords(names)} ${verb}${names.length > 1 ? '' : 's'}`;

export const sentences: Sentences<typeof events> = {
  mounted: ({ units, location }) => `${doing(units, 'mount')} in ${location}`,
  dismounted: ({ units, location }) => `${doing(units, 'dismount')} in ${location}`,
  'bailed-out': ({ unit, location }) => `${unit} Bails Out in ${location}`,
  'gallop-declared': ({ units, mf }) => `${doing(units, 'declare')} a Gallop, for ${mf} MF more`,
  'charge-declared': ({ units, target }) => `${doing(units, 'declare')} a Charge at ${target}`,
  'horses-placed': ({ horse, size, location, from }) =>
    `The horses ${horse}, for ${SIZE_NAMES[size]}, ${from ? `part from ${from}` : 'set up'} in ${location}`,
  'horses-resized': ({ horse, size }) => `The horses ${horse} are now enough for ${SIZE_NAMES[size]}`,
  'horses-removed': ({ horse, location, fate }) => `The horses ${horse} ${FATES[fate]} in ${location}`,
  'horses-led': ({ horse, unit }) => `${unit} leads the horses ${horse}`,
  'horses-released': ({ horse, location }) => `The horses ${horse} are left in ${location}`,
  'horses-captured': ({ horse }) => `The horses ${horse} are captured`,
  'horses-attacked': ({ horses, total, drm, kill, result }) =>
    `${total} (at ${signed(drm)}) against the horses ${inWords(horses)}, with a Kill Number of ${kill}: ${RESULTS[result]}`,
  'unlikely-kill': ({ location, die, result }) =>
    `An Unlikely Kill dr of ${die} against the horses in ${location}: ${RESULTS[result]}`,
};

/** What a unit has done on horseback in this Movement Phase. While it rides, its march counts the horse's MF. */
export const Ride = shape(
  {},
  {
    /** The MF of its own that it had used once it was in the saddle. */
    own: Figure,
    /** The MF that its horse had lost by then. */
    counted: Figure,
    /** The MF that a Gallop has added. */
    gallop: oneOf([4, 8]),
    /** The target of the Charge that it has declared, and has yet to make. */
    target: Label,
    /** It will use a MOL in that Charge. */
    mol: Mark,
    /** It has declared a Charge (A13.61). */
    charging: Mark,
    /** It has made a Charge or is in a Wave, and so needs to declare none (A13.6, A13.62). */
    charged: Mark,
  },
);
export type Ride = TypeOf<typeof Ride>;

export const unitMarks = { ride: Ride };
export const weaponMarks = {};
export const stateFields = { horses: listOf(Horse) };
export const initial = { horses: [] };
export const scenarioFields = {};
