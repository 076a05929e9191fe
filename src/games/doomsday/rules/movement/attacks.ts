// 7.4.3: the price of declaring an attack. What may be attacked, and the fight itself, are for the combat section.
import { bar } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { NOWHERE } from '../../../../hex/grid.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { type Attack, ATTACK_NAMES, ATTACKS, enemyOf, type Mode, MP } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Bar, Play } from '../../types.js';
import { barsAttack, barsBrushingAside, brushAside, declareAttack, OUT_OF_CONTACT } from '../combat/declaration.js';
import { unitPresence } from '../zoc.js';
import { barsPaying } from './costs.js';
import { barsStopping } from './fallout.js';
import { after, barsMode, isUnit, modeOf, modesOf, type Mover, pointsLeft, takeMode, tellOfSpending } from './mover.js';
import type { Segment } from './terms.js';

/** In movement points. A deliberate attack costs them all. */
const COSTS = {
  meeting: { 'cross-country': 1, 'road-column': 1 / 2 },
  hasty: { 'cross-country': 2, 'road-column': 1 },
  prepared: { 'cross-country': 3, 'road-column': 2 },
} as const;

/** 7.7.4.1 */
const DICE = [6, 10] as const;
export const COSTS_TO_BRUSH = { 6: MP, 10: 2 * MP } as const;

export const costOf = (mover: Mover, attack: Attack, mode: Mode): number =>
  attack === 'deliberate' ? pointsLeft(mover) : COSTS[attack][mode] * MP;

const NOT_A_UNIT = bar('not-a-unit', '3.2.1', 'is an HQ, and cannot fight');
const ALONE = bar('out-of-contact', '7.1', 'acts alone, without a line of communication, and cannot attack');
const IN_RESERVE = bar('no-attack', '7.5.4', 'cannot attack in reserve movement');
const IN_BONUS = bar('no-attack', '7.6', 'cannot attack in bonus movement');
const IN_EXPLOITATION = bar('no-attack', '7.7.12', 'cannot attack while it exploits');
const MEETING_ONLY = bar('no-attack', '7.7.12', 'can fight only a meeting engagement while it exploits');
const IN_COLUMN = bar('wrong-mode', '7.4.3', 'cannot make a deliberate attack in road column');
const HAS_MOVED = bar(
  'has-moved',
  '7.4.3',
  'must begin next to its target, and spend all its points, for a deliberate attack',
);

function barsFighting(state: State, mover: Mover): Bar | undefined {
  if (!isUnit(mover)) return NOT_A_UNIT;
  const { kind } = mover.segment;
  if (mover.force.outOfContact) return OUT_OF_CONTACT;
  if (kind === 'out-of-contact') return ALONE;
  if (kind === 'exploitation') return state.readings.exploitation === 'may-attack' ? undefined : IN_EXPLOITATION;
  return kind === 'initial' ? undefined : kind === 'bonus' ? IN_BONUS : IN_RESERVE;
}

function barsPrice(mover: Mover, attack: Attack, mode: Mode): Bar | undefined {
  if (attack !== 'meeting' && mover.segment.kind === 'exploitation') return MEETING_ONLY;
  if (attack !== 'deliberate') return barsPaying(mover, '7.4.3', costOf(mover, attack, mode));
  if (mode === 'road-column') return IN_COLUMN;
  return mover.move.spent > 0 || mover.hasAdvanced ? HAS_MOVED : undefined;
}

/** What bars an attack of any kind on a hex. */
const barsEngaging = (state: State, mover: Mover, hex: string, mode: Mode): Bar | undefined =>
  barsFighting(state, mover) ??
  barsMode(mover, mode) ??
  (boardOf(state).hex(hex) === NOWHERE
    ? bar('no-such-hex', '7.4.3', `finds no hex ${quote(hex)} on the map`)
    : undefined) ??
  barsStopping(state, mover);

export function barsDeclaring(state: State, mover: Mover, command: CommandOf<'attack'>): Bar | undefined {
  const { hex, attack } = command;
  const mode = modeOf(mover, command.mode);
  return (
    barsEngaging(state, mover, hex, mode) ??
    barsPrice(mover, attack, mode) ??
    (isUnit(mover) ? barsAttack(state, mover.force, hex, attack) : undefined)
  );
}

export const barsBrushing = (
  state: State,
  mover: Mover,
  { hex, die, mode }: CommandOf<'brush-aside'>,
): Bar | undefined =>
  barsEngaging(state, mover, hex, modeOf(mover, mode)) ??
  barsPaying(mover, '7.7.4.1', COSTS_TO_BRUSH[die]) ??
  (isUnit(mover) ? barsBrushingAside(state, mover.force, hex) : undefined);

export function attacksOf(state: State, mover: Mover): PlayerCommand[] {
  if (!isUnit(mover) || barsFighting(state, mover)) return [];
  const { force } = mover;
  const { side, id: unit } = force;
  const board = boardOf(state);
  const from = force.at;
  const enemies = unitPresence(state, enemyOf(side));
  const found: PlayerCommand[] = [];
  for (const direction of DIRECTIONS) {
    const target = board.neighbour(from, direction);
    if (target === NOWHERE || !enemies.holds(target)) continue;
    const hex = board.label(target);
    const modes = modesOf(mover).filter((mode) => !barsEngaging(state, mover, hex, mode));
    for (const attack of ATTACKS) {
      const paid = modes.filter((mode) => !barsPrice(mover, attack, mode));
      if (paid.length === 0 || barsAttack(state, force, hex, attack)) continue;
      for (const mode of paid) found.push({ type: 'attack', side, unit, hex, attack, mode });
    }
    const dice = DICE.filter((die) => COSTS_TO_BRUSH[die] <= pointsLeft(mover));
    if (modes.length === 0 || dice.length === 0 || barsBrushingAside(state, force, hex)) continue;
    for (const mode of modes) for (const die of dice) found.push({ type: 'brush-aside', side, unit, hex, die, mode });
  }
  return found;
}

/** A meeting engagement is fought at once, and the segment then goes on with the other units (7.4.4). */
export function declare(play: Play, mover: Mover, command: CommandOf<'attack'>): Segment {
  const { unit, hex, attack } = command;
  const mode = modeOf(mover, command.mode);
  const cost = costOf(mover, attack, mode);
  takeMode(play, mover, mode);
  tellOfSpending(play, unit, '7.4.3', `a ${ATTACK_NAMES[attack]}`, cost, pointsLeft(mover));
  play.later(declareAttack({ unit, hex, attack }));
  return after(mover, attack === 'meeting' ? null : { mode, spent: mover.move.spent + cost, declared: true });
}

export function brush(play: Play, mover: Mover, command: CommandOf<'brush-aside'>): Segment {
  const { unit, hex, die } = command;
  const mode = modeOf(mover, command.mode);
  takeMode(play, mover, mode);
  tellOfSpending(
    play,
    unit,
    '7.7.4.1',
    `brushing aside the defenders of ${hex}`,
    COSTS_TO_BRUSH[die],
    pointsLeft(mover),
  );
  play.later(brushAside({ unit, hex, die }));
  return after(mover, { mode, spent: mover.move.spent + COSTS_TO_BRUSH[die] });
}
