// What a unit may do in a fire phase instead of firing (A7.25, A9.73, A9.8).
import { bar, barred } from '../../../../core/citation.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import { distance } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { destroyWeapon, mark, markWeapon, noteWeapon } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { hasXNumber } from '../flame/stores.js';
import { noSuchUnit } from '../modifiers.js';
import { handsOf, hasFired, isSmc, weaponTypeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { ownUnit, ownWeapon, placeOf, unitsOf } from '../units.js';
import { type Candidate, candidatesOf } from './candidates.js';
import { barsFiring, canMan, handsSpent } from './group.js';
import { man, markerNow } from './wear.js';

const barsHolding = (state: State, unit: Unit): Bar | undefined =>
  state.phase !== 'prep-fire' || hasFired(unit)
    ? bar('too-late', 'A7.25', 'must be marked for Opportunity Fire in the Prep Fire Phase, before it fires')
    : barsFiring(state, unit);

export function barsOpportunity(
  state: State,
  { side, unit: name }: CommandOf<'opportunity-fire'>,
): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A7.25', name);
  const barring = barsHolding(state, unit);
  return barring && barred(barring, name, { units: [unit.id] });
}

export function holdFire(play: Play, { side, unit: name }: CommandOf<'opportunity-fire'>): void {
  const found = ownUnit(play.state, side, name);
  if (!found) return;
  const unit = unhide(play, found, 'A7.25');
  mark(play, unit, 'A7.25', { opportunity: true, cx: undefined });
  if (unit.concealed) play.later(...riskConcealment([unit], 'near', 'A7.25'));
  play.later(settle());
}

type Handling = CommandOf<'handle-weapon'>;

const ruleOf = (action: Handling['action']): 'A9.73' | 'A9.8' =>
  action === 'disable' || action === 'destroy' ? 'A9.73' : 'A9.8';

/** A weapon marked First Fire is still of use against an enemy in an adjacent hex (A8.4). */
function hasFinalFire(state: State, unit: Unit, weapon: Weapon): boolean {
  if (weapon.fired !== 'first' || isSmc(state, unit) || handsSpent(unit) >= handsOf(state, unit)) return false;
  return unitsOf(state, enemyOf(unit.side)).some(
    (enemy) => !enemy.hidden && distance(placeOf(state, unit), placeOf(state, enemy)) <= 1,
  );
}

const cannot = (action: Handling['action'], reason: string): Bar => bar('cannot-handle', ruleOf(action), reason);

function barsAction(state: State, unit: Unit, weapon: Weapon, action: Handling['action']): Bar | undefined {
  if (state.phase === 'advancing-fire')
    return cannot(action, 'can be worked on only in the Prep Fire and Defensive Fire Phases');
  const isFree = canMan(state, unit, weapon) || (ruleOf(action) === 'A9.73' && hasFinalFire(state, unit, weapon));
  if (!isFree) return cannot(action, 'is past use in this phase, or has nobody free to work on it');
  if (unit.mounted !== undefined) return bar('mounted', 'A13.33', 'cannot be worked on from horseback');
  if (action === 'destroy') return undefined;
  if (action === 'disable' && hasXNumber(state, weapon))
    return cannot(action, 'cannot malfunction, and can only be destroyed');
  if (action === 'disable') return weapon.malfunctioned && cannot(action, 'has malfunctioned already');
  if (weapon.used) return cannot(action, 'has fired in this Player Turn');
  if (action === 'assemble') return weapon.dismantled ? undefined : cannot(action, 'is not dismantled');
  return weapon.dismantled || !weaponTypeOf(state, weapon).dismantles
    ? cannot(action, 'cannot be dismantled')
    : undefined;
}

export function barsHandling(state: State, { side, weapon: id, action }: Handling): Refusal | undefined {
  const held = ownWeapon(state, side, id);
  if (!held) return noSuchUnit(ruleOf(action), id);
  const { unit, weapon } = held;
  const unfit = barsFiring(state, unit);
  const barring = barsAction(state, unit, weapon, action);
  return unfit ? barred(unfit, unit.id, { units: [unit.id] }) : barring && barred(barring, id, { units: [unit.id] });
}

/** It counts as the use of that weapon, and of all its rate of fire. */
export function handle(play: Play, { side, weapon: id, action }: Handling): void {
  const held = ownWeapon(play.state, side, id);
  if (!held) return;
  const unit = unhide(play, held.unit, 'A12.141');
  man(play, unit, held.weapon, held.weapon.fired === 'first');
  noteWeapon(play, id, { fired: markerNow(play.state) });
  if (action === 'destroy') destroyWeapon(play, id, 'A9.73');
  else if (action === 'disable') markWeapon(play, id, 'A9.73', { malfunctioned: true });
  else markWeapon(play, id, 'A9.8', { dismantled: action === 'dismantle' ? true : undefined });
  play.later(...riskConcealment([unit], 'near', 'A12.141'), settle());
}

const ACTIONS = ['dismantle', 'assemble', 'disable', 'destroy'] as const;

function listActions(state: State, unit: Unit, commands: PlayerCommand[]): void {
  if (barsFiring(state, unit)) return;
  for (const weapon of unit.weapons) {
    for (const action of ACTIONS) {
      if (!barsAction(state, unit, weapon, action))
        commands.push({ type: 'handle-weapon', side: unit.side, weapon: weapon.id, action });
    }
  }
}

/** Adds Opportunity Fire and the handling of weapons to a list of commands. */
export function listHandling(state: State, side: Side, commands: PlayerCommand[]): void {
  if (state.phase === 'advancing-fire') return;
  const candidates = candidatesOf(state, side);
  for (let i = 0; i < candidates.length; i++) {
    const candidate = candidates[i] as Candidate;
    const { unit, choices } = candidate;
    if ((candidate.mayHold ??= !barsHolding(state, unit)))
      commands.push({ type: 'opportunity-fire', side, unit: unit.id });
    if (choices.length > 1) listActions(state, unit, commands);
  }
}
