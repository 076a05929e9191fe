// With every command equally likely, units wander, drop their weapons and give up their concealment. These weights have
// them close with the enemy and shoot, so that a random game shows the rules at work. They peek at lines of sight.
import type { PlayerCommand } from '../games/asl/commands.js';
import { sees } from '../games/asl/rules/sight.js';
import { boardOf, ownUnit, ownWeapon, placeAt, selectedUnits, stacksOf } from '../games/asl/rules/units.js';
import type { State } from '../games/asl/state.js';
import { enemyOf, type Side } from '../games/asl/terms.js';
import type { Asl } from '../games/asl/types.js';
import type { Leaning } from './random-play.js';

const [NEVER, SELDOM, OFTEN] = [0.001, 0.05, 10];

function rangeToEnemy(state: State, label: string): number {
  const enemies = [...stacksOf(state, enemyOf(state.attacker)).keys()];
  return Math.min(99, ...enemies.map((enemy) => boardOf(state).range(placeAt(state, label), placeAt(state, enemy))));
}

function destinationOf(command: PlayerCommand): string | undefined {
  if (command.type !== 'move') return command.type === 'advance' ? command.to : undefined;
  const [first] = command.path;
  return typeof first === 'string' ? first : undefined;
}

function gainOf(state: State, to: string): number {
  const [picked] = selectedUnits(state, state.attacker);
  const from = picked?.location ?? state.exposure?.location ?? to;
  return rangeToEnemy(state, from) - rangeToEnemy(state, to);
}

function canSee(state: State, side: Side, name: string, label: string): boolean {
  const unit = ownWeapon(state, side, name)?.unit ?? ownUnit(state, side, name);
  return unit !== undefined && sees(state, placeAt(state, unit.location), placeAt(state, label));
}

const isFiring = ({ phase, attacker }: State, side: Side): boolean =>
  phase.endsWith('fire') || (phase === 'movement' && side !== attacker);

function seesEnemy(state: State, side: Side, name: string): boolean {
  const targets = state.exposure ? [state.exposure.location] : [...stacksOf(state, enemyOf(side)).keys()];
  return targets.some((label) => canSee(state, side, name, label));
}

function weightOf(state: State, command: PlayerCommand): number {
  switch (command.type) {
    case 'move':
    case 'advance': {
      const to = destinationOf(command);
      return to === undefined ? NEVER : gainOf(state, to) > 0 ? OFTEN : SELDOM;
    }
    case 'reveal':
    case 'drop':
    case 'handle-weapon':
      return NEVER;
    case 'transfer':
    case 'deploy':
    case 'opportunity-fire':
      return SELDOM;
    case 'pass':
      return SELDOM * 4;
    case 'select':
      if (isFiring(state, command.side) && !seesEnemy(state, command.side, command.counter)) return NEVER;
      return state.selected[command.side].length > 0 ? SELDOM * 4 : 1;
    case 'fire': {
      const isInSight = state.selected[command.side].every((name) => canSee(state, command.side, name, command.target));
      return isInSight && !command.spray && !command.snapShot ? OFTEN : NEVER;
    }
    default:
      return OFTEN;
  }
}

export const aslLeaning: Leaning<Asl> = (state) => (command) => weightOf(state, command);
