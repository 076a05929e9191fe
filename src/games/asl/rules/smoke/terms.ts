// What SMOKE adds to the game's commands, events, state and scenarios.
import { flag, integer, listOf, oneOf, shape, type TypeOf } from '../../../../core/codec.js';
import { Count, Die, Direction, Drm, Figure, Id, Label, Mark, Modifiers } from '../../terms.js';
import { Ref, type Sentences, Side, signed } from '../../terms.js';

export const QUESTIONS = ['grenades'] as const;

export const commands = {
  /**
   * A squad tries to place a smoke grenade, or with `wp` a WP one (A24.1, A24.3). Its stack is `units`, or else those
   * selected or moving. Assault Movement has to be declared with the first MF, so it may be declared here.
   */
  smoke: shape({ unit: Id, to: Label }, { wp: Mark, assault: Mark, units: listOf(Id, 1, 100) }),
};

export const Grenade = shape({ unit: Ref, to: Label }, { wp: Mark });
export type Grenade = TypeOf<typeof Grenade>;

const counter = shape({ location: Label, drm: Count }, { wp: Mark });

export const events = {
  'grenade-declared': shape({ unit: Ref, to: Label, mf: Figure }, { wp: Mark }),
  'grenade-rolled': shape({ unit: Ref, die: Die, modifiers: Modifiers, drm: Drm, exponent: Count, passed: flag }),
  /** The further dr for a grenade that is thrown a level up. */
  'grenade-lobbed': shape({ unit: Ref, to: Label, die: Die, passed: flag }),
  'smoke-placed': counter,
  'smoke-drifted': counter,
  'smoke-dispersed': counter,
  'smoke-removed': counter,
};

const kindOf = (wp: true | undefined): string => (wp ? 'WP' : 'smoke');

export const sentences: Sentences<typeof events> = {
  'grenade-declared': ({ unit, to, wp }) => `${unit} tries to place ${kindOf(wp)} in ${to}`,
  'grenade-rolled': ({ unit, die, drm, exponent, passed }) =>
    `${unit} has ${passed ? 'a' : 'no'} grenade to hand: ${die}${signed(drm)} against an exponent of ${exponent}`,
  'grenade-lobbed': ({ unit, to, die, passed }) =>
    `The grenade of ${unit} ${passed ? 'reaches' : 'falls back from'} ${to} (${die})`,
  'smoke-placed': ({ location, drm, wp }) => `+${drm} ${kindOf(wp)} is placed in ${location}`,
  'smoke-drifted': ({ location, drm, wp }) => `+${drm} ${kindOf(wp)} drifts into ${location}`,
  'smoke-dispersed': ({ location, drm, wp }) => `The ${kindOf(wp)} in ${location} disperses to +${drm}`,
  'smoke-removed': ({ location, drm, wp }) => `+${drm} ${kindOf(wp)} clears from ${location}`,
};

/** A stand-in for chapters B and E: it never changes but for the gusts, and it affects nothing but SMOKE. */
export const Weather = shape(
  {},
  {
    /** A Mild Breeze or Heavy Winds, and the hexside that it blows out by. */
    wind: shape({ force: oneOf(['mild', 'heavy']), towards: Direction }),
    /** The Player Turns that have Gusts. */
    gusts: listOf(shape({ turn: integer(1, 99), side: Side }), 0, 198),
    rain: Mark,
    ground: oneOf(['mud', 'deep-snow']),
    /** The highest level that fog covers. */
    fog: integer(-4, 12),
  },
);
export type Weather = TypeOf<typeof Weather>;

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {};
export const initial = {};
export const scenarioFields = {
  weather: Weather,
  /** The sides whose squads have WP grenades, whatever their nation (A24.3). */
  whitePhosphorus: listOf(Side, 0, 2),
};
