// Hand-to-Hand CC, in which both sides use the red Kill Numbers (A11.11, A25.43). Its own rule is in another chapter,
// so this is a stand-in.
import { goOn } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { ask, type Modifier } from '../../types.js';
import { drm } from '../modifiers.js';
import { nationOf } from '../personnel.js';
import { aboutFight, fightersOf, fightOf, isJoined, isWithdrawing, record } from './fight.js';

const isAdept = (state: State, unit: Unit): boolean => nationOf(state, unit).handToHand === true && !unit.pinned;

function mayDeclare(state: State, side: Side): boolean {
  const { ambusher, handToHand } = fightOf(state);
  const hasInitiative = ambusher === side || (side === state.attacker && ambusher !== enemyOf(side));
  const isReady = (unit: Unit): boolean =>
    isAdept(state, unit) && !unit.broken && unit.guard === undefined && !isWithdrawing(state, unit);
  return !handToHand && hasInitiative && isJoined(state) && fightersOf(state, side).some(isReady);
}

export function handToHandDrm(state: State, attackers: readonly Unit[]): Modifier[] {
  const isLed = fightOf(state).handToHand && attackers.some((unit) => isAdept(state, unit) && !unit.unarmed);
  return drm(isLed && -1, 'A25.43', 'skilled in Hand-to-Hand');
}

export const declareHandToHand = ask(
  'hand-to-hand',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A25.43',
    isOpen: (state, { side }) => mayDeclare(state, side),
    about: aboutFight,
    decline: 'pass',
    options: (_, { side }) => [{ type: 'hand-to-hand', side }],
    on: {
      pass: goOn,
      'hand-to-hand': {
        answer(play, { side }) {
          record(play, { handToHand: true });
          play.emit({ type: 'hand-to-hand-declared', rule: 'A25.43', side, location: fightOf(play.state).location });
        },
      },
    },
  },
);
