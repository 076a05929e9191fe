// 16.4.2: engineers at a river or canal that a unit would cross.
import { bar } from '../../../../core/citation.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { Label, type Mode, MP, NATION_NAMES } from '../../terms.js';
import { boardOf, theatreOf, waysNow } from '../../theatre.js';
import { type Bar, type Play, type Preview, step } from '../../types.js';
import { barsSupport, chanceOfAtMost, eitherWay, rollSupport } from '../bookkeeping/support.js';
import { isInEnemyZone } from '../zoc.js';
import { barsPaying, policyOf, riverCost } from './costs.js';
import { barsStranding } from './fallout.js';
import { after, barsMode, currentMover, isUnit, modeOf, modesOf, type Mover, takeMode } from './mover.js';
import { moving } from './segment.js';
import { stepOn } from './steps.js';
import { Segment, SEGMENT_RULES } from './terms.js';

/** What a major river still costs, in sixths; and what is added to the die for crossing into an enemy zone. */
const MAJOR_RIVER = MP;
const UNDER_FIRE = 2;

const NO_RIVER = bar('no-river', '16.4.2', 'has no river or canal there that engineers would make cheaper');

const hexside = (one: string, other: string): string => (one < other ? `${one}|${other}` : `${other}|${one}`);

/** A step with the help of engineers, in sixths of a point. */
interface Crossing {
  readonly direction: Direction;
  readonly cost: number;
  readonly saved: number;
}

function crossingTo(state: State, mover: Mover, mode: Mode, hex: string): Crossing | Bar {
  const { board, river } = theatreOf(state);
  const from = mover.force.at;
  const to = board.hex(hex);
  const direction = board.direction(from, to);
  if (direction === undefined) return NO_RIVER;
  const policy = policyOf(state, mover, mode);
  const price = policy.step(from, direction, to);
  if (typeof price !== 'number') return price;
  const saved = riverCost(state, mode, from, direction) - (river(from, direction) === 'major-river' ? MAJOR_RIVER : 0);
  if (saved <= 0) return NO_RIVER;
  const cost = price - saved;
  const barring =
    barsPaying(mover, SEGMENT_RULES[mover.segment.kind], cost) ?? barsStranding(state, mover, policy, to, cost);
  return barring ?? { direction, cost, saved };
}

export function barsBridging(state: State, mover: Mover, command: CommandOf<'bridge-river'>): Bar | undefined {
  if (!isUnit(mover)) return bar('not-a-unit', '16.4.2', 'is an HQ, and engineers help only units to cross');
  const { force, move } = mover;
  const mode = modeOf(mover, command.mode);
  const crossing = barsMode(mover, mode) ?? crossingTo(state, mover, mode, command.hex);
  if ('code' in crossing) return crossing;
  if (move.tried.includes(hexside(force.hex, command.hex)))
    return bar('already-tried', '16.4.2', 'has had its one attempt with engineers at this crossing');
  const lacking = barsSupport(state, force.nation, 'engineer');
  return lacking && { ...lacking, reason: `has no engineers: ${NATION_NAMES[force.nation]} ${lacking.reason}` };
}

export function bridgingsOf(state: State, mover: Mover): PlayerCommand[] {
  const { side, id: unit, nation } = mover.force;
  if (state.support[nation].engineer === 0) return [];
  const board = boardOf(state);
  const from = mover.force.at;
  const { overland } = waysNow(state);
  const found: PlayerCommand[] = [];
  for (const direction of DIRECTIONS) {
    if ((overland[from * 6 + direction] ?? 0) <= MP) continue;
    const hex = board.label(board.neighbour(from, direction));
    for (const mode of modesOf(mover)) {
      const command = { type: 'bridge-river', side, unit, hex, mode } as const;
      if (!barsBridging(state, mover, command)) found.push(command);
    }
  }
  return found;
}

const modifierAt = (state: State, { force }: Mover, hex: string): number =>
  isInEnemyZone(state, force.side, boardOf(state).hex(hex), force.id) ? UNDER_FIRE : 0;

/** After a failure the unit is still on its own bank, and may pay the full cost or go another way. */
const bridging: MakeTask<{ segment: Segment; hex: string }> = step(
  'bridging',
  { segment: Segment, hex: Label },
  (play, { segment, hex }) => {
    const mover = currentMover(play.state, segment);
    const crossing = mover && crossingTo(play.state, mover, modeOf(mover), hex);
    if (!mover || !crossing || 'code' in crossing) return play.later(moving(segment));
    const { nation, name } = mover.force;
    const modifier = modifierAt(play.state, mover, hex);
    const subject = `the crossing of ${name} to ${hex}`;
    const isBridged = rollSupport(play, { nation, asset: 'engineer', rule: '16.4.2', subject, modifier });
    play.later(moving(isBridged ? stepOn(play, mover, modeOf(mover), crossing.direction, crossing.saved) : segment));
  },
);

export function bridge(play: Play, mover: Mover, command: CommandOf<'bridge-river'>): void {
  const { hex } = command;
  const mode = modeOf(mover, command.mode);
  takeMode(play, mover, mode);
  const tried = [...mover.move.tried, hexside(mover.force.hex, hex)];
  play.later(bridging({ segment: after(mover, { mode, tried }), hex }));
}

/** `cost` is what the step costs if the roll succeeds. */
export function previewBridging(state: State, segment: Segment, hex: string): Preview {
  const mover = currentMover(state, segment);
  const crossing = mover && crossingTo(state, mover, modeOf(mover), hex);
  if (!mover || !crossing || 'code' in crossing) return {};
  const [value, support] = [modifierAt(state, mover, hex), state.support[mover.force.nation].engineer];
  return {
    modifiers:
      value > 0
        ? [{ rule: '16.4.2', reason: 'crossing into an enemy zone of control', of: 'roll', op: 'add', value }]
        : [],
    totals: { support, cost: crossing.cost / MP },
    outcomes: eitherWay(chanceOfAtMost(support - value)),
  };
}
