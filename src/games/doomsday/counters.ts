// What is printed on the counters, and the markers that they may carry.
import { integer, listOf, oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import { Origin } from '../../core/origin.js';
import { Base, Box, Id, Label, LossLevel, Mark, MISSIONS, Mode, Nation, Sector, Side, Snafu } from './terms.js';

/** In whole movement points. */
const Range = integer(1, 99);

const named = { id: Id, name: text, nation: Nation };

const unitFace = {
  ...named,
  /** `regiment` and `battalion` are the breakdown units of 14.1. Any other NATO unit is a `brigade`. */
  kind: oneOf(['division', 'brigade', 'cadre', 'regiment', 'battalion', 'vkk', 'spetsnaz']),
  /** As printed, before losses. */
  size: integer(0, 12),
};

const unitStripes = {
  /** The NATO division whose stripe it bears, which its cadre bears too. */
  division: text,
  /** The id of the corps, army or army group HQ whose stripe it bears. */
  hq: Id,
  /** A cadre's command range. */
  range: Range,
  /** Models of tank or APC/IFV. */
  primary: text,
  secondary: text,
};

export const unitMarks = {
  spent: Mark,
  outOfContact: Mark,
  /** Without it, the unit is deployed. */
  mode: Mode,
  /** The terrain that it has paid to deploy in. Without it, the unit is in the clear (7.4.2). */
  terrain: text,
  sizeLoss: integer(1, 2),
  primaryLoss: LossLevel,
  secondaryLoss: LossLevel,
  /** `elite` is Guards, and `poor` is Penal, in the Warsaw Pact. */
  quality: oneOf(['elite', 'poor']),
  morale: oneOf(['disrupted', 'routed']),
  lowMorale: Mark,
  snafus: listOf(Snafu, 1, 99),
};

const hqFace = { ...named, kind: oneOf(['corps', 'army', 'army-group']), range: Range };

const hqStripes = {
  /** The id of the army group whose stripe an army bears. */
  hq: Id,
  /** The sector that a NATO army group commands. */
  sector: Sector,
  /** It holds the artillery of all who bear its stripe, or the stripe of an HQ that does (7.7.4.3). */
  artillery: Mark,
};

export const hqMarks = { spent: Mark, outOfContact: Mark, interdicted: Mark, artilleryLoss: LossLevel };

const onMap = { side: Side, hex: Label };

/** A unit on the map. */
export const Unit = shape({ ...unitFace, ...onMap }, { ...unitStripes, ...unitMarks });
export type Unit = TypeOf<typeof Unit>;

/** An HQ on the map. It is not a unit (3.2.1). */
export const Hq = shape({ ...hqFace, ...onMap }, { ...hqStripes, ...hqMarks });
export type Hq = TypeOf<typeof Hq>;

/** Whatever stands on the map and moves: a unit or an HQ. */
export type Force = Unit | Hq;

/** With neither, a counter is a reinforcement that has yet to arrive. */
const startingPlace = { hex: Label, box: Box };

/** A unit as a scenario finds it. Its `quality` counts as printed, and `base` is an airmobile unit's airfield box. */
export const UnitCounter = shape(unitFace, { ...unitStripes, ...unitMarks, ...startingPlace, base: Base });
export type UnitCounter = TypeOf<typeof UnitCounter>;

/** An HQ as a scenario finds it, with its starting place and markers. */
export const HqCounter = shape(hqFace, { ...hqStripes, ...hqMarks, ...startingPlace });
export type HqCounter = TypeOf<typeof HqCounter>;

/** A unit or an HQ as a scenario or a sketch lists it. */
export type Counter = UnitCounter | HqCounter;

export const AirBox = oneOf(['reinforcements', 'available', 'damaged', 'removed', ...MISSIONS]);
export type AirBox = TypeOf<typeof AirBox>;

const aircraftFace = {
  ...named,
  /** A row of the aircraft capability chart. */
  model: text,
};
const aircraftMarks = { reduced: Mark, ace: Mark };

/** An air unit in play, which is in a box and not in a hex. */
export const Aircraft = shape({ ...aircraftFace, side: Side, box: AirBox }, aircraftMarks);
export type Aircraft = TypeOf<typeof Aircraft>;

/** It starts in the available box, unless it names another. */
export const AircraftCounter = shape(aircraftFace, { ...aircraftMarks, box: AirBox });
export type AircraftCounter = TypeOf<typeof AircraftCounter>;

export const Counters = shape({
  origin: Origin,
  units: listOf(UnitCounter, 0, 2000),
  hqs: listOf(HqCounter, 0, 200),
  aircraft: listOf(AircraftCounter, 0, 500),
});
export type Counters = TypeOf<typeof Counters>;
