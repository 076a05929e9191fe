// What lies on the player aids, the air displays and the map, besides the counters.
import { forEach, forSome, integer, listOf, nullable, oneOf, shape, type TypeOf } from '../../core/codec.js';
import { SupportValue } from './charts.js';
import { COMMANDS, Count, Label, Mark, Nation, Posture, Side, SIDES, Turn, Weather } from './terms.js';

/** 1.2.1, 8.2.2 */
export const LIMITS = {
  infrastructure: { least: 2, most: 15 },
  supply: { least: 0, most: 15 },
  replacements: { least: 0, most: 15 },
  victoryPoints: { least: 0, most: 21 },
} as const;

/** 14.5, 18.2 */
export const REFUGEE_MARKERS = 8;
export const NUCLEAR_MARKERS = 8;

const within = ({ least, most }: { readonly least: number; readonly most: number }): ReturnType<typeof integer> =>
  integer(least, most);

export const trackFields = {
  infrastructure: within(LIMITS.infrastructure),
  supply: within(LIMITS.supply),
  replacements: within(LIMITS.replacements),
  victoryPoints: within(LIMITS.victoryPoints),
};

/** One airfield box, with the markers in it. */
export const airfieldFields = { intact: Count, damaged: Count, fallout: Count, chemical: Count, persistent: Count };
export const Airfields = shape(airfieldFields);
export type Airfields = TypeOf<typeof Airfields>;

/** An objective's value is drawn when it is first turned up, so a face-down one has none. */
export const Objective = shape({ hex: Label }, { value: integer(0, 21) });
export type Objective = TypeOf<typeof Objective>;

export const Fieldwork = shape({ hex: Label, side: Side, kind: oneOf(['dug-in', 'entrenched']) });
export type Fieldwork = TypeOf<typeof Fieldwork>;

/** These are the same in a scenario's start, where any may be left out, and in the state. */
export const markerFields = {
  weather: Weather,
  /** The hexes that are controlled by the side that did not begin with them (3.9). */
  captured: listOf(Label),
  fieldworks: listOf(Fieldwork),
  objectives: listOf(Objective),
  /** The hex of the Night Battle marker (7.12). */
  night: nullable(Label),
  chemicals: listOf(shape({ hex: Label }, { persistent: Mark })),
  /** The hexes with a fallout marker (10.3.5). */
  fallout: listOf(Label),
  /** The airfield hexes that have cost NATO their airfields already (10.2.2). */
  overrun: listOf(Label),
  /** The markers in the refugee box, and those that have yet to be used (14.5). */
  refugees: shape({ waiting: integer(0, REFUGEE_MARKERS), unused: integer(0, REFUGEE_MARKERS) }),
  /** Released weapons, in the air display's box that will deliver them (18.2). */
  warheads: listOf(shape({ nation: Nation, delivery: oneOf(['ssm', 'aircraft']) }), 0, NUCLEAR_MARKERS),
  /** The nuclear attack markers that have been used. */
  detonations: integer(0, NUCLEAR_MARKERS),

  awacs: forEach(SIDES, SupportValue),
  /** The side with the AWACS advantage (4.4.1). */
  advantage: nullable(Side),
  sams: forEach(SIDES, shape({ ready: Count, suppressed: Count })),

  /** A scenario without commanders plays by the normal rules (14.4). */
  commanders: forSome(COMMANDS, shape({ posture: Posture }, { replaced: Mark })),
  /** The turn in which France entered the war; `null` while it is neutral (19.1). */
  franceEntered: nullable(Turn),
  /** The nations that have left the war, and those that Warsaw Pact units have entered (17.0). */
  withdrawn: listOf(Nation),
  invaded: listOf(Nation),
};
