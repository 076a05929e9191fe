// Detonating a DC that has been Placed or Set (A23.4, A23.7, A23.71).
import { bar, barred, refusal } from '../../../../core/citation.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import { distance } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Id, Ref, type Side } from '../../terms.js';
import { type Bar, type Modifier, type Play, type Refusal, type RollingPlay, step } from '../../types.js';
import { changed, mark, note, sweep } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { coverWithin } from '../cover.js';
import { noteCrossfire } from '../fire/encirclement.js';
import { barsFiring, canMan } from '../fire/group.js';
import { postureOf } from '../fire/shot.js';
import { tellLine } from '../fire/tracing.js';
import { man } from '../fire/wear.js';
import { barsUser, xNumberOf } from '../flame/stores.js';
import { drm, noSuchUnit, specialBan, specialModifiers } from '../modifiers.js';
import { rollCheck } from '../morale/checks.js';
import { checkLeader, leadershipDrm, moraleOf } from '../morale/levels.js';
import { handsOf, hasFired, isDummy, isGoodOrder, isMmc, weaponTypeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { lineBetween, sees } from '../sight.js';
import { beforeSnipers } from '../snipers/activation.js';
import { findUnit, ownUnit, placeAt, placeOf, refOf, unitsAt, unitsOf, unitsWith } from '../units.js';
import { type Blast, explode } from './blast.js';
import { findCharges } from './charges.js';
import type { PlacedCharge, SetCharge } from './terms.js';

type Detonate = CommandOf<'detonate'>;

const SET_FP = 36;
const [NEAREST, FURTHEST] = [2, 6];

export const placedNamed = (state: State, id: string): PlacedCharge | undefined =>
  state.placedCharges.find((charge) => charge.id === id);

export const setNamed = (state: State, id: string): SetCharge | undefined =>
  state.setCharges.find((charge) => charge.id === id);

/** It lies within the Location, so no hexside shields anyone from it (A23.1). */
export function placedBlast(state: State, charge: PlacedCharge): Blast {
  const { id, side, dudOn, modifiers } = charge;
  const to = placeAt(state, charge.location);
  return {
    ...{ weapon: id, side, rule: 'A23.4', to, dudOn, modifiers },
    firepower: weaponTypeOf(state, charge).firepower,
    coverOf: (victim) => coverWithin(state, to, postureOf(state, to, victim)),
    isConcealed: ({ concealedFrom = [] }) => concealedFrom.includes(id),
  };
}

/** Each of the `enemies` in its Location makes it the likelier to be a dud (A23.7). */
export function setBlast(state: State, charge: SetCharge, unit: Unit, enemies: readonly Unit[]): Blast {
  const to = placeAt(state, charge.location);
  return {
    ...{ weapon: charge.id, side: charge.side, rule: 'A23.71', to, firepower: SET_FP },
    dudOn: xNumberOf(state, unit, charge) - enemies.length,
    modifiers: [...drm(-3, 'A23.71', 'Set DC'), ...specialModifiers(state, 'fire', unit, to)],
    coverOf: () => ({ modifiers: [], hexside: 0, isOpen: false }),
  };
}

/** Dud or not, that is the end of it. */
function blow(play: RollingPlay, blast: Blast): void {
  const { weapon, side, to } = blast;
  const effects = explode(play, blast) ?? [];
  const { placedCharges, setCharges } = play.state;
  play.set({
    placedCharges: placedCharges.filter(({ id }) => id !== weapon),
    setCharges: setCharges.filter(({ id }) => id !== weapon),
  });
  play.emit({ type: 'weapon-lost', rule: 'A23.4', weapon, location: to.label });
  noteCrossfire(play, enemyOf(side), [{ to, from: [] }]);
  play.later(...beforeSnipers(play, effects), settle());
}

const blowPlaced = step('blow-placed-dc', { weapon: Id }, (play, { weapon }) => {
  const charge = placedNamed(play.state, weapon);
  if (charge) blow(play, placedBlast(play.state, charge));
});

const placersOf = unitsWith('usedFtOrDc', (unit) => !hasFired(unit));

/** A Placed DC is the SW that its unit uses in the Advancing Fire Phase, and leaves only a squad a hand free (A23.2). */
export const armCharges: MakeTask = step('arm-charges', {}, (play) => {
  for (const unit of placersOf(play.state, play.state.attacker)) {
    note(play, unit, { manned: 1 });
    if (handsOf(play.state, unit) === 1) mark(play, unit, 'A23.2', { fired: 'prep' });
  }
});

/** Those that the ATTACKER has not called for go off as the Advancing Fire Phase ends. */
export const blowCharges: MakeTask = step('blow-charges', {}, (play) => {
  const [next] = play.state.placedCharges;
  if (next) play.later(blowPlaced({ weapon: next.id }), blowCharges());
  else sweep(play, ['concealedFrom']);
});

/** What the end of a Player Turn does. */
export function ripenCharges(play: Play): void {
  sweep(play, ['usedFtOrDc']);
  const { setCharges } = play.state;
  if (setCharges.length > 0) play.set({ setCharges: setCharges.map((each) => changed(each, { fresh: undefined })) });
}

/** The unit that Set it, or a half-squad that has come from that unit since. */
function isSetter(state: State, { by, serial = -1 }: SetCharge, unit: Unit): boolean {
  const [origin, number] = unit.id.split('/');
  return unit.id === by || (origin === by && Number(number) > serial && isMmc(state, unit));
}

function barsDetonator(state: State, charge: SetCharge, unit: Unit): Bar | undefined {
  const no = (code: string, reason: string): Bar => bar(code, 'A23.7', reason);
  const [from, to] = [placeOf(state, unit), placeAt(state, charge.location)];
  const range = distance(from, to);
  if (!isSetter(state, charge, unit)) return no('not-setter', `did not Set ${charge.id}`);
  if (charge.fresh) return no('too-early', `cannot detonate ${charge.id} in the Player Turn in which it was Set`);
  if (unit.mounted !== undefined) return bar('mounted', 'A13.4', 'cannot detonate a DC from the saddle');
  if (!isGoodOrder(unit)) return no('not-good-order', 'is not in Good Order');
  if (range < NEAREST || range > FURTHEST) {
    return no('out-of-range', `must be ${NEAREST} to ${FURTHEST} hexes from ${charge.id}, and is ${range}`);
  }
  if (state.options.freeSight && !sees(state, from, to)) return no('no-line-of-sight', `cannot see ${to.label}`);
  return barsFiring(state, unit) ?? specialBan(state, 'fire', unit, to);
}

export function barsDetonation(state: State, { side, weapon, unit: name }: Detonate): Refusal | undefined {
  if (placedNamed(state, weapon)?.side === side) {
    if (name !== undefined) return refusal('no-detonator', 'A23.4', 'A Placed DC needs no unit to detonate it');
    const isDue = state.phase === 'advancing-fire';
    return isDue ? undefined : refusal('wrong-time', 'A23.4', 'A Placed DC explodes in the Advancing Fire Phase');
  }
  const charge = setNamed(state, weapon);
  if (charge?.side !== side) return noSuchUnit('A23.7', weapon);
  if (name === undefined) return refusal('no-detonator', 'A23.7', `Name the unit that is to detonate ${weapon}`);
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A23.7', name);
  const about = { units: [unit.id], hexes: [charge.location] };
  const unfit = barsDetonator(state, charge, unit);
  if (unfit) return barred(unfit, unit.id, about);
  const busy = bar('no-hands', 'A7.35', 'has nobody free to detonate it');
  const barring = barsUser(unit, 'A7.81') ?? (canMan(state, unit, charge) ? undefined : busy);
  return barring && barred(barring, weapon, about);
}

export function detonationOptions(state: State, side: Side): Detonate[] {
  if (state.placedCharges.length + state.setCharges.length === 0) return [];
  const type = 'detonate';
  const commands: Detonate[] = [
    ...state.placedCharges.map(({ id }): Detonate => ({ type, side, weapon: id })),
    ...state.setCharges.flatMap(({ id }) =>
      unitsOf(state, side).map((unit): Detonate => ({ type, side, weapon: id, unit: unit.id })),
    ),
  ];
  return commands.filter((command) => !barsDetonation(state, command));
}

export const detonatorDrm = (state: State, unit: Unit): Modifier[] =>
  leadershipDrm(state, checkLeader(state, unit), unit, 'A10.21');

const blowSet = step('blow-set-dc', { weapon: Id, unit: Ref }, (play, { weapon, unit: ref }) => {
  const { state } = play;
  const [charge, unit] = [setNamed(state, weapon), findUnit(state, ref)];
  if (!charge || !unit) return;
  const { location, side } = charge;
  const { blocked } = lineBetween(state, placeOf(state, unit), placeAt(state, location));
  tellLine(play, placeOf(state, unit), placeAt(state, location), blocked);
  if (blocked) return;
  if (rollCheck(play, 'task-check', unit, 'A23.7', moraleOf(state, unit), detonatorDrm(state, unit)).margin > 0) return;
  const enemies = unitsAt(state, enemyOf(side), location).filter((enemy) => !isDummy(enemy));
  blow(play, setBlast(state, charge, unit, enemies));
});

/** The attempt on a Set DC is the use of a SW, and costs no concealment (A12.141). */
export function detonate(play: Play, { side, weapon, unit: name }: Detonate): void {
  const [charge, found] = [setNamed(play.state, weapon), ownUnit(play.state, side, name ?? '')];
  if (!charge || !found) return play.later(blowPlaced({ weapon }));
  const unit = unhide(play, found, 'A12.141');
  const { location } = charge;
  findCharges(play, side, [location], 'A23.7');
  play.emit({ type: 'dc-declared', rule: 'A23.7', unit: refOf(unit), weapon, location, manner: 'detonate' });
  man(play, unit, charge);
  note(play, unit, { usedFtOrDc: true });
  play.later(blowSet({ weapon, unit: refOf(unit) }), settle());
}
