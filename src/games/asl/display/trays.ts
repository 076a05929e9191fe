// The forces that have yet to come on to the map. An order of battle is no secret.
import type { Face, Scene } from '../../../core/display/picture.js';
import { DUMMY } from '../counters.js';
import { forcesOf, setsUpFirst } from '../rules/set-up/order-of-battle.js';
import { concealmentLeft, type Counter, dueNow, newMuster, unplaced } from '../rules/set-up/reserve.js';
import type { Force, Muster } from '../rules/set-up/terms.js';
import type { State } from '../state.js';
import type { View } from '../view.js';
import { badge, unitFace, weaponFace } from './faces.js';

function isWaiting(state: State, { pending }: View, force: Force): boolean {
  const { scenario, phase, turn, attacker, muster } = state;
  const { side, entry } = force;
  if (muster?.side === side && dueNow(state, side).includes(force)) return true;
  if (phase !== 'set-up') {
    const isLaterInTurn = side !== attacker && attacker === scenario.movesFirst;
    return entry !== undefined && (entry.turn > turn || (entry.turn === turn && isLaterInTurn));
  }
  const busy = muster?.side ?? pending.find(({ kind }) => kind === 'commissars')?.side;
  return entry !== undefined || busy === side || busy === setsUpFirst(scenario);
}

function faceOf(state: State, muster: Muster, counter: Counter): Face {
  const { id, force } = counter;
  const { side, foxholes = 0 } = force;
  const bare = { id, side, location: '', weapons: [] };
  if (counter.kind === 'unit') return unitFace(state, { ...bare, ...counter.recruit });
  if (counter.kind === 'weapon') return weaponFace(state, counter, side);
  const isDummy = counter.kind === 'dummy';
  const left = isDummy ? concealmentLeft(muster, force) : foxholes - muster.spent.filter((each) => each === id).length;
  return {
    ...unitFace(state, { ...bare, type: DUMMY }),
    ...(isDummy ? { name: '"?" counters' } : { name: 'Foxholes', emblem: 'engineer', figures: 'Foxhole' }),
    badges: [badge(`×${left}`, `${left} left`)],
  };
}

export const traysOf = (state: State, view: View): Scene['trays'] =>
  forcesOf(state.scenario, state.options.balance)
    .filter((force) => isWaiting(state, view, force))
    .map((force) => {
      const { id, side, name = `${state.scenario.sides[side].name} ${id}`, entry } = force;
      const muster = state.muster?.side === side ? state.muster : newMuster(side);
      return {
        name: entry ? `${name}: turn ${entry.turn}, ${entry.edge} edge` : name,
        counters: unplaced(state, muster, force).map((counter) => faceOf(state, muster, counter)),
      };
    })
    .filter(({ counters }) => counters.length > 0);
