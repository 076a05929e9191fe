// 13.3: falling back, and the Political Commissar's way of stopping it.
import { bar, refusal } from '../../../../core/citation.js';
import { nullable } from '../../../../core/codec.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { shortOfPoints } from '../../../../systems/movement/movement.js';
import { manoeuvres } from '../../../../systems/movement/stances.js';
import { offMap } from '../../../../systems/pieces.js';
import type { RuleId } from '../../citations.js';
import { boardOf, cardOf } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Id, Morale } from '../../terms.js';
import { ask, type Bar, type Play, step } from '../../types.js';
import { askToChoose } from '../choice.js';
import { eliminate, wound } from '../elimination.js';
import { alter, altered, findUnit, has, hexOf, isInfantry, mark, rangeBetween, refuse } from '../units.js';
import { unitsWhere } from '../whereabouts.js';
import { limitBroken } from './limits.js';
import { enter } from './moving.js';
import { isDifficult, terrainCost } from './terrain.js';

const NOT_AWAY: Bar = bar('not-away', '13.3', 'must fall back to a neighbouring hex that is further from every enemy');
const ONTO_FRIEND: Bar = bar('overstacked', '9.0', "would come to rest in a friend's hex, and has another way");
const TOO_LATE: Bar = bar('difficult-terrain', '9.5', 'can fall back into difficult terrain only from where it starts');

export const isNearCommissar = (state: State, unit: Unit, range: number): boolean =>
  isInfantry(state, unit) &&
  state.units[unit.side].some(
    (other) => has(state, other, 'political-commissar') && rangeBetween(state, unit, other) <= range,
  );

/** That of a fast action. */
const allowanceOf = (state: State, unit: Unit): number =>
  cardOf(state, unit).movement + (has(state, unit, 'slow') ? 0 : has(state, unit, 'quick') ? 2 : 1);

/** Facing plays no part. */
function costAway(state: State, unit: Unit, to: Hex): number | Bar {
  const board = boardOf(state);
  const from = hexOf(state, unit);
  const isNoFurther = (enemy: Hex): boolean => board.distance(to, enemy) <= board.distance(from, enemy);
  return board.distance(from, to) === 1 && unitsWhere(state, enemyOf(unit.side), isNoFurther).length === 0
    ? terrainCost(state, unit, from, to)
    : NOT_AWAY;
}

/** Difficult terrain takes the whole allowance, as it does in any move (9.5). */
function priceOf(state: State, unit: Unit, to: Hex, spent: number): number | Bar {
  const cost = costAway(state, unit, to);
  if (typeof cost !== 'number') return cost;
  const allowance = allowanceOf(state, unit);
  if (allowance > 0 && isDifficult(state, unit, cost)) return spent === 0 ? allowance : TOO_LATE;
  return shortOfPoints<RuleId>({ cite: { allowance: '13.3' } }, { allowance, spent }, cost) ?? cost;
}

/** Each hex that it can pay for, and what it will then have spent. */
function affordable(state: State, unit: Unit, spent: number): (readonly [Hex, number])[] {
  const steps: (readonly [Hex, number])[] = [];
  for (const to of boardOf(state).neighbours(hexOf(state, unit))) {
    const price = priceOf(state, unit, to, spent);
    if (typeof price === 'number') steps.push([to, spent + price]);
  }
  return steps;
}

/** Whether some way on from this step runs out in a hex that has room for the unit. */
function canEndAlone(state: State, unit: Unit, [hex, spent]: readonly [Hex, number]): boolean {
  const { label } = boardOf(state);
  const next = (at: { hex: Hex; spent: number }): (readonly [Hex, typeof at])[] =>
    affordable(state, altered(unit, { hex: label(at.hex) }), at.spent).map(([to, total]) => [
      to,
      { hex: to, spent: total },
    ]);
  for (const { stance } of manoeuvres({ hex, spent }, next, (at) => `${at.hex} ${at.spent}`))
    if (!limitBroken(state, unit, label(stance.hex), false) && next(stance).length === 0) return true;
  return false;
}

/** It may not end in a friend's hex if any way avoids that (9.0). */
function stepsOf(state: State, unit: Unit, spent: number): Hex[] {
  const all = affordable(state, unit, spent);
  const clear = all.length > 1 ? all.filter((next) => canEndAlone(state, unit, next)) : all;
  return (clear.length > 0 ? clear : all).map(([to]) => to);
}

const runner = (state: State, id: string): Unit | undefined => {
  const unit = findUnit(state, id);
  return unit?.morale === 'fallback' && unit.carrier === null ? unit : undefined;
};

const nextSteps = (state: State, id: string): Hex[] => {
  const unit = runner(state, id);
  return unit && unit.flight !== null && !unit.immobilised ? stepsOf(state, unit, unit.flight) : [];
};

function canRunOn(state: State, id: string): boolean {
  const unit = runner(state, id);
  return (
    unit !== undefined && unit.flight !== null && !unit.immobilised && affordable(state, unit, unit.flight).length > 0
  );
}

/** A unit that is falling back has cover only in the hex where it comes to rest. */
export const isRunning = (state: State, unit: Unit): boolean => unit.flight !== null && canRunOn(state, unit.id);

/** It runs while it can pay. If it cannot start, or no hex leads away while it still has points, it is hurt. */
const endFlight = step('end-flight', { id: Id }, (play, { id }) => {
  const { state } = play;
  const unit = findUnit(state, id);
  if (!unit || unit.flight === null) return;
  alter(play, unit, { flight: null });
  if (!runner(state, id)) return;
  if (unit.immobilised) return eliminate(play, unit, '13.3');
  const hasWay = boardOf(state)
    .neighbours(hexOf(state, unit))
    .some((to) => typeof costAway(state, unit, to) === 'number');
  if (unit.flight === 0 || (unit.flight < allowanceOf(state, unit) && !hasWay)) wound(play, unit, 1, '13.3');
});

const flight: MakeTask<{ id: string }> = ask(
  'fallback',
  { id: Id },
  {
    side: (state, { id }) => findUnit(state, id)?.side ?? 'german',
    rule: '13.3',
    isOpen: (state, { id }) => canRunOn(state, id),
    about: (_, { id }) => ({ units: [id] }),
    options: (state, { id }, side) =>
      nextSteps(state, id).map((hex) => ({ type: 'move', side, unit: id, path: [boardOf(state).label(hex)] })),
    picks: (_, command) =>
      command.type === 'move' ? command.path.map((hex) => ({ ...command, path: [hex] })) : undefined,
    on: {
      move: {
        check(state, { unit: named, path: [label = ''], action }, { id }) {
          const unit = runner(state, id);
          if (!unit || named !== id || action)
            return refusal(
              'not-falling-back',
              '13.3',
              'The unit that is falling back must move first, and takes no action',
              { units: [id] },
            );
          if (boardOf(state).hex(label) === NOWHERE) return offMap('4.8', label);
          const price = priceOf(state, unit, boardOf(state).hex(label), unit.flight ?? 0);
          if (typeof price !== 'number') return refuse(unit, price, [unit.hex, label]);
          return nextSteps(state, id).includes(boardOf(state).hex(label))
            ? undefined
            : refuse(unit, ONTO_FRIEND, [unit.hex, label]);
        },
        answer(play, { path: [to = ''] }, { id }) {
          const unit = runner(play.state, id);
          const cost = unit && priceOf(play.state, unit, boardOf(play.state).hex(to), unit.flight ?? 0);
          if (!unit || typeof cost !== 'number') return;
          alter(play, unit, { flight: (unit.flight ?? 0) + cost });
          enter(play, unit, to, '13.3', cost);
          play.later(flight({ id }));
        },
      },
    },
  },
);

function run(play: Play, unit: Unit): void {
  alter(play, unit, { flight: 0 });
  play.later(flight({ id: unit.id }), endFlight({ id: unit.id }));
}

function standFast(play: Play, unit: Unit, was: Unit['morale']): void {
  mark(play, unit, 'trait-political-commissar', { morale: was ?? 'suppressed' });
  wound(play, unit, 1, 'trait-political-commissar');
}

const Broken = { id: Id, was: nullable(Morale) };

const commissar = askToChoose('commissar', Broken, {
  side: (state, { id }) => findUnit(state, id)?.side ?? 'soviet',
  rule: 'trait-political-commissar',
  about: (_, { id }) => ({ units: [id] }),
  among: (state, { id }) => (runner(state, id) ? ['stand', 'fall-back'] : []),
  answer(play, option, { id, was }) {
    const unit = runner(play.state, id);
    if (unit && option === 'stand') standFast(play, unit, was);
    else if (unit) run(play, unit);
  },
});

export const fallBack = step('fall-back', Broken, (play, { id, was }) => {
  const unit = runner(play.state, id);
  if (!unit) return;
  if (unit.immobilised) eliminate(play, unit, '13.3');
  else if (has(play.state, unit, 'political-commissar')) standFast(play, unit, was);
  else if (isNearCommissar(play.state, unit, 2)) play.later(commissar({ id, was }));
  else run(play, unit);
});
