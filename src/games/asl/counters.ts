// What lies on the map, before each section of the rules adds the marks that only it reads.
import { integer, oneOf, shape, type TypeOf } from '../../core/codec.js';
import { Count, Id, Label, Mark, Side } from './terms.js';

/** The type of a "?" counter with nothing under it (A12.11). */
export const DUMMY = 'dummy';

export const FireMarker = oneOf(['prep', 'first', 'final']);
export type FireMarker = TypeOf<typeof FireMarker>;

export const weaponMarkers = {
  malfunctioned: Mark,
  dismantled: Mark,
  /** It has fired, and has no rate of fire left. */
  fired: FireMarker,
  /** It has fired in this Player Turn, whether or not it kept its rate of fire. */
  used: Mark,
  /** It was moved in this Movement Phase (A4.41). */
  carried: Mark,
};

/** The markers that show even on a concealed unit. */
export const openMarkers = {
  broken: Mark,
  /** Desperation Morale (A10.62). */
  dm: Mark,
  disrupted: Mark,
  berserk: Mark,
  pinned: Mark,
  cx: Mark,
  ti: Mark,
  melee: Mark,
  concealed: Mark,
  /** Under a foxhole counter. */
  entrenched: Mark,
  /** The horse counter that it rides, which makes it Cavalry (A13.1). */
  mounted: Id,
  /** Waiting to enter, beside its `location` (A2.51). */
  offboard: Mark,
  unarmed: Mark,
  /** The unit that holds it prisoner. */
  guard: Id,
  /** It has no inherent firepower left, or has directed fire. */
  fired: FireMarker,
  /** How many weapons it has used in this Player Turn (A7.35). */
  manned: Count,
  opportunity: Mark,
  /** It has spent MF in this Player Turn. */
  moved: Mark,
};

/** What a "?" covers, beside a unit's type and weapons. */
export const coveredMarkers = {
  /** Off the map in the enemy's eyes (A12.3). A hidden unit is also `concealed`. */
  hidden: Mark,
  wounded: Mark,
  /** In the Movement Phase: a wounded SMC is `walking` or `carried`, and a MMC is `carrying` one (A17.2). */
  litter: oneOf(['walking', 'carried', 'carrying']),
  fanatic: Mark,
  /** A leader who has become a hero (A15.21). */
  heroic: Mark,
  stealthy: Mark,
  lax: Mark,
  /** Its own ELR, in place of its side's. It binds even a unit whose morale is underscored (A19.132). */
  elr: integer(0, 6),
};

/** SMOKE, with the Hindrance that it gives (A24.5). */
export const Smoke = shape(
  { location: Label, drm: integer(1, 3) },
  {
    wp: Mark,
    grenade: Mark,
    /** It thins in this side's Prep Fire Phases (A24.4). Without a side it lasts until the weather takes it. */
    side: Side,
    /** SMOKE has begun to drift from it (A24.61). */
    trailing: Mark,
    /** Where it has drifted from. */
    source: Label,
  },
);
export type Smoke = TypeOf<typeof Smoke>;

/** `hiddenBy` is the only side that knows of it yet (A12.33). */
export const Foxhole = shape({ location: Label, squads: integer(1, 3) }, { hiddenBy: Side });
export type Foxhole = TypeOf<typeof Foxhole>;
