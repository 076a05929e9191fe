// 5.4.1 and 11.6: leaders join the pool, and leave it for the map.
import { bar, barred } from '../../../../core/citation.js';
import { interned } from '../../../../core/interned.js';
import { latest, memo } from '../../../../core/memo.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { offMap } from '../../../../systems/pieces.js';
import { leadersWith } from '../../copy.js';
import type { Post, Scenario } from '../../scenario.js';
import type { State, Unit } from '../../state.js';
import { boardOf, type Theatre, theatreOf } from '../../theatre.js';
import { ask, type Bar, step } from '../../types.js';
import { bringOn } from '../arrival.js';
import { isTownOf } from '../control.js';
import { lineTest } from '../lines.js';
import { barsPlacing } from '../placement.js';
import { LATER_CUP, takeFromPool } from './cups.js';

/** Counters from the pool are numbered in turn. A scenario may not use such an id. */
export const POOL_ID = /^leader-\d+$/;

export const untriedLeader = (scenario: Scenario, { id, name, hex = '' }: Post, cup: number): Unit => ({
  id,
  name,
  side: 'soviet',
  nation: 'soviet',
  kind: 'leader',
  strengths: [0],
  steps: 1,
  movement: scenario.counters.leaders.movement,
  hex,
  cup,
});

export const leadersArrive = step('leaders-arrive', {}, (play) => {
  const { leaders, scenario, turn } = play.state;
  const count = Math.min(leaders.unarrived, scenario.counters.leaders.arrivals[turn - 1] ?? 0);
  if (count === 0) return;
  const pool = [...leaders.pool, ...new Array<number>(count).fill(LATER_CUP)];
  play.set({ leaders: leadersWith(leaders, { pool, unarrived: leaders.unarrived - count }) });
  play.emit({ type: 'leaders-arrived', rule: '5.4.1', count });
});

const NOT_OUR_TOWN: Bar = bar(
  'not-a-friendly-town',
  '11.6.1',
  'must be placed in a town or city that the Soviets control',
);
const NO_LINE: Bar = bar('no-line', '11.6.1', 'must be placed in a town with a line of communication to the east edge');

/** The ports, though they are sources of lines, will not do here (5.4.1). */
const linesEast = lineTest('soviet', (state) => theatreOf(state).eastEdge);

const postFor = latest((number: number) => ({ id: interned(`leader-${number}`), name: `Untried leader ${number}` }));

function nextLeader({ scenario, leaders }: State, hex: string, cup: number): Unit {
  const { id, name } = postFor(leaders.issued + 1);
  return untriedLeader(scenario, { id, name, hex }, cup);
}

function barsTown(state: State): (hex: Hex) => Bar | undefined {
  const hasLine = linesEast(state);
  const leader = nextLeader(state, '', LATER_CUP);
  return (hex) =>
    !isTownOf(state, 'soviet', hex) ? NOT_OUR_TOWN : hasLine(hex) ? barsPlacing(state, leader, hex, '11.6.1') : NO_LINE;
}

const townsOf = memo(({ towns }: Theatre): readonly Hex[] => [...towns]);

/** The line from a town in the east is soon traced, and seldom cut. */
const fromTheEast = memo(({ towns, board }: Theatre) =>
  [...towns].sort((one, other) => board.offset(other).column - board.offset(one).column),
);

export const leaderPlacement: MakeTask = ask(
  'leader-placement',
  {},
  {
    side: 'soviet',
    rule: '11.6.1',
    isOpen: (state) => state.leaders.pool.length > 0 && !fromTheEast(theatreOf(state)).every(barsTown(state)),
    decline: 'decline',
    options(state) {
      const [theatre, bars] = [theatreOf(state), barsTown(state)];
      return townsOf(theatre)
        .filter((hex) => !bars(hex))
        .map((hex) => ({ type: 'place-leader', side: 'soviet', hex: theatre.board.label(hex) }));
    },
    on: {
      decline: goOn,
      'place-leader': {
        check(state, { hex: label }) {
          const hex = boardOf(state).hex(label);
          if (hex === NOWHERE) return offMap('11.6.1', label);
          const barring = barsTown(state)(hex);
          return barring && barred(barring, 'A leader', { hexes: [label] });
        },
        answer(play, { hex }) {
          const { leaders, cup } = takeFromPool(play.state.leaders);
          const unit = nextLeader(play.state, hex, cup);
          play.set({ leaders: leadersWith(leaders, { issued: leaders.issued + 1 }) });
          play.emit({ type: 'placed', rule: '11.6.1', unit: unit.id, name: unit.name, hex });
          bringOn(play, unit);
          play.later(leaderPlacement());
        },
      },
    },
  },
);
