// 5.4: units that arrive by the schedule. One that is not placed in its turn may come in a later one.
import { bar } from '../../../core/citation.js';
import { memoWith } from '../../../core/memo.js';
import type { Hex } from '../../../hex/grid.js';
import { flood, type Found } from '../../../hex/search.js';
import type { State, Unit } from '../state.js';
import { type Nation, phasing, type Side } from '../terms.js';
import { boardOf, RAILWAY, type Theatre, theatreOf } from '../theatre.js';
import type { Bar } from '../types.js';
import { isTownOf } from './control.js';
import { untilChanged } from './lines.js';
import { askToPlace, barsPlacing } from './placement.js';
import { losesCentre } from './supply-centres.js';
import { barsTrain } from './terrain.js';
import { isMechanised, isSupplyCentre, unitOf } from './units.js';
import { groundOf } from './weather.js';
import { openTo } from './zoc.js';

/** Where a train from the east edge could go (8.3.4). Air units do not close these lines (Q&A). */
const railheadsFor = (mechanised: boolean): ((state: State) => Found) =>
  untilChanged((state) => {
    const { board, eastEdge } = theatreOf(state);
    const { hexside } = groundOf(state);
    const [isOpen, barsGround] = [openTo(state, 'soviet'), barsTrain(state, 'soviet', mechanised)];
    const isClear = (hex: Hex): boolean => isOpen(hex) && !isTownOf(state, 'axis', hex);
    return flood(
      board,
      eastEdge.filter(isClear),
      (from, way, to) => (hexside(from, way) & RAILWAY) !== 0 && isClear(to) && !barsGround(from, way, to),
    );
  });

const [footRailheads, tankRailheads] = [railheadsFor(false), railheadsFor(true)];
const railheads = (state: State, unit: Unit): Found => (isMechanised(unit) ? tankRailheads : footRailheads)(state);

interface Entry {
  readonly countries: readonly string[];
  readonly inTown: boolean;
  readonly where: string;
}

const FROM_GERMANY: Entry = {
  countries: ['east-prussia', 'poland'],
  inTown: true,
  where: 'an Axis-controlled town or city of East Prussia or Poland',
};

/** 5.4.2. The book schedules no Finns or Slovaks; a scenario that does has them arrive at home. */
const ENTRIES: Readonly<Record<Exclude<Nation, 'soviet'>, Entry>> = {
  german: FROM_GERMANY,
  italian: FROM_GERMANY,
  romanian: { countries: ['romania'], inTown: true, where: 'an Axis-controlled town or city of Romania' },
  hungarian: { countries: ['hungary'], inTown: false, where: 'Hungary' },
  slovak: { countries: ['slovakia'], inTown: false, where: 'Slovakia' },
  finnish: { countries: ['finland'], inTown: false, where: 'Finland' },
};

const NO_RAILHEAD: Bar = bar(
  'no-rail-link',
  '5.4.1',
  'must arrive in a hex that a train from the east edge could reach',
);

function barsArrival(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if (unit.nation === 'soviet') return railheads(state, unit).reaches(hex) ? undefined : NO_RAILHEAD;
  const { countries, inTown, where } = ENTRIES[unit.nation];
  const isRight =
    countries.some((country) => theatreOf(state).isIn(country, hex)) && (!inTown || isTownOf(state, 'axis', hex));
  return isRight ? undefined : bar('wrong-entry', '5.4.2', `must arrive in ${where}`);
}

const CAUGHT_ALONE: Bar = bar('alone-in-zone', '13.5', 'cannot be placed alone in an enemy zone of control');

/** A centre that was lost as it arrived would be due again at once (13.7), without end. */
const barsCentre = (state: State, unit: Unit, hex: Hex): Bar | undefined =>
  isSupplyCentre(unit) && losesCentre(state, boardOf(state).label(hex)) ? CAUGHT_ALONE : undefined;

const due = memoWith((waiting: readonly string[], { counters }: Theatre, turn: number, side: Side): Unit[] => {
  return waiting
    .flatMap((id) => counters.get(id) ?? [])
    .filter(({ kind, arrives = 1 }) => kind !== 'militia' && arrives <= turn)
    .map((counter) => unitOf(counter, ''))
    .filter((unit) => unit.side === side);
});

export const reinforcements = askToPlace('reinforcements', {
  rule: ({ phase }, unit) => (phasing(phase) === 'soviet' ? '5.4.1' : unit && isSupplyCentre(unit) ? '13.7' : '5.4.2'),
  isOptional: true,
  units: (state) => due(state.waiting, theatreOf(state), state.turn, phasing(state.phase)),
  hexes: (state, unit) => (unit.side === 'soviet' ? railheads(state, unit).hexes : theatreOf(state).axisCountries),
  bars: (state, unit, hex) =>
    barsArrival(state, unit, hex) ?? barsPlacing(state, unit, hex) ?? barsCentre(state, unit, hex),
});
