// Prisoners who turn on their Guard (A20.55). Their attacks and withdrawals are made in the Close Combat that follows.
import { bar, barred } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import { goOn } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Id, Side, SIDES } from '../../terms.js';
import { ask, type Bar, type Modifier, type Play, step } from '../../types.js';
import { note, sweep } from '../changes.js';
import { noSuchUnit } from '../modifiers.js';
import { rollCheck } from '../morale/checks.js';
import { checkLeader, leadershipDrm, moraleOf } from '../morale/levels.js';
import { nationOf } from '../personnel.js';
import { captivesOf, defenderOf, isRebel, ownUnit, unitsAt } from '../units.js';

const guardOf = (state: State, { side, guard }: Unit): Unit | undefined =>
  guard === undefined ? undefined : ownUnit(state, enemyOf(side), guard);

/** In a Melee, a prisoner needs neither a NTC nor a broken Guard. */
export const isAmidMelee = (state: State, { location }: Unit): boolean =>
  SIDES.some((side) => unitsAt(state, side, location).some(({ melee }) => melee));

function barsEscaping(state: State, unit: Unit): Bar | undefined {
  const guard = guardOf(state, unit);
  if (!guard) return bar('not-a-prisoner', 'A20.55', 'is not a prisoner');
  if (unit.escaping ?? unit.cowed) return bar('already-tried', 'A20.55', 'has already tried to escape in this phase');
  const { name, neverEscapes } = nationOf(state, unit);
  if (neverEscapes) return bar('never-escapes', 'A20.55', `is ${name}, and does not try to escape`);
  if (guard.broken ?? isAmidMelee(state, unit)) return undefined;
  return bar('well-guarded', 'A20.55', 'can turn on its Guard only if he is broken, or in a Melee');
}

const restless = (state: State, side: Side): Unit[] =>
  captivesOf(state, side).filter((unit) => !barsEscaping(state, unit));

/** A captive leader keeps his leadership (A20.5), and lends it to those who are held with him. */
export function escapeDrm(state: State, unit: Unit): Modifier[] {
  const company = state.units[unit.side].filter(
    ({ location, guard }) => location === unit.location && guard !== undefined,
  );
  return leadershipDrm(state, checkLeader(state, unit, company), unit, 'A10.7');
}

/** A prisoner is pinned if his Guard is (A20.54). */
function rise(play: Play, unit: Unit): void {
  note(play, unit, { escaping: true, pinned: guardOf(play.state, unit)?.pinned });
  play.emit({ type: 'escape-attempted', rule: 'A20.55', unit: unit.id, location: unit.location });
}

const takeHeart = step('escape-check', { side: Side, unit: Id }, (play, { side, unit: id }) => {
  const { state } = play;
  const unit = ownUnit(state, side, id);
  if (!unit) return;
  const dares =
    isAmidMelee(state, unit) ||
    rollCheck(play, 'task-check', unit, 'A20.55', moraleOf(state, unit), escapeDrm(state, unit)).margin <= 0;
  if (dares) rise(play, unit);
  else note(play, unit, { cowed: true });
});

const escapes = ask(
  'escape',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A20.55',
    isOpen: (state, { side }) => restless(state, side).length > 0,
    about: (state, { side }) => ({ units: idsOf(restless(state, side)) }),
    decline: 'pass',
    options: (state, { side }) => restless(state, side).map(({ id }) => ({ type: 'escape', side, unit: id })),
    on: {
      pass: goOn,
      escape: {
        check(state, { side, unit: name }) {
          const unit = ownUnit(state, side, name);
          if (!unit) return noSuchUnit('A20.55', name);
          const barring = barsEscaping(state, unit);
          return barring && barred(barring, name, { units: [unit.id] });
        },
        answer: (play, { side, unit }) => play.later(takeHeart({ side, unit }), escapes({ side })),
      },
    },
  },
);

/** Those who are in Melee with their Guard fight on, and then the others may join them. */
export const declareEscapes = step('declare-escapes', {}, (play) => {
  const { state } = play;
  const sides = [state.attacker, defenderOf(state)];
  for (const unit of sides.flatMap((side) => captivesOf(state, side)).filter(isRebel)) rise(play, unit);
  play.later(...sides.map((side) => escapes({ side })));
});

/** Clears what is remembered of prisoners for one Player Turn. */
export function forgetPrisoners(play: Play): void {
  sweep(play, ['escaping', 'cowed', 'passedOn', 'exchanged']);
  play.set({ scrounged: [] });
}
