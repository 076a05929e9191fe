// The game's policies and charts, for use with the rule systems and no game in progress.
import { flatMap, left, map as mapRight, right } from 'fp-ts/lib/Either.js';
import { oneOf, quote } from '../../../core/codec.js';
import { type Checked, faultsIn, problem, under } from '../../../core/problem.js';
import type { StackingPolicy } from '../../../systems/stacking/stacking.js';
import type { RuleId } from '../citations.js';
import { catalogue } from '../catalogue.js';
import type { Components } from '../components.js';
import { components as boxed } from '../data/components.js';
import { terrainChart } from '../data/terrain.js';
import { asl } from '../game.js';
import { type Locations, locationsOf, type MapData } from '../map/index.js';
import type { Counter, Movement } from '../rules/house.js';
import { movementPolicy } from '../rules/movement/policy.js';
import { limitsOf } from '../rules/stacking.js';
import { boardOf } from '../rules/units.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import { fireTableOf, killTableOf } from '../tables.js';
import { barsPiece, benchFor, unitOf } from './bench.js';
import { type CloseCombat, killPolicy } from './close-combat.js';
import { type Fire, firePolicy } from './fire.js';

/** The tables in the forms that the systems read, each with its origin. */
export const charts = {
  terrain: terrainChart,
  fire: { ...fireTableOf(boxed, false), origin: boxed.fire.origin },
  incrementalFire: { ...fireTableOf(boxed, true), origin: boxed.incrementalFire.origin },
  closeCombat: { ...killTableOf(boxed, false), origin: boxed.closeCombat.origin },
  handToHand: { ...killTableOf(boxed, true), origin: boxed.closeCombat.origin },
} as const;

/** The terrain chart, the fire tables and the kill tables. A scenario holds them as its map and `Components`. */
export type Charts = typeof charts;

/** The units that a scenario starts on the map, as the systems take them. Forces yet to set up are not among them. */
export const piecesOf = (scenario: Scenario): Checked<readonly Counter[]> =>
  mapRight((state: State) =>
    (state.scenario.start?.units ?? []).map(({ location, ...unit }) => ({ ...unit, hex: location })),
  )(asl.setup(scenario, { dice: 'manual' }));

/** The steps of a unit on foot, stairs included, on a map with nobody else on it (A4.13). */
const movement = (map: MapData, type: string, components: Components = boxed): Checked<Movement> =>
  flatMap(benchFor('movement', components, { map }), (state) =>
    catalogue(state.scenario.components).unit(type)
      ? right(movementPolicy(state, unitOf({ id: 'mover', side: 'axis', type }, '')))
      : left([problem('no-such-type', 'type', `the components have no unit type ${quote(type)}`)]),
  );

/** Three squads to a Location (A5.1). A piece that is no unit of the components is over a limit of its own. */
const stacking = (map: MapData, components: Components = boxed): Checked<StackingPolicy<Counter, RuleId, Locations>> =>
  flatMap(benchFor('movement', components, { map }), (state) => {
    const offenders = (stack: readonly Counter[]): Counter[] => stack.filter((piece) => barsPiece(state, piece));
    const known = { rule: 'A1.1', allows: 'only units of the components', offenders } as const;
    return right({
      board: locationsOf(boardOf(state)),
      rule: 'A5.1',
      limits: [known, ...limitsOf<Counter>(state.scenario)],
    } as const);
  });

/** Prep Fire at one MMC. Its four dice are the IFT DR, and then the DR of any check (A7.3). */
const fire = (map: MapData, components: Components = boxed): Checked<Fire> =>
  mapRight(firePolicy)(benchFor('prep-fire', components, { map }));

const Colour = oneOf(['black', 'red']);

/** One attack, with the black Kill Numbers or the red ones (A11.11). */
const closeCombat = (colour: 'black' | 'red' = 'black', components: Components = boxed): Checked<CloseCombat> =>
  Colour.is(colour)
    ? flatMap(benchFor('close-combat', components), (state) => right(killPolicy(state, colour === 'red')))
    : left(under('colour', faultsIn(Colour, colour)));

/** Each gives a system's policy, or all that is wrong with its arguments. The components are ours unless given. */
export const policies = { movement, stacking, fire, closeCombat } as const;
