// A command that has no place in the pending decision is refused by the rule that says when it does have one.
import { refusal } from '../../core/citation.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import { whyNoSupport } from './rules/air.js';
import { checkAdvance } from './rules/combat/advance.js';
import { checkReveal } from './rules/leaders/reveal.js';
import { MOVEMENT_RULES } from './rules/movement/phase.js';
import { whyNotPlaced } from './rules/placement.js';
import { isSupplyCentre, ownUnit } from './rules/units.js';
import type { State } from './state.js';
import { phasing } from './terms.js';
import type { Refusal } from './types.js';

const notNow = (rule: RuleId, message: string): Refusal => refusal('wrong-time', rule, message);

export function misplaced(state: State, command: PlayerCommand): Refusal | undefined {
  const { combat, move, phase } = state;
  switch (command.type) {
    case 'reveal':
      return checkReveal(state, command);
    case 'support':
      return command.side === 'axis' ? whyNoSupport(state) : notNow('14.0', 'Only the Axis has air units');
    case 'interdict':
      return notNow(
        '14.3',
        'The Axis interdicts railways, with air units that it has left, as the Soviet movement phase opens',
      );
    case 'attack':
      if (command.side !== phasing(phase)) return undefined;
      if (combat && !combat.overrun) return notNow('10.3.2', 'Every attack is declared before the first is resolved');
      return notNow(MOVEMENT_RULES[phase] ?? '10.0', "A side's attacks are declared in its own combat phase");
    case 'retreat':
      if (combat?.retreating.includes(command.unit)) return undefined;
      return combat?.owed
        ? notNow('10.6.2', 'That unit has no retreat, or no more of one, to make')
        : notNow('10.6.1', 'A unit retreats only when a combat result calls for it');
    case 'advance':
      if (combat?.advanced.includes(command.unit)) return checkAdvance(state, command);
      return move
        ? notNow('10.7.6', 'There is no advance after an overrun')
        : notNow('10.7', 'A unit advances only into a hex that its own combat has just emptied');
    case 'move': {
      const unit = ownUnit(state, command.side, command.unit);
      return unit && isSupplyCentre(unit) && phase !== 'start'
        ? notNow('13.1', `${unit.name} can move only in the start phase`)
        : undefined;
    }
    case 'overrun':
      return phase.endsWith('combat') ? notNow('9.2', 'An overrun is made during normal movement') : undefined;
    case 'withdraw':
      return notNow('11.7.1', 'The Soviets withdraw leaders in the leader withdrawal phase');
    case 'restore':
    case 'rebuild':
      return notNow(
        '11.5.1',
        'Face-up leaders with points left restore and rebuild rifle corps in range, as the Soviet reinforcement phase opens',
      );
    case 'place-leader':
      return notNow(
        '11.6.1',
        'Leaders leave the pool in the Soviet reinforcement phase, after the combat units have arrived',
      );
    case 'place':
      return whyNotPlaced(state, command.unit);
    default:
      return undefined;
  }
}
