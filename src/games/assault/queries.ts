// What a UI draws. None of these uses anything that a player may not know.
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { isBar, malformed, refusal } from '../../core/citation.js';
import { quote } from '../../core/codec.js';
import { stateTest } from '../../core/is-state.js';
import type { Corner } from '../../hex/facing.js';
import { NOWHERE } from '../../hex/grid.js';
import { cheapest } from '../../hex/search.js';
import { offMap } from '../../systems/pieces.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import { boardOf } from './theatre.js';
import { barsAction, newActivation } from './rules/actions.js';
import { blockingRule, hindranceDice } from './rules/fire/sight.js';
import { firePolicy } from './rules/fire/targets.js';
import { moverOf } from './rules/movement/moving.js';
import { type Mover, MOVING, stanceOf, stepped } from './rules/movement/stance.js';
import { terrainCost } from './rules/movement/terrain.js';
import { manoeuvresFrom, mayEnd } from './rules/movement/ways.js';
import { findUnit, refuse } from './rules/units.js';
import type { State } from './state.js';
import type { Action } from './terms.js';
import type { Bar, Refusal } from './types.js';

const isState = stateTest('assault');

/** The unit's move as it stands, or as it would begin; or why it has none. */
function moveFor(state: State, id: string, chosen: Action | undefined): Mover | Refusal {
  if (!isState(state) || (chosen !== undefined && !MOVING.includes(chosen)))
    return malformed(`Expected a state of assault and, if anything, one of ${MOVING.join(', ')}`);
  const unit = findUnit(state, id);
  if (!unit) return refusal('no-such-unit', '9.0', `There is no unit ${quote(id)} on the map`);
  if (state.outcome) return refusal('game-over', state.outcome.rule, 'The game is over');
  const mover = moverOf(state);
  if (mover?.unit === unit && !mover.activation.over && !unit.morale && MOVING.includes(mover.activation.action))
    return mover;
  if (state.go?.side !== unit.side || state.activation)
    return refusal('wrong-time', '6.4', `${unit.name} can move only in its own side's go`, { units: [id] });
  const action = chosen ?? 'normal';
  return refuse(unit, barsAction(state, unit, action)) ?? { state, unit, activation: newActivation(unit, action) };
}

/** A hex where a unit could end its move, with the cheapest way there. */
export interface Reached {
  readonly hex: string;
  readonly cost: number;
  readonly path: readonly string[];
  /** The corner that it faces on arriving. */
  readonly facing: Corner;
  /** The steps and turns that take it there, once it is activated. */
  readonly commands: readonly PlayerCommand[];
}

/** Every hex where a unit could end its move, by the cheapest way. The action is the one in progress, or else `normal`. */
export function reach(state: State, unit: string, action?: Action): readonly Reached[] {
  const mover = moveFor(state, unit, action);
  if ('code' in mover) return [];
  const found = new Map<string, Reached>();
  const inReverse = new Set<string>();
  for (const { stance, picks } of manoeuvresFrom(mover, stanceOf(mover))) {
    const hex = boardOf(state).label(stance.hex);
    const cost = stance.spent - mover.activation.spent;
    // Reversing halves the allowance (9.10), so a way forward is better at the same cost.
    const isBetter = !found.has(hex) || (inReverse.has(hex) && !stance.reversed && found.get(hex)?.cost === cost);
    if (hex === mover.unit.hex || !isBetter || !mayEnd(mover, stance)) continue;
    if (stance.reversed) inReverse.add(hex);
    else inReverse.delete(hex);
    const path = picks.flatMap((pick) => (pick.type === 'move' ? pick.path : []));
    found.set(hex, { hex, cost, path, facing: stance.facing, commands: picks });
  }
  return [...found.values()];
}

/** Why a unit cannot end its move in a hex; `undefined` if it can. */
export function whyNot(state: State, unit: string, hex: string, action?: Action): Refusal | undefined {
  const mover = moveFor(state, unit, action);
  if ('code' in mover) return mover;
  const board = boardOf(state);
  const goal = board.hex(hex);
  if (goal === NOWHERE) return offMap('4.8', hex);
  if (hex === mover.unit.hex || reach(state, unit, action).some((each) => each.hex === hex)) return undefined;
  // From wherever the unit gets nearest, the next step on the cheapest way tells what stands in it.
  const away = cheapest(board, [goal], (from, _way, to) => {
    const cost = terrainCost(state, mover.unit, to, from);
    return typeof cost === 'number' ? cost : board.size;
  });
  const stances = [...manoeuvresFrom(mover, stanceOf(mover))].map(({ stance }) => stance);
  if (stances.some((stance) => stance.hex === goal))
    return refusal('overstacked', '9.0', `${mover.unit.name} cannot end its move in the hex of a friend`, {
      units: [unit],
      hexes: [hex],
    });
  const bars = stances
    .filter(({ end }) => end === null)
    .sort((one, other) => away.cost(one.hex) - away.cost(other.hex))
    .map((stance) => stepped(mover, stance, away.trail(stance.hex)[1] ?? goal))
    .filter((result): result is Bar => isBar(result));
  return refuse(
    mover.unit,
    bars.find(({ code }) => code !== 'not-ahead') ??
      bars[0] ?? { code: 'out-of-points', rule: '9.1', reason: 'cannot get that far' },
    [hex],
  );
}

/** What lies between two hexes: whether it blocks the line, and the dice that it gives the target. */
export interface LineOfSight {
  /** The hex that stops the line, and the rule by which it does. It is the far end if a house rule names no hex. */
  readonly blocked: { readonly rule: RuleId; readonly hex: string } | null;
  /** The hexes that hinder it, and the defence dice that each gives. */
  readonly hindrances: readonly { readonly hex: string; readonly dice: string }[];
  /** The hexes between the two ends, in order; two at a time along a hexspine. */
  readonly crossed: readonly (readonly string[])[];
}

/** The line of sight between two hexes. It is refused if either is not on the map. */
export function sight(state: State, from: string, to: string): Either<Refusal, LineOfSight> {
  if (!isState(state)) {
    return left(malformed('Malformed state: expected a state of assault, from setup, apply, load or imagine'));
  }
  const board = boardOf(state);
  const [start, end] = [board.hex(from), board.hex(to)];
  if (start === NOWHERE || end === NOWHERE) return left(offMap('4.8', start === NOWHERE ? from : to));
  const { blocked, blocker = end, hindering, crossed } = firePolicy(state, 'direct').sight(start, end);
  return right({
    blocked: blocked ? { rule: blockingRule(state, blocker, start, end), hex: board.label(blocker) } : null,
    hindrances: hindering.map((hex) => ({ hex: board.label(hex), dice: hindranceDice(state, hex, start, end) })),
    crossed: crossed.map((hexes) => hexes.filter((hex) => hex !== NOWHERE).map(board.label)),
  });
}
