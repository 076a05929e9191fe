import { flag, forSome, integer, listOf, oneOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import { houseFields } from '../../core/house.js';
import type { Named } from '../../core/named.js';
import { Origin } from '../../core/origin.js';
import { BoardData } from '../../hex/board.js';
import { assetFields, Charts } from './charts.js';
import { Counters } from './counters.js';
import { ATTACKS, BASES, Box, Id, Ids, Label, Nation, NATIONS, Phase, Side, SIDES, Turn, Weather } from './terms.js';
import { airfieldFields, markerFields, trackFields } from './tracks.js';

export const FORMAT = 1;

/** What is printed on the map besides its terrain. */
const Sites = shape({
  origin: Origin,
  sources: listOf(shape({ hex: Label, nations: listOf(Nation, 1) })),
  /** A source serves as an army group HQ, whose range the book does not give (3.6.3). In movement points. */
  sourceRange: integer(0, 99),
  /** Each costs NATO `worth` of its West German airfields when it is overrun (10.2.2). */
  airfields: listOf(shape({ hex: Label, worth: integer(1, 9) })),
});
export type Sites = TypeOf<typeof Sites>;

const Points = integer(0, 99);

/**
 * A line of the reinforcement schedule. It comes in the reinforcement phase of `turn`, or else so many turns
 * `afterEntry` of France, where 0 is the moment of entry (19.2).
 */
export const Arrival = union(shape({}, { turn: Turn, afterEntry: integer(0, 99) }), {
  /** Units and HQs (15.1.1). West German territorials name the HQ that they join if their hex is barred (15.1.4). */
  forces: shape({ ids: Ids, hex: Label }, { fallback: Id }),
  /** A division, with the transport that becomes available for it (15.1.2). */
  reforger: shape({ division: text, ids: Ids, pomcus: Label }, { transport: Id }),
  aircraft: shape({ ids: Ids }),
  /** Breakdown, VKK or airmobile units, for the available box or their airfield box. */
  box: shape({ ids: Ids, box: Box }),
  ace: shape({ side: Side }),
  points: shape({ side: Side }, { infrastructure: Points, replacements: Points }),
  /** Takes back so many loss levels: of an HQ's artillery (13.2.3), or of a unit's equipment (13.2.1). */
  refit: shape({ id: Id, levels: integer(1, 4) }),
  /** One counter takes the place, and the markers, of another. */
  exchange: shape({ out: Id, in: Id }),
});
export type Arrival = TypeOf<typeof Arrival>;

const startFields = {
  ...markerFields,
  tracks: forSome(SIDES, shape({}, trackFields)),
  /** The support values that have fallen from the chart's. */
  support: forSome(NATIONS, shape({}, assetFields)),
  airfields: forSome(BASES, shape({}, airfieldFields)),
};

/** The turn, the phase and any markers. A track that is left out is at its least, and a box is empty. */
export const Start = shape({ turn: Turn, phase: Phase }, startFields);
export type Start = TypeOf<typeof Start>;

const Victory = shape(
  { origin: Origin, lastTurn: Turn },
  {
    /** The turn from which NATO too claims objectives in the victory check phase (8.2.4). */
    natoClaimsFrom: Turn,
    /** Whether France can enter the war, as it does only in the campaign (19.0). */
    france: flag,
  },
);

/** Every list that is given must hold the fact. `regions` and `terrain` are those of the hex entered or attacked. */
const Condition = shape(
  {},
  {
    turns: listOf(Turn),
    weather: listOf(Weather),
    sides: listOf(Side),
    nations: listOf(Nation),
    units: Ids,
    regions: listOf(text),
    terrain: listOf(text),
  },
);

/** A scenario's own rule, cited as `special` with its label. */
const SpecialRule = union(shape({ label: text }, { when: Condition }), {
  /** Added to the combat roll of a side that has such a unit in that role. */
  modifier: shape({ role: oneOf(['attack', 'defence']), value: integer(-9, 9) }),
  /** More movement points to enter a hex. */
  cost: shape({ points: integer(1, 9) }),
  prohibition: shape({ action: oneOf(['activate', 'move', 'road-column', 'attack', ...ATTACKS]) }),
});
export type SpecialRule = TypeOf<typeof SpecialRule>;

/** All that a game needs besides the rules: map, charts, counters, schedule and starting position. */
export const Scenario = shape(
  {
    game: oneOf(['doomsday']),
    format: oneOf([FORMAT]),
    title: text,
    board: BoardData,
    sites: Sites,
    charts: Charts,
    counters: Counters,
    schedule: listOf(Arrival, 0, 1000),
    start: Start,
    victory: Victory,
  },
  { special: listOf(SpecialRule, 0, 200), ...houseFields },
);
export type Scenario = Named<TypeOf<typeof Scenario>>;
