// What a click on a hex means. The core tries each attempt, and keeps the first refusal for when none works.
import { openQuestion } from '../../../core/agenda.js';
import { CORNERS, cornerToward, turnsBetween } from '../../../hex/facing.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { waysTo } from '../../../hex/ways.js';
import { offMap } from '../../../systems/pieces.js';
import type { PlayerCommand } from '../commands.js';
import { boardOf, cardOf } from '../theatre.js';
import { whyNot } from '../queries.js';
import { barsObserver } from '../rules/actions.js';
import { mayMove } from '../rules/activation-checks.js';
import { CARDS } from '../rules/cards/catalogue.js';
import { barsDirect } from '../rules/fire/targets.js';
import { moverOf } from '../rules/movement/moving.js';
import { allUnits, checkOwn, findUnit, has, hexOf, isArtillery, isInfantry, standingIn } from '../rules/units.js';
import type { Recruit, State, Unit } from '../state.js';
import { type Action, type Card, enemyOf, type Side } from '../terms.js';
import { cardId } from './faces.js';
import { label, observed } from './labels.js';
import { moves, overruns, plainly, type Tried } from './moves.js';

/** A gun or a vehicle most likely faces the middle of the map. */
function placings(state: State, recruit: Recruit, hex: string): PlayerCommand[] {
  const board = boardOf(state);
  const place = { type: 'place', side: recruit.side, unit: recruit.id, hex } as const;
  const middle = (Math.floor(board.rows / 2) * board.columns + Math.floor(board.columns / 2)) as Hex;
  const inward = cornerToward(board, board.hex(hex), middle);
  const facings = CORNERS.toSorted((one, other) => turnsBetween(inward, one) - turnsBetween(inward, other));
  const aboard = standingIn(state, recruit.side, hex).map(({ id }) => ({ ...place, carrier: id }));
  return [
    ...(isInfantry(state, recruit) ? [place] : facings.map((facing) => ({ ...place, facing }))),
    ...aboard,
    ...(cardOf(state, recruit).dismounted ? [place, ...aboard].map((each) => ({ ...each, dismount: true })) : []),
  ];
}

/** The card's uses on the hex, or on a unit in it. One that has none there is tried all the same, to learn why. */
function plays(state: State, side: Side, card: Card, hex: string): PlayerCommand[] {
  const here = allUnits(state)
    .filter((unit) => unit.hex === hex)
    .map(({ id }) => id);
  const uses = CARDS[card].moments
    .flatMap((moment) => CARDS[card].uses(state, side, moment))
    .filter((use) => use.hex === hex || [use.unit, use.other].some((id) => id !== undefined && here.includes(id)));
  const distinct = [...new Map(uses.map((use) => [JSON.stringify(use), use])).values()];
  return (distinct.length > 0 ? distinct : [here[0] === undefined ? { hex } : { unit: here[0] }]).map((use) => ({
    type: 'play',
    side,
    card,
    ...use,
  }));
}

const targetsIn = (state: State, side: Side, hex: string): Unit[] =>
  state.units[enemyOf(side)].filter((unit) => unit.hex === hex);

const activating = ({ side, id }: Unit, action: Action, observer?: string): PlayerCommand => ({
  type: 'activate',
  side,
  unit: id,
  action,
  ...(observer && { observer }),
});

const firing = ({ side, id }: Unit, target: Unit, observer?: string): PlayerCommand => ({
  type: 'fire',
  side,
  unit: id,
  target: target.id,
  ...(observer && { observer }),
});

const shots = (state: State, unit: Unit, hex: string): Tried[] =>
  targetsIn(state, unit.side, hex).map((target) => plainly(state, firing(unit, target)));

function turning(state: State, unit: Unit, hex: string): Tried {
  const facing = cornerToward(boardOf(state), hexOf(state, unit), boardOf(state).hex(hex));
  return plainly(state, { type: 'turn', side: unit.side, unit: unit.id, facing });
}

/** Indirect fire and smoke, by the unit's own eyes or an observer's, and a gun's free turn (section 7). */
function support(state: State, unit: Unit, hex: string): Tried[] {
  const { side, id } = unit;
  const eyes = [
    undefined,
    ...state.units[side].filter((other) => !barsObserver(state, unit, other)).map((other) => other.id),
  ];
  const tried = [
    ...targetsIn(state, side, hex).flatMap((target) =>
      eyes.map((observer) => plainly(state, firing(unit, target, observer))),
    ),
    ...(has(state, unit, 'smoke') ? eyes : []).map((observer): Tried => ({
      label: label(state, { type: 'smoke', side, unit: id, hex }) + observed(state, observer),
      commands: [activating(unit, 'smoke', observer), { type: 'smoke', side, unit: id, hex }],
    })),
    ...(isArtillery(state, unit) && hex !== unit.hex ? [turning(state, unit, hex)] : []),
  ];
  return tried.length > 0 ? tried : moves(state, unit, hex);
}

function action(state: State, unit: Unit, hex: string): Tried[] {
  if (hex === unit.hex) return [plainly(state, activating(unit, unit.melee ? 'resume' : 'dig-in'))];
  const beforeMoving = targetsIn(state, unit.side, hex)
    .filter((target) => !barsDirect(state, unit, target))
    .map((target): Tried => ({
      label: `${label(state, firing(unit, target))}, and then move`,
      commands: [activating(unit, 'fire-move'), firing(unit, target)],
    }));
  return [...shots(state, unit, hex), ...beforeMoving, ...overruns(state, unit, hex), ...moves(state, unit, hex)];
}

function activation(state: State, unit: Unit, hex: string): Tried[] {
  const { side, id } = unit;
  if (state.activation?.action === 'smoke') return [plainly(state, { type: 'smoke', side, unit: id, hex })];
  const fired = shots(state, unit, hex);

  const mover = moverOf(state);
  if (!mover || !mayMove(mover))
    return fired.length > 0 ? fired : [plainly(state, { type: 'move', side, unit: id, path: [hex] })];
  return [
    ...(mover.activation.action === 'move-fire' ? fired : []),
    ...overruns(state, unit, hex),
    ...moves(state, unit, hex),
  ];
}

function withUnit(state: State, unit: Unit, hex: string): Tried[] {
  const question = openQuestion(state);
  const step = (path: readonly string[]): Tried =>
    plainly(state, { type: 'move', side: unit.side, unit: unit.id, path });
  if (question === 'reaction') return shots(state, unit, hex);
  if (question === 'fallback') return waysTo(boardOf(state), unit.hex, hex).map(step);
  if (question === 'unloading' || question === 'displacement' || unit.carrier !== null) return [step([hex])];
  if (question === 'support') return support(state, unit, hex);
  if (question === 'activation') return activation(state, unit, hex);
  return question === 'action' ? action(state, unit, hex) : [whyNot(state, unit.id, unit.hex) ?? []].flat();
}

/** The units that the decision has in hand. Any unit might react. */
function selectedIn(state: State, side: Side): readonly string[] {
  const own = state.units[side];
  switch (openQuestion(state)) {
    case 'reaction':
      return own.map(({ id }) => id);
    case 'fallback':
      return own.filter(({ flight }) => flight !== null).map(({ id }) => id);
    case 'unloading':
      return own.filter(({ carrier }) => carrier !== null).map(({ id }) => id);
    default:
      return [state.selected[side] ?? own.find(({ id }) => id === state.activation?.unit)?.id ?? []].flat();
  }
}

/** Units act one at a time (6.4), so each that is picked has its own attempts. */
export function attempts(state: State, side: Side, picked: readonly string[], hex: string): Tried[] {
  if (boardOf(state).hex(hex) === NOWHERE) return [offMap('4.8', hex)];
  const each = (commands: readonly PlayerCommand[]): Tried[] => commands.map((command) => plainly(state, command));
  if (openQuestion(state) === 'opponent')
    return each(standingIn(state, enemyOf(side), hex).map(({ id }) => ({ type: 'choose', side, option: id })));
  return (picked.length > 0 ? [...new Set(picked)] : selectedIn(state, side)).flatMap((id) => {
    const { hand } = state.cards[side];
    const card = hand.find((held, i) => cardId(side, held, i - hand.indexOf(held)) === id);
    if (card) return each(plays(state, side, card, hex));
    const unit = findUnit(state, id);
    const recruit = state.reserve.find((waiting) => waiting.id === id && waiting.side === side);
    if (recruit && !unit) return each(placings(state, recruit, hex));
    return checkOwn(state, { side, unit: id }, '6.4', () => undefined) ?? (unit ? withUnit(state, unit, hex) : []);
  });
}
