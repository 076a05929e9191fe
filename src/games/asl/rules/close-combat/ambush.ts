// Ambush (A11.4).
import { flag } from '../../../../core/codec.js';
import { isBuilding } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side, SIDES } from '../../terms.js';
import { type Modifier, type RollingPlay, step } from '../../types.js';
import { reveal } from '../concealment/covering.js';
import { rollDie } from '../dice.js';
import { drm, totalOf } from '../modifiers.js';
import { canLead, leadershipOf } from '../morale/levels.js';
import { isGoodOrder, isLax, isStealthy } from '../personnel.js';
import { defenderOf, placeAt } from '../units.js';
import { atLiberty, fightersOf, fightOf, record } from './fight.js';

const AMBUSH_MARGIN = 3;

/** A scenario that opens in this phase cannot say who advanced, so there it is whoever has not otherwise got in. */
export function hasAdvanced(state: State, unit: Unit): boolean {
  const { start, movesFirst } = state.scenario;
  const isOpening =
    start?.phase === 'close-combat' &&
    state.turn === (start.turn ?? 1) &&
    state.attacker === (start.attacker ?? movesFirst);
  return unit.side === state.attacker && (unit.advanced ?? (isOpening && !unit.melee && !unit.moved));
}

const forceOf = (state: State, side: Side): Unit[] => atLiberty(fightersOf(state, side));

function mayAmbush(state: State): boolean {
  const units = SIDES.flatMap((side) => forceOf(state, side));
  const advancing = units.filter((unit) => hasAdvanced(state, unit));
  if (advancing.length === 0 || units.some(({ melee }) => melee)) return false;
  const { terrain } = placeAt(state, fightOf(state).location);
  return (
    terrain.some((each) => each === 'woods' || isBuilding(each)) ||
    [...advancing, ...fightersOf(state, defenderOf(state))].some(({ concealed }) => concealed)
  );
}

/** The best leader's DRM, good or bad, unless he is alone or anyone is berserk. */
function leadershipIn(state: State, force: readonly Unit[]): number {
  const leaders = force.filter((unit) => isGoodOrder(unit) && canLead(state, unit));
  if (leaders.length === 0 || force.length === 1 || force.some(({ berserk }) => berserk)) return 0;
  return Math.min(...leaders.map((leader) => Math.max(...force.map((unit) => leadershipOf(state, leader, unit)))));
}

/** Each cause counts once, if it holds for any unit of the force. */
function ambushDrm(state: State, side: Side): Modifier[] {
  const force = forceOf(state, side);
  return [
    ...drm(force.some(({ mounted }) => mounted !== undefined) && 2, 'A11.4', 'Cavalry'),
    ...drm(force.some(({ cx }) => cx) && 1, 'A4.51', 'CX'),
    ...drm(force.some((unit) => isLax(state, unit)) && 1, 'A11.18', 'Lax'),
    ...drm(force.some(({ broken }) => broken) && 1, 'A11.4', 'broken'),
    ...drm(force.some(({ pinned }) => pinned) && 1, 'A11.4', 'pinned'),
    ...drm(force.some(({ berserk }) => berserk) && 1, 'A11.4', 'berserk'),
    ...drm(force.some((unit) => isStealthy(state, unit)) && -1, 'A11.17', 'Stealthy'),
    ...drm(force.some(({ concealed }) => concealed) && -2, 'A11.4', 'concealed'),
    ...drm(leadershipIn(state, force), 'A11.4', 'leadership'),
  ];
}

function rollFor(play: RollingPlay, side: Side): number {
  const modifiers = ambushDrm(play.state, side);
  const die = rollDie(play, 'A11.4', `the Ambush dr of the ${side} side`);
  const total = totalOf(modifiers);
  play.emit({ type: 'ambush-rolled', rule: 'A11.4', side, die, modifiers, drm: total, final: die + total });
  return die + total;
}

/** `sprung` if a hidden unit has just appeared here, which allows an Ambush in any case. */
export const ambush = step('ambush', { sprung: flag }, (play, { sprung }) => {
  const { state } = play;
  if (SIDES.some((side) => forceOf(state, side).length === 0) || !(sprung || mayAmbush(state))) return;
  const [attacking, defending] = [rollFor(play, state.attacker), rollFor(play, defenderOf(state))];
  if (Math.abs(attacking - defending) < AMBUSH_MARGIN) return;
  const ambusher = attacking < defending ? state.attacker : defenderOf(state);
  record(play, { ambusher });
  play.emit({ type: 'ambushed', rule: 'A11.4', location: fightOf(state).location, by: ambusher });
  for (const unit of fightersOf(state, enemyOf(ambusher))) reveal(play, unit, 'A11.4');
});
