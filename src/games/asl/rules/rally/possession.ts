// Who may take up a weapon, and who may hand one over (A4.431, A4.44).
import { bar, barred } from '../../../../core/citation.js';
import { inOrderOf, joined } from '../../../../core/lists.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit, Weapon } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { barsSaddling, looseAt } from '../cavalry/horses.js';
import { type Horse } from '../cavalry/terms.js';
import { changed, current, inPrivate, note } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { noSuchUnit } from '../modifiers.js';
import { isArmed, isGoodOrder, isSmc } from '../personnel.js';
import { settle } from '../settle.js';
import {
  bearersOf,
  markedWith,
  ownUnit,
  ownWeapon,
  placeAt,
  placeOf,
  refOf,
  rosterOf,
  unconcealedAt,
  unitsAt,
  unitsWith,
} from '../units.js';

export const OFFBOARD = bar('offboard', 'A2.52', 'is offboard, where it can do nothing but Deploy');

function barsHandling(unit: Unit, rule: 'A4.431' | 'A4.44'): Bar | undefined {
  if (!isGoodOrder(unit)) return bar('not-good-order', rule, 'is not in Good Order');
  return unit.pinned && bar('pinned', rule, 'is pinned');
}

/** What stops a unit from Recovering anything where it stands. It reads nothing that a "?" covers but being a Dummy. */
export function barsRecoverer(state: State, unit: Unit): Bar | undefined {
  if (unit.offboard) return OFFBOARD;
  if (unit.ti) return bar('immobilised', 'A4.8', 'is TI');
  if (unit.mounted !== undefined) return bar('mounted', 'A13.33', 'cannot Recover anything from horseback');
  if (unit.exposed && state.exposure?.bypass) return bar('in-bypass', 'A4.44', 'cannot Recover a weapon in Bypass');
  if (unconcealedAt(state, enemyOf(unit.side), unit.location).some(isArmed)) {
    return bar('enemy-present', 'A4.44', 'shares its Location with an armed Known enemy unit');
  }
  return barsHandling(unit, 'A4.44');
}

export const lyingAt = (state: State, location: string): Weapon[] =>
  state.weapons.filter((lying) => lying.location === location).map(({ weapon }) => weapon);

/**
 * The weapons that nobody possesses in a unit's Location and, for a SMC, those of his broken friends. The
 * enemy's loose horses are captured in the same way (A13.7).
 */
export function withinReach(state: State, unit: Unit): (Weapon | Horse)[] {
  const horses = looseAt(state, unit.location).filter(({ side }) => side !== unit.side);
  const friends = isSmc(state, unit) ? unitsAt(state, unit.side, unit.location) : [];
  const held = joined(friends.map(({ broken, weapons }) => (broken ? weapons : [])));
  return joined<Weapon | Horse>([lyingAt(state, unit.location), held, horses]);
}

/** For any phase. What the attempt costs, in MF or as the unit's one action, is for the caller to check. */
export function barsRecovery(state: State, { side, unit: name, weapon }: CommandOf<'recover'>): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A4.44', name);
  const isWithinReach = withinReach(state, unit).some(({ id }) => id === weapon);
  const isSought = state.phase === 'movement' && unit.sought?.includes(weapon);
  const found =
    barsRecoverer(state, unit) ??
    (isWithinReach ? undefined : bar('out-of-reach', 'A4.44', 'has no such weapon to Recover in its Location')) ??
    (isSought ? bar('already-tried', 'A4.44', `has already tried to Recover ${weapon} in this phase`) : undefined);
  return found && barred(found, name, { units: [name] });
}

const brokenBearers = unitsWith('broken', ({ weapons }) => weapons.length > 0);

/** The units that stand where there may be something to Recover, in their side's order. */
function unitsNearWeapons(state: State, side: Side): readonly Unit[] {
  const roster = rosterOf(state, side);
  const near: Unit[] = [];
  const add = (stack: readonly Unit[]): void => {
    for (const unit of stack) if (!near.includes(unit)) near.push(unit);
  };
  for (const { location } of state.weapons) add(roster.at(placeAt(state, location)));
  for (const { location } of state.horses) add(roster.at(placeAt(state, location)));
  for (const unit of brokenBearers(state, side)) {
    // It takes someone else to pick up a broken unit's weapon.
    const stack = roster.at(placeOf(state, unit));
    if (stack.length > 1) add(stack);
  }
  return near.length > 1 ? inOrderOf(roster.units, near) : near;
}

export function recoveryOptions(state: State, side: Side): CommandOf<'recover'>[] {
  const commands: CommandOf<'recover'>[] = [];
  for (const unit of unitsNearWeapons(state, side)) {
    if (barsRecoverer(state, unit)) continue;
    for (const { id } of withinReach(state, unit)) {
      const command = { type: 'recover', side, unit: unit.id, weapon: id } as const;
      if (!barsRecovery(state, command)) commands.push(command);
    }
  }
  return commands;
}

/** In MF. Only a SMC can reach a weapon that a friend still holds, and he pays nothing. */
export const recoveryCost = (state: State, { side, weapon }: CommandOf<'recover'>): number =>
  ownWeapon(state, side, weapon) ? 0 : 1;

/** The two halves of a squad that has just Deployed, which share out its weapons freely (A1.31). */
export const areTwins = (one: Unit, other: Unit): boolean =>
  one.action?.squad !== undefined && one.action.squad === other.action?.squad;

export const areStacked = (one: Unit, other: Unit): boolean =>
  one.location === other.location && one.offboard === other.offboard;

/** A weapon changes hands once in a phase, since a second Transfer could do nothing that the first could not. */
export function barsTransfer(state: State, { side, weapon, to }: CommandOf<'transfer'>): Refusal | undefined {
  const held = ownWeapon(state, side, weapon);
  const taker = ownUnit(state, side, to);
  if (!held || !taker) return noSuchUnit('A4.431', held ? to : weapon);
  const giver = held.unit;
  const about = { units: [giver.id, taker.id] };
  if (giver === taker || !areStacked(giver, taker)) {
    return barred(bar('not-stacked', 'A4.431', 'can go only to another unit in its Location'), weapon, about);
  }
  for (const unit of areTwins(giver, taker) ? [] : [giver, taker]) {
    const found = unit.offboard ? OFFBOARD : barsHandling(unit, 'A4.431');
    if (found) return barred(found, unit.id, about);
  }
  const burden = taker.mounted === undefined ? undefined : barsSaddling(state, taker, [...taker.weapons, held.weapon]);
  if (burden) return barred(burden, taker.id, about);
  if (held.weapon.handed !== state.phase) return undefined;
  return barred(bar('changed-hands', 'A4.44', 'has already changed hands in this phase'), weapon, about);
}

export function transferOptions(state: State, side: Side): CommandOf<'transfer'>[] {
  const transfers: CommandOf<'transfer'>[] = [];
  for (const giver of bearersOf(state, side)) {
    const takers = giver.offboard ? markedWith(state, side, 'offboard') : unitsAt(state, side, giver.location);
    if (takers.length === 1 && takers[0] === giver) continue;
    for (const { id } of giver.weapons) {
      for (const taker of takers)
        if (taker !== giver) transfers.push({ type: 'transfer', side, weapon: id, to: taker.id });
    }
  }
  return transfers.filter((command) => !barsTransfer(state, command));
}

/** Takes a weapon from the ground or from a friend, and gives it to a unit. The caller's event tells it. */
export function possess(play: Play, taker: Unit, weapon: Weapon): void {
  const giver = ownWeapon(play.state, taker.side, weapon.id)?.unit;
  if (giver) note(play, giver, { weapons: giver.weapons.filter(({ id }) => id !== weapon.id) });
  else play.set({ weapons: play.state.weapons.filter((lying) => lying.weapon.id !== weapon.id) });
  note(play, taker, { weapons: [...current(play, taker).weapons, changed(weapon, { handed: play.state.phase })] });
}

/** The answer to a `transfer` command. It queues the loss of concealment and `settle`. */
export function transfer(play: Play, { side, weapon, to }: CommandOf<'transfer'>): void {
  const [held, named] = [ownWeapon(play.state, side, weapon), ownUnit(play.state, side, to)];
  if (!held || !named) return;
  const [giver, taker] = [unhide(play, held.unit, 'A12.141'), unhide(play, named, 'A12.141')];
  possess(play, taker, held.weapon);
  play.emit({
    type: 'transferred',
    rule: 'A4.431',
    weapon,
    from: refOf(giver),
    to: refOf(taker),
    ...(giver.concealed && inPrivate(taker)),
  });
  play.later(...riskConcealment([giver, taker], 'near', 'A12.141'), settle());
}
