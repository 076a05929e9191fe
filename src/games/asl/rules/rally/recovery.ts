// The Recovery dr, and a SMC's chance to snatch up a weapon as it falls (A4.44).
import { refusal } from '../../../../core/citation.js';
import { listOf } from '../../../../core/codec.js';
import { idsOf } from '../../../../core/lists.js';
import { goOn, type Task } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { Id, Label, Ref, Side } from '../../terms.js';
import { ask, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { capture } from '../cavalry/counters.js';
import { note } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { rollDie } from '../dice.js';
import { drm, totalOf } from '../modifiers.js';
import { isSmc } from '../personnel.js';
import { settle } from '../settle.js';
import { findUnit, ownUnit, refOf, seenAt } from '../units.js';
import { barsRecoverer, barsRecovery, lyingAt, possess, recoveryOptions, withinReach } from './possession.js';

/** Leadership never applies. */
export const recoveryModifiers = (unit: Unit): Modifier[] => drm(unit.cx && 1, 'A4.44', 'CX');

export const recovers = (finalDr: number): boolean => finalDr < 6;

/** One Recovery dr. It queues the loss of concealment and `settle`. */
export const recover = step('recover', { unit: Ref, weapon: Id }, (play, { unit: ref, weapon: id }) => {
  const { state } = play;
  const unit = findUnit(state, ref);
  const weapon = unit && withinReach(state, unit).find((each) => each.id === id);
  if (!unit || !weapon || barsRecoverer(state, unit)) return;
  const die = rollDie(play, 'A4.44', refOf(unit));
  const total = totalOf(recoveryModifiers(unit));
  const recovered = recovers(die + total);
  if (state.phase === 'movement') note(play, unit, { sought: [...(unit.sought ?? []), id] });
  if (recovered && 'type' in weapon) possess(play, unit, weapon);
  const { location } = unit;
  play.emit({
    type: 'recovery-attempt',
    rule: 'A4.44',
    unit: refOf(unit),
    weapon: id,
    location,
    die,
    drm: total,
    recovered,
  });
  if (recovered && 'size' in weapon) capture(play, weapon, unit);
  play.later(...riskConcealment([unit], 'near', 'A12.141'), settle());
});

export function attemptRecovery(play: Play, { side, unit: name, weapon }: CommandOf<'recover'>): void {
  const unit = ownUnit(play.state, side, name);
  if (unit) play.later(recover({ unit: refOf(unhide(play, unit, 'A12.141')), weapon }));
}

interface Fallen {
  readonly location: string;
  readonly side: Side;
  readonly weapons: readonly string[];
}

function barsSalvage(state: State, command: CommandOf<'recover'>, { weapons }: Fallen): Refusal | undefined {
  const unit = ownUnit(state, command.side, command.unit);
  if (!unit || (isSmc(state, unit) && weapons.includes(command.weapon))) return barsRecovery(state, command);
  return refusal('not-salvage', 'A4.44', 'Only a SMC may Recover now, and only a weapon that has just been left', {
    units: [command.unit],
  });
}

/** Any "?" might be a SMC, and so might a hidden unit. */
const mightHaveSmc = (state: State, { side, location }: Fallen): boolean =>
  state.hiding.includes(side) ||
  seenAt(state, side, location).some((unit) =>
    unit.concealed ? !unit.pinned : isSmc(state, unit) && !barsRecoverer(state, unit),
  );

/** One SMC may try for one of the weapons that a unit of his side has just left by surrendering, dying or routing. */
export const salvage = ask(
  'salvage',
  { location: Label, side: Side, weapons: listOf(Id) },
  {
    side: (_, { side }) => side,
    rule: 'A4.44',
    isOpen: (state, fallen) =>
      lyingAt(state, fallen.location).some(({ id }) => fallen.weapons.includes(id)) && mightHaveSmc(state, fallen),
    about: (_, { location }) => ({ hexes: [location] }),
    decline: 'pass',
    options: (state, fallen, side) =>
      recoveryOptions(state, side).filter((command) => !barsSalvage(state, command, fallen)),
    on: { pass: goOn, recover: { check: barsSalvage, answer: attemptRecovery } },
  },
);

/** For a unit as it was before it came to harm. The question is passed over if it still holds its weapons. */
export const salvageFrom = ({ location, side, weapons }: Unit): Task =>
  salvage({ location, side, weapons: idsOf(weapons) });
