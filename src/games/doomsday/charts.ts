// The charts and player aids, which the rulebook does not print. An owner of the game can put in the real figures.
import { flag, forEach, integer, listOf, oneOf, recordOf, shape, text, type TypeOf } from '../../core/codec.js';
import { Origin } from '../../core/origin.js';
import { BASES, Count, Id, Nation, NATIONS, SIDES } from './terms.js';

/** A D10 succeeds at this or less. */
export const SupportValue = integer(0, 10);
const Points = integer(0, 20);
const Drm = integer(-9, 9);

/** The modifiers at full strength and with the -1, -2 and Half markers. */
const ByLoss = listOf(Drm, 4, 4);
const BySlot = shape({ primary: ByLoss, secondary: ByLoss });

export const TerrainRow = shape(
  {
    name: text,
    /** The movement points that it costs to deploy in. */
    deploy: Points,
    /** Added to the roll of a defender that is deployed in it (7.7.4.1). */
    defence: Drm,
    tank: BySlot,
    carrier: BySlot,
  },
  {
    /** Added to the attacker's artillery modifier (7.7.4.3). */
    artillery: Drm,
    /** The equipment losses of tanks that attack it (7.8). */
    tankLoss: integer(0, 4),
    /** Units may pass through such a hex, but not deploy in this terrain. */
    noDeployment: flag,
  },
);
export type TerrainRow = TypeOf<typeof TerrainRow>;

const TerrainChart = shape({
  origin: Origin,
  /** In the chart's order, which says which of a hex's two terrains is primary. `clear` must be one. */
  rows: listOf(TerrainRow, 1, 50),
  /** The terrains and hexside features that nothing may enter or cross. */
  prohibited: listOf(text),
  /** The extra points to cross, what is added to the roll of an attack across, and whether it closes a retreat (7.7.2). */
  rivers: forEach(['minor-river', 'canal', 'major-river'], shape({ cost: Points, attack: Drm }, { noRetreat: flag })),
  /** Whether a column on a road crosses a river at the road's cost alone, and a retreat may cross there. */
  bridges: flag,
});
export type River = keyof TypeOf<typeof TerrainChart>['rivers'];

/** One face of a combat chit (7.7.3). */
export const ChitFace = shape(
  { die: oneOf([6, 10]), modifier: Drm, support: oneOf(['A', 'B', 'C', 'D']), advance: Points },
  { event: oneOf(['A', 'B', 'C']) },
);
export type ChitFace = TypeOf<typeof ChitFace>;

const copies = { id: Id, count: integer(1, 99) };

/** The two cups of 13.5. */
const Chits = shape({
  origin: Origin,
  light: listOf(shape({ ...copies, meeting: ChitFace, hasty: ChitFace }), 1, 99),
  heavy: listOf(shape({ ...copies, prepared: ChitFace, deliberate: ChitFace }), 1, 99),
});

export const assetFields = {
  helicopter: SupportValue,
  transport: SupportValue,
  engineer: SupportValue,
  ssm: SupportValue,
  nuclear: SupportValue,
};

const Support = shape({
  origin: Origin,
  /** `carrier` is an APC or an IFV. */
  models: recordOf(oneOf(['tank', 'carrier'])),
  /** The Soviet Union holds the Warsaw Pact's SSM and nuclear values. */
  nations: forEach(
    NATIONS,
    shape({ equipment: recordOf(SupportValue), artillery: SupportValue, repair: SupportValue, ...assetFields }),
  ),
  awacs: forEach(SIDES, SupportValue),
});

const Rating = integer(0, 10);

/** A rating that is left out is a mission that the aircraft cannot fly (1.3.1). */
export const Capability = shape(
  {},
  {
    airToAir: Rating,
    tactical: Rating,
    strategic: Rating,
    nuclear: flag,
    /** It flies reconnaissance although it has no tactical rating (10.4.4). */
    reconnaissance: flag,
    /** A Reforger transport (10.3.6). */
    reforger: flag,
    /** The Harrier (10.2.3). */
    needsNoAirfield: flag,
    /** The Tornado's bonus (10.3.3). */
    againstAirfields: Drm,
  },
);
export type Capability = TypeOf<typeof Capability>;

const AirChart = shape({
  origin: Origin,
  models: recordOf(Capability),
  /** What each mission takes off the enemy's SAM value (10.5). */
  sam: forEach(['infrastructure-strike', 'airfield-strike', 'sam-suppression', 'interdiction', 'ground-support'], Drm),
  /** The nations that may fly from each airfield box (10.2.3). */
  bases: forEach(BASES, listOf(Nation)),
});

export const SNAFU_MARKERS = ['fuel', 'ammo', 'leader', 'radio-out', 'key-leader'] as const;

/** The counter mix, where it is a limit. */
const Mix = shape({
  origin: Origin,
  snafu: forEach(SIDES, forEach(SNAFU_MARKERS, Count)),
  /** The value of each objective marker. */
  objectives: listOf(integer(0, 21), 0, 200),
});

/** The tables and chits that a scenario plays by, so that an owner can put in the printed ones. */
export const Charts = shape({ terrain: TerrainChart, chits: Chits, support: Support, air: AirChart, mix: Mix });
export type Charts = TypeOf<typeof Charts>;
