// Taking the losses of the attacks that have been rolled (A11.11, A11.13).
import type { Task } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side, SIDES } from '../../terms.js';
import { type Play, type RollingPlay, step } from '../../types.js';
import { destroyWeapon, dropWeapon } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { rollDie } from '../dice.js';
import { eliminate, reduce } from '../morale/casualties.js';
import { isSmc, isSquad } from '../personnel.js';
import { rearm } from '../prisoners/rearming.js';
import { salvageFrom } from '../rally/recovery.js';
import { replaceGuards } from '../rout/prisoners.js';
import { settle } from '../settle.js';
import { findUnit, findUnits } from '../units.js';
import { isTaken, takeCaptives } from './captures.js';
import {
  atLiberty,
  companyOf,
  fightOf,
  isCalled,
  isSequential,
  record,
  recordAttack,
  stopWithdrawing,
} from './fight.js';
import type { Attack, Fate } from './terms.js';

const isKill = ({ effect }: Fate): boolean => effect === 'eliminated' || effect === 'partial-kill';

/** Whether an attack already rolled has eliminated or captured a unit, though the loss has not been taken yet. */
export function isDoomed(state: State, unit: Unit): boolean {
  const fate = fightOf(state)
    .attacks.flatMap(({ fates = [] }) => fates)
    .find((each) => isCalled(unit, each.unit));
  return fate !== undefined && (fate.effect !== 'partial-kill' || !(isSquad(state, unit) || isSmc(state, unit)));
}

/** A coloured 1 puts the weapons of the dead at risk (A11.13). */
function riskWeapons(play: RollingPlay, { dice, kill = 0 }: Attack, { weapons }: Unit): void {
  if (dice?.[0] !== 1) return;
  for (const { id } of weapons) {
    if (!play.state.weapons.some(({ weapon }) => weapon.id === id)) continue;
    const die = rollDie(play, 'A11.13', id);
    play.emit({ type: 'weapon-rolled', rule: 'A11.13', weapon: id, die, kill });
    if (die <= kill) destroyWeapon(play, id, 'A11.13');
  }
}

/** A unit that is harmed does not get away (A11.2). */
function harm(play: RollingPlay, attack: Attack, unit: Unit, { effect }: Fate): Task[] {
  stopWithdrawing(play, unit);
  if (effect === 'eliminated') eliminate(play, unit, 'A11.11');
  else reduce(play, unit, 'A11.11');
  if (findUnit(play.state, unit.id)) return [];
  riskWeapons(play, attack, unit);
  return unit.weapons.length > 0 ? [salvageFrom(unit)] : [];
}

/** Inflicts the kills that are owed, by everyone or by `only` one unit. It returns the chances to save their weapons (A4.44). */
export function inflict(play: RollingPlay, only?: Unit): Task[] {
  const isDue = (fate: Fate): boolean => isKill(fate) && (!only || isCalled(only, fate.unit));
  return fightOf(play.state).attacks.flatMap((attack, index) => {
    const { fates } = attack;
    if (!fates?.some(isDue)) return [];
    recordAttack(play, index, { fates: fates.filter((fate) => !isDue(fate)) });
    return fates
      .filter(isDue)
      .flatMap((fate) => findUnits(play.state, [fate.unit]).flatMap((unit) => harm(play, attack, unit, fate)));
  });
}

const isStanding = (state: State, side: Side): boolean =>
  atLiberty(companyOf(state, side)).some((unit) => !isTaken(state, unit));

/** When both sides fall together, their prisoners take up arms, and every SW lies where it fell (A20.221). */
function freeAll(play: Play): void {
  const { location } = fightOf(play.state);
  for (const unit of SIDES.flatMap((side) => play.state.units[side])) {
    if (unit.location !== location || unit.offboard) continue;
    for (const { id } of unit.weapons) dropWeapon(play, id, 'A20.221');
    if (unit.guard !== undefined) rearm(play, unit, 'A20.221');
  }
}

export const sufferLosses = step('suffer-losses', {}, (play) => {
  const isMutual =
    !isSequential(play.state) && SIDES.every((side) => atLiberty(companyOf(play.state, side)).length > 0);
  const salvages = inflict(play);
  record(play, { attacks: fightOf(play.state).attacks.map((attack) => ({ ...attack, suffered: true })) });
  if (isMutual && !SIDES.some((side) => isStanding(play.state, side))) freeAll(play);
  replaceGuards(play);
  play.later(takeCaptives(), exposeAmbushers(), settle(), ...salvages);
});

/** An ambusher stays concealed only if his attack leaves none of its targets at large (A11.4). */
const exposeAmbushers = step('expose-ambushers', {}, (play) => {
  const { attacks, ambusher } = fightOf(play.state);
  for (const { side, attackers, defenders } of attacks) {
    const isAtLarge = (unit: Unit): boolean => unit.side === enemyOf(side) && unit.guard === undefined;
    if (side !== ambusher || !findUnits(play.state, defenders).some(isAtLarge)) continue;
    for (const unit of findUnits(play.state, attackers)) reveal(play, unit, 'A11.4');
  }
});
