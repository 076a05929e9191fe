// What comes in the box, as data: the fire and Close Combat tables, the counters, and the traits of each nation.
import { decimal, flag, integer, listOf, matching, oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import { Origin } from '../../core/origin.js';

export const UnitKind = oneOf(['squad', 'half-squad', 'crew', 'leader', 'hero']);
export type UnitKind = TypeOf<typeof UnitKind>;

/** From best to worst (A1.25). SMC and infantry crews are `elite`; Partisans and vehicle crews have `none`. */
export const UnitClass = oneOf(['elite', 'first', 'second', 'green', 'conscript', 'none']);
export type UnitClass = TypeOf<typeof UnitClass>;

const Morale = integer(1, 10);

export const UnitType = shape(
  {
    id: text,
    /** As the counter prints it, such as `4-6-7` or `9-1`. */
    name: text,
    nation: text,
    kind: UnitKind,
    class: UnitClass,
    /** A leader has neither firepower nor range (A1.21, A1.22). */
    firepower: integer(0, 36),
    range: integer(0, 99),
    morale: Morale,
    /** A hero has no broken side (A1.4), and repeats his morale here. */
    brokenMorale: Morale,
  },
  {
    /** A leader's DRM: -1 for a 9-1. */
    leadership: integer(-3, 3),
    commissar: flag,
    /** The Smoke Placement Exponent (A24.1). */
    smoke: integer(1, 6),
    assaultFire: flag,
    sprayingFire: flag,
    /** Its morale is underscored (A1.23). */
    underscored: flag,
    selfRally: flag,
    halfSquad: text,
    /** The next lower quality (A19.13). An underscored type goes there only under A19.132. */
    replacedBy: text,
    /** The next higher quality (A15.3). */
    hardensTo: text,
    /** The Basic Point Value (A1.4). */
    bpv: integer(0, 99),
    /** Given if some of its figures come from elsewhere than those of the other types. */
    origin: Origin,
  },
);
export type UnitType = TypeOf<typeof UnitType>;

/** The machine guns (A9), the flamethrower (A22) and the Demolition Charge (A23). */
export const WeaponKind = oneOf(['lmg', 'mmg', 'hmg', 'ft', 'dc']);
export type WeaponKind = TypeOf<typeof WeaponKind>;

export const WeaponType = shape(
  {
    id: text,
    name: text,
    nation: text,
    kind: WeaponKind,
    firepower: integer(1, 36),
    range: integer(1, 99),
    /** The Multiple ROF, or 0 for none (A9.2). */
    rof: integer(0, 5),
    portage: integer(0, 9),
    /** 12 if the counter prints none (A9.7). For a FT or a DC it is an X#. */
    breakdown: integer(2, 12),
    repair: integer(0, 5),
  },
  {
    dismantles: flag,
    /** The LMG that it fires as while dismantled (A9.8). */
    dismantledAs: text,
    /** Given if some of its figures come from elsewhere than those of the other types. */
    origin: Origin,
  },
);
export type WeaponType = TypeOf<typeof WeaponType>;

const Classes = listOf(UnitClass, 0, 6);

/** As `1942-10`, so that dates compare as text. */
export const Month = matching('a year and month, such as "1942-10"', /^\d{4}-(0[1-9]|1[0-2])$/, '1942-10');

const Names = listOf(text, 0, 99);
const Exchanges = listOf(shape({ type: text, to: text }), 0, 99);

/** What sets a nation's troops apart (A25), so that no general rule has to name a nation. */
const traits = {
  /** `with-leader` if left out (A1.31). */
  deploys: oneOf(['never', 'if-elite', 'with-leader', 'freely']),
  neverCowers: Classes,
  stealthy: Classes,
  lax: Classes,
  /** A19.12. */
  neverDisrupted: flag,
  /** In the Rout Phase (A20.21). */
  neverSurrenders: flag,
  /** The nations against which alone it is `neverDisrupted` and `neverSurrenders` (A25.11). */
  defies: listOf(text, 0, 99),
  /** The nation whose leaders, crews and weapons are its own. */
  kin: text,
  /** Its ELR, whatever that of the rest of its side (A25.24). */
  elr: integer(0, 5),
  /** Its DRM on the Heat of Battle table (A15.1). */
  heatOfBattle: integer(-9, 9),
  /** The Final DR from which its units that are not elite surrender on that table, if it is not 12 (A15.1). */
  nonEliteSurrenderOn: integer(9, 12),
  /** It may make Human Waves (A25.23). */
  humanWave: flag,
  /** Its drm on the Leader Creation table (A18.2). */
  leaderCreation: integer(-9, 9),
  /** It may declare Hand-to-Hand CC, and attacks at -1 in it (A25.43). */
  handToHand: flag,
  /** It may eliminate the unarmed (A20.4). */
  massacres: flag,
  /** Its prisoners never turn on their Guard (A20.55). */
  neverEscapes: flag,
  /** It has no Field Promotions (A18.2). */
  createsNoLeaders: flag,
  /** Its squads of these classes have Assault Fire, whatever their counters print (A25.11, A25.53, A25.9). */
  assaultFire: Classes,
  /** Its MMC of these classes can Self-Rally (A25.7). */
  selfRallies: Classes,
  /** Its MMC of these classes are one higher in morale when broken than their counters print (A25.8, A25.9). */
  steadierBroken: Classes,
  /** Its squads have WP grenades (A24.3). */
  whitePhosphorus: flag,
  /** A25.41. */
  greenAreConscripts: flag,
  /** The Battle Hardening of these MMC, in place of their own `hardensTo` (A25.211, A25.932). */
  hardening: Exchanges,
  /** One leader of each of these types may be exchanged for a Commissar before play (A25.22). */
  commissars: Exchanges,
  /** Its leaders lead no regulars, nor theirs its units, but it guides those who move with it (A25.24, A25.241). */
  irregular: flag,
  /** Capture attempts against these classes have no +1 DRM (A25.63). */
  easilyCaptured: Classes,
  /** Close Combat against its Conscripts has a -1 DRM (A25.212). */
  haplessConscripts: flag,
  /** Only its elite join Fire Groups of several Locations (A25.931). */
  onlyEliteFireGroups: flag,
  /** Its squads and half-squads of these classes fire its MMG and HMG with one less ROF and B# (A25.936). */
  untrainedGunners: Classes,
  /** Its units of these classes use a FT or a DC as the elite do (A25.74). */
  sappers: Classes,
  /** The weapon types of other nations that it does not count as captured (A25.35, A25.75). */
  familiarWeapons: Names,
  /** Even its allies count its weapons as captured (A25.56). */
  unsharedWeapons: flag,
  /** Whose units do not surrender in a scenario that it is in (A25.8, A25.938). */
  noQuarter: oneOf(['own-side', 'both-sides']),
};

/** All that are given must hold. The nations are those of the enemy's order of battle, with their kin. */
export const Circumstances = shape(
  {},
  {
    /** The first and the last month of the scenario's `date`. */
    from: Month,
    until: Month,
    /** A name that the scenario lists for this nation under `variants`. */
    variant: text,
    against: Names,
    onlyAgainst: Names,
    notAgainst: Names,
    /** Its side's order of battle has none of these unit types. */
    without: Names,
  },
);
export type Circumstances = TypeOf<typeof Circumstances>;

export const Nation = shape(
  {
    id: text,
    /** An adjective, such as `German`. */
    name: text,
  },
  {
    ...traits,
    /** Traits that replace those above in some scenarios. The last that holds has the say. */
    variations: listOf(shape({ when: Circumstances, traits: shape({}, traits) }), 0, 99),
  },
);
export type Nation = TypeOf<typeof Nation>;

export const FireChart = shape(
  {
    origin: Origin,
    dice: listOf(oneOf([6]), 2, 2),
    /** The least firepower of each column, rising. */
    columns: listOf(decimal(0.25, 999), 1, 99),
    /** The Final DR that the first row stands for. */
    firstRow: integer(-99, 99),
    /** A word for each column: `-`, `PTC`, `NMC`, or a numbered result such as `2MC`, `K/2` or `1KIA`. */
    rows: listOf(text, 1, 99),
  },
  {
    /** The Kill Number of each column on the Vehicle line, where fire at horses is read (A7.308). */
    vehicleLine: listOf(integer(-99, 99), 1, 99),
  },
);
export type FireChart = TypeOf<typeof FireChart>;

const KillNumbers = listOf(integer(-99, 99), 1, 99);

export const CloseCombatChart = shape({
  origin: Origin,
  /** Rising, such as `3:2`. The first column, such as `<1:8`, takes all lower odds; `>10:1` takes any above 10:1. */
  odds: listOf(text, 1, 99),
  /** The black Kill Number of each column, and the red one (A11.11). */
  kill: KillNumbers,
  handToHand: KillNumbers,
});
export type CloseCombatChart = TypeOf<typeof CloseCombatChart>;

/** What comes in the box: the fire and Close Combat tables, and the figures of units, weapons and nations. */
export const Components = shape({
  fire: FireChart,
  incrementalFire: FireChart,
  closeCombat: CloseCombatChart,
  /** `bpvOrigin` is given when the Basic Point Values come from elsewhere than the other figures. */
  units: shape({ origin: Origin, types: listOf(UnitType, 1, 2000) }, { bpvOrigin: Origin }),
  weapons: shape({ origin: Origin, types: listOf(WeaponType, 0, 2000) }),
  nations: listOf(Nation, 1, 99),
});
export type Components = TypeOf<typeof Components>;
