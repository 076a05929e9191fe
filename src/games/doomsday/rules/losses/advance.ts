// 7.7.11, 7.7.12: advance after combat, and the start of exploitation.
import { bar, barred, refusal } from '../../../../core/citation.js';
import type { Values } from '../../../../core/codec.js';
import { idsOf, unique } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { barsAdvance } from '../../../../systems/close-combat/advance.js';
import type { CommandOf } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { Count, enemyOf, Ids, Label, MP, Side } from '../../terms.js';
import { ask, type Bar, type Play, type Refusal, step } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { hasDeclared } from '../combat/declaration.js';
import { enter } from '../entry.js';
import { findForce, findUnit, hasSnafu, isHq, notOnMap, unitsIn, unitsNamed } from '../forces.js';
import { NO_FUEL } from '../movement/mover.js';
import { movementSegment } from '../movement/segment.js';
import { groundAfterCombat } from './ground.js';

const victoryFields = { side: Side, hex: Label, units: Ids };
type Victory = Values<typeof victoryFields>;

function barsAdvancing(state: State, { hex, units }: Victory, unit: Unit): Bar | undefined {
  if (!units.includes(unit.id)) return bar('not-in-combat', '7.7.11.1', 'was not in the combat');
  if (unit.hex === hex) return bar('advanced', '7.7.11.1', 'has advanced already');
  if (!state.activated.includes(unit.id)) return bar('not-activated', '7.7.11.2', 'was not activated');
  if (hasDeclared(state, unit.id))
    return bar('already-declared', '7.7.1', 'is bound to the attack that it has declared');
  if (unit.outOfContact) return bar('out-of-contact', '13.4', 'is out of contact');
  if (hasSnafu(unit, 'no-fuel')) return NO_FUEL;
  const ground = groundAfterCombat(state, unit);
  const { board } = ground;
  const policy = { ...ground, length: (): number => 1, cite: { start: '7.7.11.1', length: '7.7.11.1' } } as const;
  return barsAdvance(policy, board.hex(unit.hex), [board.hex(hex)]);
}

const advancers = (state: State, victory: Victory): Unit[] =>
  unitsNamed(state, victory.units).filter((unit) => unit.side === victory.side && !barsAdvancing(state, victory, unit));

function checkAdvance(state: State, { unit: id }: CommandOf<'advance'>, victory: Victory): Refusal | undefined {
  const [force, about] = [findForce(state, id), { units: [id], hexes: [victory.hex] }];
  if (!force) return notOnMap('7.7.11.1', victory.side, id);
  if (isHq(force)) return refusal('not-a-unit', '7.7.11.1', `${force.name} is an HQ, and only units advance`, about);
  if (force.side !== victory.side)
    return refusal('defender', '7.7.11.3', `${force.name} is a defender, and moves only to retreat`, about);
  const obstacle = barsAdvancing(state, victory, force);
  return obstacle && barred(obstacle, force.name, about);
}

/** A deployed unit goes cross-country to advance (7.4.6). Stacking waits for its own segment. */
function advance(play: Play, { unit: id }: CommandOf<'advance'>, victory: Victory): void {
  if (!findUnit(play.state, id)?.mode) mark(play, id, '7.4.6', { mode: 'cross-country', terrain: null });
  const unit = findUnit(play.state, id);
  if (!unit) return;
  play.set({ advanced: unique([...play.state.advanced, id]) });
  play.emit({ type: 'advanced', rule: '7.7.11.1', unit: id, from: unit.hex, to: victory.hex });
  enter(play, id, victory.hex);
  play.later(chooseAdvance(victory));
}

const chooseAdvance: MakeTask<Victory> = ask('advance', victoryFields, {
  side: (_, { side }) => side,
  rule: '7.7.11',
  isOpen: (state, victory) => advancers(state, victory).length > 0,
  about: (state, victory) => ({ units: idsOf(advancers(state, victory)), hexes: [victory.hex] }),
  decline: 'pass',
  options: (state, victory, side) => advancers(state, victory).map(({ id }) => ({ type: 'advance', side, unit: id })),
  on: { advance: { check: checkAdvance, answer: advance }, pass: goOn },
});

const spoilsFields = { ...victoryFields, exploitation: Count };

const exploit = step('exploit', spoilsFields, (play, { side, hex, units, exploitation }) => {
  const movers = idsOf(unitsIn(play.state, side, hex)).filter((id) => units.includes(id));
  if (movers.length > 0 && exploitation > 0)
    play.later(movementSegment({ side, segment: 'exploitation', movers, allowance: exploitation * MP }));
});

/**
 * 7.7.11, 7.7.12, 7.4.6: the attacker won. If the hex is empty, those of its units in the combat that may do so advance,
 * and exploit with so many whole points.
 */
export const advanceAfterCombat = step('advance-after-combat', spoilsFields, (play, spoils) => {
  const { side, hex, units } = spoils;
  if (unitsIn(play.state, enemyOf(side), hex).length === 0)
    play.later(chooseAdvance({ side, hex, units }), exploit(spoils));
});
