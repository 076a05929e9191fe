import { fractions, integer, listOf, oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import { houseFields } from '../../core/house.js';
import { MOST_UNITS } from '../../core/limits.js';
import type { Named } from '../../core/named.js';
import { Origin } from '../../core/origin.js';
import { Components } from './components.js';
import { coveredMarkers, Foxhole, openMarkers, Smoke, weaponMarkers } from './counters.js';
import { MapData, TERRAINS } from './map/index.js';
import { StandingHorse } from './rules/cavalry/terms.js';
import { Residual } from './rules/fire/terms.js';
import { San } from './rules/snipers/terms.js';
import { scenarioFields } from './sections.js';
import { bySide, Id, Label, Mark, Phase, PHASES, Side } from './terms.js';

export const FORMAT = 1;

const StandingWeapon = shape({ id: Id, type: text }, weaponMarkers);

/** A unit that is already in place when the game opens. */
export const Standing = shape(
  { id: Id, side: Side, type: text, location: Label },
  { weapons: listOf(StandingWeapon), ...openMarkers, ...coveredMarkers },
);
export type Standing = TypeOf<typeof Standing>;

/** A position to open on. With a `phase`, the set-up is skipped. */
export const Start = shape(
  {},
  {
    turn: integer(1, 99),
    attacker: Side,
    phase: oneOf(PHASES),
    units: listOf(Standing, 0, MOST_UNITS),
    /** The weapons that nobody possesses. */
    weapons: listOf(shape({ id: Id, type: text, location: Label }, weaponMarkers)),
    horses: listOf(StandingHorse),
    smoke: listOf(Smoke),
    wrecks: listOf(Label),
    /** The hex of each side's Sniper counter. A side with a SAN and no hex is asked for one. */
    snipers: shape({}, { axis: Label, allied: Label }),
    foxholes: listOf(Foxhole),
    residual: listOf(Residual),
    encircled: listOf(shape({ location: Label, side: Side })),
    /** The sides whose units no longer surrender (A20.3). */
    noQuarter: listOf(Side),
  },
);
export type Start = TypeOf<typeof Start>;

/** What a special rule may add to: a DR of that kind, the MF that a Location costs, or a unit's MF. */
export const FIGURES = ['fire', 'morale', 'rally', 'close-combat', 'cost', 'allowance'] as const;
export const ACTS = ['move', 'enter', 'fire', 'rally', 'deploy'] as const;

/** It tests the acting unit, and the Location that it is in, enters or fires at. */
export const SpecialRule = shape(
  { label: text },
  {
    when: shape(
      {},
      {
        side: listOf(Side),
        nation: listOf(text),
        turn: listOf(integer(1, 99)),
        phase: listOf(Phase),
        terrain: listOf(oneOf(TERRAINS)),
        hex: listOf(Label),
      },
    ),
    add: shape({ to: oneOf(FIGURES), value: fractions('a whole number, half or quarter', 0.25, -12, 12) }),
    forbid: oneOf(ACTS),
  },
);
export type SpecialRule = TypeOf<typeof SpecialRule>;

/** All that a game needs besides the rules: map, components, orders of battle and Victory Conditions. */
export const Scenario = shape(
  {
    game: oneOf(['asl']),
    format: oneOf([FORMAT]),
    title: text,
    origin: Origin,
    map: MapData,
    components: Components,
    turns: integer(1, 99),
    movesFirst: Side,
    sides: bySide(
      shape(
        { name: text, elr: integer(0, 5) },
        {
          /** With no SAN of 2 or more, the side has no Sniper (A14.1). */
          san: San,
          /** The total BPV of its starting MMC (A16.1). */
          bpv: integer(1, 99_999),
          ammunitionShortage: Mark,
        },
      ),
    ),
  },
  {
    briefing: text,
    /** The last Game Turn has only its first Player Turn (A3.9). */
    halfTurn: Mark,
    start: Start,
    special: listOf(SpecialRule),
    ...scenarioFields,
    ...houseFields,
  },
);
export type Scenario = Named<TypeOf<typeof Scenario>>;
