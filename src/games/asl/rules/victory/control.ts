// Control of Locations, hexes and buildings (A26.1).
import { detached } from '../../../../core/detached.js';
import { groupBy, unique } from '../../../../core/lists.js';
import { memoWith } from '../../../../core/memo.js';
import type { Position } from '../../../../core/rulebook.js';
import type { RuleId } from '../../citations.js';
import { mapOf, type Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import type { State, Unit } from '../../state.js';
import { type BySide, eachSide, enemyOf, type Side, SIDES } from '../../terms.js';
import type { Asl, Play } from '../../types.js';
import { changed, current } from '../changes.js';
import { isArmed, isGoodOrder, isMmc } from '../personnel.js';
import { placesIn } from '../set-up/areas.js';
import { waveOf } from '../set-up/order-of-battle.js';
import { boardOf, placeOf, standersWhere, unitsWhere } from '../units.js';
import { layoutOf, nameOf, type Stake, stakesOf, victoryOf } from './objectives.js';
import { type Control, type Holding, HOLDINGS } from './terms.js';

const RULES: Readonly<Record<Holding, RuleId>> = { locations: 'A26.11', hexes: 'A26.13', buildings: 'A26.14' };

type Ledger = 'control' | 'declaredControl';

/** Only what is declared is told. */
function give(play: Play, ledger: Ledger, side: Side, of: Holding, names: readonly string[], rule = RULES[of]): void {
  const control = play.state[ledger];
  const { isKept } = stakesOf(play.state);
  const places = names.filter((name) => control[of][name] !== side && isKept(of, name));
  if (places.length === 0) return;
  const gained = Object.fromEntries(places.map((name) => [name, side]));
  const next = changed(control, { [of]: { ...control[of], ...gained } });
  play.set(ledger === 'control' ? { control: next } : { declaredControl: next });
  if (ledger === 'declaredControl') play.emit({ type: 'control-gained', rule, side, of, places });
}

const isBypassing = (state: State, unit: Unit): boolean => Boolean(unit.exposed && state.exposure?.bypass);

const armedOf = unitsWhere((unit) => isArmed(unit));

/** The armed enemies who share a Location, a hex or a building. A broken one counts, and a Dummy does not (A26.15). */
const deniersOf = (state: State, side: Side, of: Holding, name: string): Unit[] =>
  armedOf(state, enemyOf(side)).filter(
    (enemy) => nameOf(of, placeOf(state, enemy)) === name && !(of === 'buildings' && isBypassing(state, enemy)),
  );

const hasYetToGain = (state: State, { side, concealed }: Unit, { of, name }: Stake): boolean =>
  !(state.control[of][name] === side && (concealed ?? state.declaredControl[of][name] === side));

const stakesAt = (state: State, unit: Unit): readonly Stake[] =>
  stakesOf(state).byPlace[placeOf(state, unit).index] as readonly Stake[];

function isClaimant(unit: Unit, state: State): boolean {
  for (const stake of stakesAt(state, unit)) {
    if (!hasYetToGain(state, unit, stake)) continue;
    return unit.mounted === undefined && isGoodOrder(unit) && isArmed(unit) && isMmc(state, unit);
  }
  return false;
}

/** For a kept list that reads who Controls what. */
export const haveSameControl = (one: State, other: State): boolean =>
  one.control === other.control && one.declaredControl === other.declaredControl && one.options === other.options;

/** The units that could gain Control of something where they stand, if nobody denied it. */
const claimantsOf = standersWhere(isClaimant, haveSameControl);

export const hasClaimants = (state: State): boolean =>
  claimantsOf(state, 'axis').length > 0 || claimantsOf(state, 'allied').length > 0;

function claim(play: Play, unit: Unit, stake: Stake): void {
  const { state } = play;
  const { side } = unit;
  const { of, name } = stake;
  if (!hasYetToGain(state, unit, stake)) return;
  const deniers = deniersOf(state, side, of, name);
  if (deniers.length === 0) give(play, 'control', side, of, [name]);
  if (!unit.concealed && deniers.every(({ concealed }) => concealed)) give(play, 'declaredControl', side, of, [name]);
}

/** An armed Good Order MMC gains what no armed enemy shares with it (A26.11). */
export function settleControl(play: Play): void {
  const { state } = play;
  for (const side of SIDES) {
    for (const unit of claimantsOf(play.state, side)) {
      // A claimant is known only by its standing, and being `exposed` is no part of that.
      if (isBypassing(state, current(play, unit))) continue;
      for (const stake of stakesAt(state, unit)) claim(play, unit, stake);
    }
  }
}

/** Mopping Up wins every Location and hex of a house (A26.11). The rest of a row of houses may still deny the building. */
export function secureBuilding(play: Play, side: Side, house: string): void {
  const board = boardOf(play.state);
  const inside = board.rooms(house);
  const isWhole = inside.length === board.building(inside[0]?.building ?? null).length;
  for (const of of HOLDINGS) {
    if (of === 'buildings' && !isWhole) continue;
    const names = unique(inside.map((place) => nameOf(of, place)).filter((name) => name !== null));
    give(play, 'control', side, of, names);
    give(play, 'declaredControl', side, of, names, 'A26.11');
  }
}

/** At the end of the game, what concealed and hidden units gained or denied comes out (A26.15). */
export function declareControl(play: Play): void {
  const { control } = play.state;
  for (const of of HOLDINGS) {
    for (const side of SIDES) {
      const held = Object.keys(control[of]).filter((name) => control[of][name] === side);
      give(play, 'declaredControl', side, of, held, 'A26.15');
    }
  }
  play.set({ declaredControl: control });
}

/** A side starts with its set-up area, or with the whole map if the enemy sets up nowhere on it (A26.11). */
function groundAtStart(scenario: Scenario): BySide<ReadonlySet<Place>> {
  const { forces = [], control, start } = scenario;
  const areas = eachSide((side) =>
    waveOf(forces, side, undefined).flatMap(({ setUp = [] }) => placesIn(scenario, setUp)),
  );
  const isAbsent = (side: Side): boolean =>
    areas[side].length === 0 && !start?.units?.some((unit) => unit.side === side && !unit.offboard);
  const given = eachSide((side) => new Set(placesIn(scenario, control?.[side] ?? [])));
  return eachSide((side) => {
    if (control?.[side]) return given[side];
    const own = areas[side].length > 0 && isAbsent(enemyOf(side)) ? mapOf(scenario.map).places : areas[side];
    return new Set(own.filter((place) => !given[enemyOf(side)].has(place)));
  });
}

const controlAtStart = memoWith((byPlace: readonly (readonly Stake[])[], scenario: Scenario): Control => {
  const ground = groundAtStart(scenario);
  const holds = (side: Side, places: readonly Place[]): boolean =>
    places.every((place) => ground[side].has(place) && !ground[enemyOf(side)].has(place));
  // A hex, and so a building, goes with its ground level (A26.13).
  const deciding = (of: Holding): Place[] =>
    mapOf(scenario.map).places.filter(
      ({ index, storey }) => (storey === 0 || of === 'locations') && byPlace[index]?.some((stake) => stake.of === of),
    );
  const held = (of: Holding): Record<string, Side> =>
    Object.fromEntries(
      [...groupBy(deciding(of), (place) => nameOf(of, place) ?? '')].flatMap(([name, places]) =>
        SIDES.filter((side) => holds(side, places)).map((side) => [name, side] as const),
      ),
    );
  return { locations: held('locations'), hexes: held('hexes'), buildings: held('buildings') };
});

export function startControl(position: Position<Asl>): Position<Asl> {
  const { scenario } = position;
  const control = detached(controlAtStart(layoutOf(scenario, victoryOf(position)).byPlace, scenario));
  return { ...position, control, declaredControl: control };
}

export const screenControl = (state: State): State =>
  state.control === state.declaredControl ? state : { ...state, control: state.declaredControl };
