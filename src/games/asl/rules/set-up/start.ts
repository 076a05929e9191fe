// What the forces and the Balance put into the opening position.
import type { Position } from '../../../../core/rulebook.js';
import type { Agreed } from '../../options.js';
import type { Scenario } from '../../scenario.js';
import { eachSide, type Side } from '../../terms.js';
import type { Asl } from '../../types.js';
import { forcesOf, provisionOf } from './order-of-battle.js';

export function startSetUp(position: Position<Asl>): Position<Asl> {
  const changes = provisionOf(position.scenario, position.options.balance)?.elr;
  return { ...position, elr: eachSide((side) => changes?.[side] ?? position.elr[side]) };
}

export const hidingSides = (scenario: Scenario, { balance }: Agreed): Side[] =>
  forcesOf(scenario, balance).flatMap(({ side, hip }) => (hip ? side : []));
