// 10.7: the winners may take the ground.
import { bar, barred } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { NOWHERE } from '../../../../hex/grid.js';
import { advancePaths, type AdvancePolicy, barsAdvance } from '../../../../systems/close-combat/advance.js';
import { offMap } from '../../../../systems/pieces.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Refusal } from '../../types.js';
import { enter } from '../arrival.js';
import { barsEntry } from '../entry.js';
import { barsStacking } from '../stacking.js';
import { costFor } from '../terrain.js';
import { checkOwn, findUnit, naming, ownUnit, stackAt } from '../units.js';
import { attackersOf, defendersOf } from './odds.js';

interface Pursuit {
  readonly side: Side;
  readonly rule: RuleId;
  readonly units: readonly Unit[];
  /** For each emptied hex, how far an advance through it may go. */
  readonly lengths: ReadonlyMap<string, number>;
}

/** Attackers go two hexes past a stack that was wiped out, and one after a retreat. Unhurt defenders go one. */
function pursuitOf(state: State): Pursuit | undefined {
  const { combat } = state;
  if (!combat?.owed || combat.overrun) return undefined; // 10.7.6
  const side = combat.hurt ? combat.side : enemyOf(combat.side);
  const losers = combat.hurt ? combat.defenders : combat.attackers;
  const isWipedOut = (hex: string): boolean => losers.every((loser) => loser.hex !== hex || !findUnit(state, loser.id));
  const emptied = losers.map(({ hex }) => hex).filter((hex) => stackAt(state, enemyOf(side), hex).length === 0);
  return {
    side,
    rule: combat.hurt ? '10.7.1' : '10.7.2',
    units: (combat.hurt ? attackersOf : defendersOf)(state, combat).filter(({ id }) => !combat.advanced.includes(id)),
    lengths: new Map(emptied.map((hex) => [hex, combat.hurt && isWipedOut(hex) ? 2 : 1])),
  };
}

/** Zones of control play no part (10.7.5). */
function policyFor(state: State, { lengths, rule }: Pursuit, unit: Unit): AdvancePolicy<RuleId> {
  const board = boardOf(state);
  const [cost, barsHex] = [costFor(state, unit), barsEntry(state, unit)];
  return {
    board,
    length: (first) => lengths.get(board.label(first)) ?? 0,
    bars(from, direction, to) {
      const terrain = cost(from, direction, to);
      return typeof terrain === 'number' ? barsHex(to) : { ...terrain, rule: '10.7.4' };
    },
    barsStop: (hex) => barsStacking(state, unit, board.label(hex), '6.3'),
    cite: { start: '10.7', length: rule },
  };
}

function options(state: State): PlayerCommand[] {
  const pursuit = pursuitOf(state);
  if (!pursuit || pursuit.lengths.size === 0) return [];
  const board = boardOf(state);
  return pursuit.units.flatMap((unit) =>
    advancePaths(policyFor(state, pursuit, unit), board.hex(unit.hex)).map((path): PlayerCommand => ({
      type: 'advance',
      side: unit.side,
      unit: unit.id,
      path: path.map(board.label),
    })),
  );
}

const checkAdvance = (state: State, command: CommandOf<'advance'>): Refusal | undefined =>
  checkOwn(state, command, '10.7', (unit) => {
    const board = boardOf(state);
    const stray = command.path.find((label) => board.hex(label) === NOWHERE);
    if (stray !== undefined) return offMap('1.3.4', stray);
    const pursuit = pursuitOf(state);
    const barring = pursuit?.units.includes(unit)
      ? barsAdvance(policyFor(state, pursuit, unit), board.hex(unit.hex), command.path.map(board.hex))
      : bar('not-advancing', '10.7', 'did not fight in this combat, or has advanced already');
    return barring && barred(barring, unit.name, { units: [unit.id], hexes: [...command.path] });
  });

export const advance: MakeTask = ask(
  'advance',
  {},
  {
    side: (state) => pursuitOf(state)?.side ?? 'axis',
    rule: (state) => pursuitOf(state)?.rule ?? '10.7',
    isOpen: (state) => options(state).length > 0,
    about: (state) => ({
      units: idsOf(pursuitOf(state)?.units ?? []),
      hexes: [...(pursuitOf(state)?.lengths.keys() ?? [])],
    }),
    decline: 'decline',
    options,
    on: {
      decline: goOn, // 10.7.3
      advance: {
        check: checkAdvance,
        answer(play, { side, unit: id, path }) {
          const { combat } = play.state;
          const rule = pursuitOf(play.state)?.rule ?? '10.7';
          if (combat) play.set({ combat: { ...combat, advanced: [...combat.advanced, id] } });
          for (const to of path) {
            const unit = ownUnit(play.state, side, id);
            if (!unit || play.state.outcome) break;
            play.emit({ type: 'advanced', rule, ...naming(unit), from: unit.hex, to });
            enter(play, [unit], to);
          }
          play.later(advance());
        },
      },
    },
  },
);
