// With every command equally likely, the Axis takes no cities and loses outright by about turn 4 (19.1), so nobody
// would see the autumn and winter rules. These weights give random players just enough purpose to last the game.
import { isRight } from 'fp-ts/lib/Either.js';
import { barbarossa } from '../games/barbarossa/game.js';
import type { CommandOf, PlayerCommand } from '../games/barbarossa/commands.js';
import { barsStacking } from '../games/barbarossa/rules/stacking.js';
import { findUnit } from '../games/barbarossa/rules/units.js';
import { zoneOf } from '../games/barbarossa/rules/zoc.js';
import type { State, Unit } from '../games/barbarossa/state.js';
import { theatreOf } from '../games/barbarossa/theatre.js';
import type { Barbarossa } from '../games/barbarossa/types.js';
import type { Hex } from '../hex/grid.js';
import type { Leaning } from './random-play.js';

const [SELDOM, OFTEN] = [0.002, 30];
/** 3-1. */
const GOOD_COLUMN = 2;

/** The Axis heads for the Soviet cities, and the Soviets gather round them. */
function distanceToCity(state: State): (hex: Hex) => number {
  const { board, towns, thawed } = theatreOf(state);
  const isSoviet = (label: string): boolean => state.control.includes(label) === state.taken.includes(label);
  const cities = [...towns].filter((hex) => thawed.terrain(hex)?.settlement === 'city' && isSoviet(board.label(hex)));
  return (hex) => cities.reduce((least, city) => Math.min(least, board.distance(hex, city)), board.size);
}

function stepWeight(state: State, unit: Unit, { path: [label = ''], mode }: CommandOf<'move'>): number {
  const { board } = theatreOf(state);
  const [from, to] = [board.hex(unit.hex), board.hex(label)];
  if (barsStacking(state, unit, label) || state.move?.path.includes(label) || mode === 'rail') return SELDOM;
  if (unit.side === 'soviet' && zoneOf(state, 'axis')[to]) return SELDOM;
  const distance = distanceToCity(state);
  const gain = distance(from) - distance(to);
  return gain > 0 ? OFTEN : gain === 0 && unit.side === 'axis' ? 1 : SELDOM;
}

/** The emptied hex is usually taken, and a second hex only if it is nearer a city. */
function advanceWeight(state: State, unit: Unit, { path: [label = ''] }: CommandOf<'advance'>): number {
  if (state.combat?.advanced.at(-1) !== unit.id) return 1;
  const { board } = theatreOf(state);
  const distance = distanceToCity(state);
  return distance(board.hex(label)) < distance(board.hex(unit.hex)) ? 1 : SELDOM;
}

function attackWeight(state: State, command: CommandOf<'attack' | 'overrun'>): number {
  if (command.type === 'attack' && state.attacks.some(({ hexes }) => hexes.includes(command.hexes[0] ?? '')))
    return OFTEN;
  const preview = barbarossa.preview(state, command);
  const column = isRight(preview) ? (preview.right.totals.column ?? 0) : 0;
  return column >= GOOD_COLUMN ? OFTEN : column > 0 ? 1 : SELDOM;
}

function weightOf(state: State, command: PlayerCommand): number {
  const unit = findUnit(state, 'unit' in command ? command.unit : (state.move?.units[0] ?? ''));
  switch (command.type) {
    case 'move':
      return unit ? stepWeight(state, unit, command) : 1;
    case 'advance':
      return unit ? advanceWeight(state, unit, command) : 1;
    case 'attack':
    case 'overrun':
      return attackWeight(state, command);
    case 'stop':
      return unit && barsStacking(state, unit, unit.hex) ? SELDOM ** 2 : 0.2;
    case 'place':
    case 'place-leader':
      return 3 ** -distanceToCity(state)(theatreOf(state).board.hex(command.hex));
    case 'end-phase':
    case 'decline':
    case 'lose':
      return 0.05;
    case 'withdraw':
    case 'interdict':
      return SELDOM / 10;
    default:
      return 1;
  }
}

export const barbarossaLeaning: Leaning<Barbarossa> = (state) => (command) => weightOf(state, command);
