// A Guard may Deploy at any time, whatever its nation, with no leader and no check (A20.5).
import { bar, barred } from '../../../../core/citation.js';
import type { Anytime } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Asl, Bar, Refusal } from '../../types.js';
import { current } from '../changes.js';
import { divide } from '../close-combat/fight.js';
import { reveal } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { noSuchUnit, specialBan } from '../modifiers.js';
import { typeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { captivesOf, ownUnit, prisonersOf, unitsOf } from '../units.js';

/** It may not slip half its men out from under an attack that has been begun. */
function isBusy({ ordeal, fight, selected }: State, { side, location }: Unit): boolean {
  const isFighting = fight?.location === location && fight.attacks.length + fight.engaged.length > 0;
  return ordeal !== null || selected[side].length > 0 || isFighting;
}

function barsGuard(state: State, unit: Unit, leader: string | undefined): Bar | undefined {
  if (prisonersOf(state, unit).length === 0 || state.phase === 'set-up' || state.phase === 'rally') {
    return bar('wrong-time', 'A1.31', 'may Deploy only as an action of the Rally Phase, or later as a Guard');
  }
  if (typeOf(state, unit).halfSquad === undefined || (unit.broken ?? unit.berserk)) {
    return bar('not-a-squad', 'A20.5', 'is not an unbroken squad in its right mind');
  }
  if (leader !== undefined) return bar('is-guard', 'A20.5', 'is a Guard, and Deploys with no leader');
  if (isBusy(state, unit)) return bar('unfinished', 'A20.5', 'must wait until the attack or pick in hand is over');
  return specialBan(state, 'deploy', unit);
}

function check(state: State, { side, unit: name, leader }: CommandOf<'deploy'>): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A20.5', name);
  const barring = barsGuard(state, unit, leader);
  return barring && barred(barring, name, { units: [unit.id] });
}

/** The Rally Phase's own decision has this command among its others. */
export const guardDeploying: Anytime<Asl> = {
  options: (state, side) =>
    captivesOf(state, enemyOf(side)).length === 0
      ? []
      : unitsOf(state, side)
          .filter((unit) => prisonersOf(state, unit).length > 0)
          .flatMap((unit) =>
            barsGuard(state, unit, undefined) ? [] : ({ type: 'deploy', side, unit: unit.id } as const),
          ),
  on: {
    deploy: {
      check,
      answer(play, { side, unit: name }) {
        const unit = ownUnit(play.state, side, name);
        if (!unit) return;
        if (play.state.fight?.location === unit.location) reveal(play, unit, 'A12.141');
        const half = divide(play, unit, 'A20.5');
        play.later(...riskConcealment([current(play, unit), half], 'near', 'A12.141'), settle());
      },
    },
  },
};
