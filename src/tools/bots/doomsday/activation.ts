// Activations: the HQ with the most to do goes first, with the units that most need to act.
import { sum } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Hq, Unit } from '../../../games/doomsday/counters.js';
import { Selection } from '../../../games/doomsday/rules/activation/selection.js';
import { allowancesAt } from '../../../games/doomsday/rules/commanders.js';
import {
  findHq,
  findUnit,
  hasSnafu,
  isAtWar,
  isInBerlin,
  lossOf,
  mayCommand,
  sizeOf,
  unitsNamed,
} from '../../../games/doomsday/rules/forces.js';
import { hqPost, unitPost } from '../../../games/doomsday/rules/muster.js';
import type { State } from '../../../games/doomsday/state.js';
import { boardOf, theatreOf } from '../../../games/doomsday/theatre.js';
import { best } from '../choosing.js';
import { type Answer, type Answers, listed } from './choice.js';
import {
  chargesOf,
  enemyDistance,
  goalOf,
  hasRoom,
  hexesBetween,
  isPost,
  march,
  stationWorth,
  traces,
} from './ground.js';

/** The replacement points that are kept for paying losses. */
export const SPARE_REPLACEMENTS = 3;

/** The hexes that an HQ's activation range comes to, on middling roads. */
const NEARBY = 14;

/** An HQ moves once its hex is this much short of a perfect one. */
const OUT_OF_PLACE = -3;

function lacksCover(state: State, { hex, terrain }: Unit): boolean {
  const { terrains, row } = theatreOf(state);
  return terrains(boardOf(state).hex(hex)).some(({ defence }) => defence > row(terrain).defence);
}

/** How much a unit would gain by being activated; 0 if it is where it should be. */
function urgeOf(state: State, unit: Unit): number {
  const { side, hex } = unit;
  if (unit.size === 0 || !isAtWar(state, unit.nation) || (side === 'nato' && isInBerlin(state, unit))) return 0;
  if (unit.morale || !hasRoom(state, unit, hex)) return 4;
  if (hasSnafu(unit, 'no-fuel')) return 0.5;
  const distance = enemyDistance(state, side, hex);
  const closeness = 1 + 8 / (3 + distance);
  if (isPost(state, unit)) return side === 'nato' && lacksCover(state, unit) ? closeness : 0;
  if (side === 'pact') return (closeness * sizeOf(unit)) / 6;
  const charges = chargesOf(state, unit);
  if (charges.length > 0) return stationWorth(state, unit, charges, hex) < 0 ? closeness : 0;
  const goal = goalOf(state, unit);
  if (isPost(state, unit, goal)) return 2 * closeness;
  const way = march(state, hex, goal);
  return way > 3 || distance === 1 || (way > 0 && lacksCover(state, unit)) ? closeness : 0;
}

const urgesIn = memo<State, Map<string, number>>(() => new Map());

function urge(state: State, unit: Unit): number {
  const urges = urgesIn(state);
  if (!urges.has(unit.id)) urges.set(unit.id, urgeOf(state, unit));
  return urges.get(unit.id) ?? 0;
}

/** How much the neediest of these units, as many as one activation could take, need an HQ. */
function workAmong(state: State, hq: Hq, units: readonly Unit[]): number {
  const ready = units.filter((unit) => !unit.spent && !unit.outOfContact && mayCommand(state, hq, unit));
  const urges = ready.map((unit) => urge(state, unit)).sort((a, b) => b - a);
  return sum(urges.slice(0, allowancesAt(state, hq.side, hq.hex).activated));
}

function inRangeOf(state: State, hq: Hq): Unit[] {
  const centre = hqPost(state, hq.id);
  if (!centre) return [];
  const selection = new Selection(state, { reserve: false, chosen: [] }, centre);
  return state.units[hq.side].filter(({ id, spent }) => {
    const post = unitPost(state, id);
    return !spent && post !== undefined && selection.isNear(post);
  });
}

const workFor = (state: State, hq: Hq): number => workAmong(state, hq, inRangeOf(state, hq));

/** A guess at an HQ's work that takes no search, for comparing many. */
export function workNear(state: State, hq: Hq): number {
  const board = boardOf(state);
  const from = board.hex(hq.hex);
  const isNear = ({ spent, hex }: Unit): boolean => !spent && board.distance(from, board.hex(hex)) <= NEARBY;
  return workAmong(state, hq, state.units[hq.side].filter(isNear));
}

export const isOutOfPlace = (state: State, hq: Hq): boolean =>
  stationWorth(state, hq, chargesOf(state, hq), hq.hex) < OUT_OF_PLACE;

/** Scores a command by the HQ or the unit that it names. */
export const byHq =
  (state: State, worth: (hq: Hq) => number) =>
  ({ hq: id }: { readonly hq?: string }): number => {
    const hq = findHq(state, id ?? '');
    return hq ? worth(hq) : 0;
  };

export const byUnit =
  (state: State, worth: (unit: Unit) => number) =>
  ({ unit: id }: { readonly unit?: string }): number => {
    const unit = findUnit(state, id ?? '');
    return unit ? worth(unit) : 0;
  };

const hqActivation: Answer = (seat, state) => {
  const need = byHq(state, (hq) => workNear(state, hq) + (isOutOfPlace(state, hq) ? 3 : 0));
  const isOfUse = byHq(state, (hq) => Number(isOutOfPlace(state, hq) || workFor(state, hq) > 0));
  const ranked = listed(seat, 'activate-hq')
    .map((command) => ({ command, need: need(command) }))
    .sort((a, b) => b.need - a.need);
  const isStranded = (hq: Hq): number => Number(!traces(state, hq) && !isInBerlin(state, hq));
  return (
    ranked.find(({ command }) => isOfUse(command))?.command ??
    best(
      listed(seat, 'activate'),
      byUnit(state, (unit) => urge(state, unit)),
      0,
    ) ??
    best(listed(seat, 'relocate-hq'), byHq(state, isStranded), 0)
  );
};

/** A reserve is worth spending if it can come up to a combat that is about to be fought. */
function reliefBy(state: State, unit: Unit): number {
  if (unit.morale || unit.kind === 'cadre' || isPost(state, unit) || enemyDistance(state, unit.side, unit.hex) < 2)
    return 0;
  const isInTime = (hex: string): boolean => [2, 3].includes(hexesBetween(state, unit.hex, hex));
  return state.chits.some(({ hex, fought }) => !fought && isInTime(hex)) ? sizeOf(unit) : 0;
}

/** The Warsaw Pact keeps no reserves, since they would still be spent in its own phase. */
const reserveActivation: Answer = (seat, state) => {
  if (seat.side === 'pact' || !state.units.nato.some((unit) => !unit.spent && reliefBy(state, unit) > 0))
    return undefined;
  const relief = (hq: Hq): number =>
    sum(inRangeOf(state, hq).map((unit) => (mayCommand(state, hq, unit) ? reliefBy(state, unit) : 0)));
  return best(listed(seat, 'activate-hq'), byHq(state, relief), 2);
};

/** A cadre is chosen for its brigades' sake too, since they then count as one (7.3). */
function callFor(state: State, unit: Unit): number {
  const brigades = unitsNamed(
    state,
    chargesOf(state, unit).flatMap(({ id, spent }) => (spent ? [] : [id])),
  );
  return sum([unit, ...brigades].map((each) => urge(state, each)));
}

const unitActivation: Answer = (seat, state) => {
  const [flight] = listed(seat, 'fly-in-supplies');
  if (seat.decision.rule === '7.5.1')
    return (
      flight ??
      best(
        listed(seat, 'activate'),
        byUnit(state, (unit) => reliefBy(state, unit)),
        0,
      )
    );
  const refit = listed(seat, 're-equip').find(({ unit: id, slot }) => {
    const unit = findUnit(state, id);
    return (
      unit && slot === 'primary' && lossOf(unit, slot) > 2 && state.tracks[seat.side].replacements > SPARE_REPLACEMENTS
    );
  });
  return (
    flight ??
    listed(seat, 'rally')[0] ??
    refit ??
    best(
      listed(seat, 'activate'),
      byUnit(state, (unit) => callFor(state, unit)),
      0,
    )
  );
};

/** A third of the supply is kept for the supply phase, to refresh the HQs that have had to move. */
const hqRefresh: Answer = (seat, state) => {
  const { supply, infrastructure } = state.tracks[seat.side];
  const need = (hq: Hq): number => (isOutOfPlace(state, hq) ? 0 : workFor(state, hq));
  return supply > Math.max(2, infrastructure / 3) ? best(listed(seat, 'refresh-hq'), byHq(state, need), 1) : undefined;
};

export const ACTIVATION: Answers = {
  'hq-activation': hqActivation,
  'reserve-activation': reserveActivation,
  'unit-activation': unitActivation,
  'hq-refresh': hqRefresh,
  stacking: (seat, state) =>
    best(
      listed(seat, 'eliminate-excess'),
      byUnit(state, (unit) => -sizeOf(unit) - (unit.kind === 'cadre' ? 6 : 0)),
    ),
};
