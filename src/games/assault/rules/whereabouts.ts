// Where the units are, indexed so that a step of a move does not look through them all.
import { joined, replacedAt } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { carried } from '../../../core/carried.js';
import type { Board } from '../../../hex/board.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { boardOf } from '../theatre.js';
import { ofSide, type State, type Unit } from '../state.js';
import { type Side, SIDES } from '../terms.js';

interface Whereabouts {
  /** Each unit's place in its side's list. */
  readonly places: ReadonlyMap<string, number>;
  /** Each unit's hex, in the list's order. */
  readonly hexes: readonly Hex[];
  /** The hexes that hold more than one of them. */
  readonly shared: readonly Hex[];
  /** The places of the units that are being carried. */
  readonly passengers: readonly number[];
}

const isRepeated = (hexes: readonly Hex[], hex: Hex): boolean => hexes.includes(hex, hexes.indexOf(hex) + 1);

const indexOf = carried<Unit, Whereabouts, Board>(
  (units, board) => {
    const places = new Map<string, number>();
    const passengers: number[] = [];
    units.forEach(({ id, carrier }, place) => {
      places.set(id, place);
      if (carrier !== null) passengers.push(place);
    });
    const hexes = units.map(({ hex }) => board.hex(hex));
    return {
      places,
      hexes,
      shared: new Set(hexes).size === hexes.length ? [] : hexes.filter((hex) => isRepeated(hexes, hex)),
      passengers,
    };
  },
  (known, was, now, place, board) => {
    if (was.carrier !== now.carrier) return undefined;
    if (was.hex === now.hex) return known;
    const to = board.hex(now.hex);
    const hexes = replacedAt(known.hexes, place, to);
    const shared = known.shared.filter((hex) => hex !== to && isRepeated(hexes, hex));
    if (isRepeated(hexes, to)) shared.push(to);
    return { places: known.places, hexes, shared, passengers: known.passengers };
  },
);

export const unitsOf = ({ units }: State, side: Side): readonly Unit[] => ofSide(units, side);

export const whereabouts = (state: State, side: Side): Whereabouts => indexOf(unitsOf(state, side), boardOf(state));

export function findOwn(state: State, side: Side, id: string): Unit | undefined {
  const place = whereabouts(state, side).places.get(id);
  return place === undefined ? undefined : unitsOf(state, side)[place];
}

/** Whether any of a side's units is in a hex, if only as a passenger. */
export const isHeld = (state: State, side: Side, hex: Hex): boolean => whereabouts(state, side).hexes.includes(hex);

export const isVacant = (state: State, hex: Hex): boolean =>
  !isHeld(state, 'german', hex) && !isHeld(state, 'soviet', hex);

/** A side's units in a hex, without their passengers, who do not count in stacking (9.11), and without the unit `but`. */
export function standingAt(state: State, side: Side, hex: Hex, but?: string): Unit[] {
  const { hexes } = whereabouts(state, side);
  const found: Unit[] = [];
  for (let place = hexes.indexOf(hex); place >= 0; place = hexes.indexOf(hex, place + 1)) {
    const unit = unitsOf(state, side)[place];
    if (unit?.carrier === null && unit.id !== but) found.push(unit);
  }
  return found;
}

export function passengersOf(state: State, { side, id }: Unit): Unit[] {
  const units = unitsOf(state, side);
  const aboard: Unit[] = [];
  for (const place of whereabouts(state, side).passengers) {
    const unit = units[place];
    if (unit?.carrier === id) aboard.push(unit);
  }
  return aboard;
}

/** The side's units whose hex passes a test. */
function unitsWhere(state: State, side: Side, test: (hex: Hex) => boolean): Unit[] {
  const { hexes } = whereabouts(state, side);
  return unitsOf(state, side).filter((_, place) => test(hexes[place] ?? NOWHERE));
}

export function unitsWithin(state: State, side: Side, centre: Hex, range: number): Unit[] {
  const { distance } = boardOf(state);
  return unitsWhere(state, side, (hex) => distance(centre, hex) <= range);
}

/** The side's units that are not the only one of that side in their hex. */
export function stacked(state: State, side: Side): Unit[] {
  const { shared } = whereabouts(state, side);
  return shared.length === 0 ? [] : unitsWhere(state, side, (hex) => shared.includes(hex));
}

/** All clear between calls. It saves comparing every unit with every enemy. */
const scratchOn = memo(({ size }: Board) => new Uint8Array(size));

/** The units of both sides that share a hex with an enemy. */
export function inContact(state: State): Unit[] {
  const isSoviet = scratchOn(boardOf(state));
  const soviet = whereabouts(state, 'soviet').hexes;
  const german = whereabouts(state, 'german').hexes;
  for (const hex of soviet) isSoviet[hex] = 1;
  const contested = german.filter((hex) => isSoviet[hex]);
  for (const hex of soviet) isSoviet[hex] = 0;
  if (contested.length === 0) return [];
  return joined(SIDES.map((side) => unitsWhere(state, side, (hex) => contested.includes(hex))));
}
