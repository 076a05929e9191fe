// Massacre (A20.4).
import { bar, barred, refusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { type Bar, type Play, type Refusal, step } from '../../types.js';
import { mark, note } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { barsFiring } from '../fire/group.js';
import { markerNow } from '../fire/wear.js';
import { chargersOf } from '../heat-of-battle/charge.js';
import { noSuchUnit } from '../modifiers.js';
import { eliminate } from '../morale/casualties.js';
import { handsOf, nationOf } from '../personnel.js';
import { settle } from '../settle.js';
import { defenderOf, markedWith, ownUnit, unitsOf } from '../units.js';
import { noteMassacre } from './quarter.js';

const unarmedWith = (state: State, { side, location }: Unit): Unit[] =>
  markedWith(state, enemyOf(side), 'unarmed').filter(
    (enemy) => enemy.location === location && !enemy.concealed && !enemy.offboard && !enemy.melee,
  );

const handsTaken = ({ manned = 0, fired }: Unit): number => manned + (fired ? 1 : 0);

function barsKiller(state: State, unit: Unit): Bar | undefined {
  const unfit = barsFiring(state, unit);
  // Even an outnumbered Guard may turn on his prisoners.
  if (unfit && unfit.rule !== 'A20.52') return unfit;
  if (!unit.berserk && !nationOf(state, unit).massacres) {
    return bar('no-massacre', 'A20.4', 'is neither berserk nor of a nation that commits Massacres');
  }
  const isFree = handsTaken(unit) < handsOf(state, unit);
  return isFree ? undefined : bar('no-hands', 'A20.4', 'could use no further weapon in this phase');
}

export function barsMassacre(state: State, { side, unit: name, target }: CommandOf<'massacre'>): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A20.4', name);
  const barring = barsKiller(state, unit);
  if (barring) return barred(barring, name, { units: [unit.id] });
  if (unarmedWith(state, unit).some(({ id }) => id === target)) return undefined;
  return refusal('no-such-target', 'A20.4', `${target} is not an unarmed enemy, outside Melee, in ${unit.location}`);
}

export const massacreOptions = (state: State, side: Side): CommandOf<'massacre'>[] =>
  markedWith(state, enemyOf(side), 'unarmed').length === 0
    ? []
    : unitsOf(state, side)
        .flatMap((unit) =>
          unarmedWith(state, unit).map(({ id }) => ({ type: 'massacre', side, unit: unit.id, target: id }) as const),
        )
        .filter((command) => !barsMassacre(state, command));

function kill(play: Play, victim: Unit): void {
  eliminate(play, victim, 'A20.4');
  noteMassacre(play, victim.side);
}

/** It counts as the use of a SW. */
export function massacre(play: Play, { side, unit: name, target }: CommandOf<'massacre'>): void {
  const [named, victim] = [ownUnit(play.state, side, name), ownUnit(play.state, enemyOf(side), target)];
  if (!named || !victim) return;
  const unit = unhide(play, named, 'A12.141');
  const manned = (unit.manned ?? 0) + 1;
  note(play, unit, { manned });
  if (manned >= handsOf(play.state, unit)) mark(play, unit, 'A7.35', { fired: markerNow(play.state) });
  kill(play, victim);
  play.later(...riskConcealment([unit], 'near', 'A12.141'), settle());
}

/** As their fire phase opens, the berserk kill the prisoners in their Location, whoever guards them, and are calmed. */
export const berserkMassacre = step('berserk-massacre', {}, (play) => {
  const { state } = play;
  const side = state.phase === 'defensive-fire' ? defenderOf(state) : state.attacker;
  const victimsOf = (now: State, unit: Unit): Unit[] =>
    unarmedWith(now, unit).filter(({ guard }) => guard !== undefined);
  const killers = chargersOf(state, side).filter((unit) => victimsOf(state, unit).length > 0);
  for (const unit of killers) {
    for (const victim of victimsOf(play.state, unit)) kill(play, victim);
    mark(play, unit, 'A20.4', { berserk: undefined });
  }
  if (killers.length > 0) play.later(settle());
});
