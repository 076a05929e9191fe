// 12.3: an HQ is never eliminated. It flees, five hexes or more toward its own rear.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { latest } from '../../../../core/memo.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { beeline } from '../../../../hex/probe.js';
import { type CanStep, cheapest, flood, type StepCost } from '../../../../hex/search.js';
import type { State } from '../../state.js';
import { enemyOf, Id, Label, Side } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import { ask, type Bar, type Play, step } from '../../types.js';
import { putInBox } from '../bookkeeping/boxes.js';
import { mark } from '../bookkeeping/markers.js';
import { enter } from '../entry.js';
import { hqsIn } from '../forces.js';
import { hqPost } from '../muster.js';
import { provokeFrance } from '../politics/invasion.js';
import type { Post } from '../posts.js';
import { hqPresence, isInEnemyZone } from '../zoc.js';
import { groundFor, isFallout } from './costs.js';

const LEAST_FLIGHT = 5;
const REAR = { nato: 'west', pact: 'east' } as const;

/** Every step is to one of the two hexes that 1.1 calls west, or east, and is one that the HQ could take in a move. */
function flightOf(state: State, hq: Post): CanStep {
  const { column } = theatreOf(state);
  const ground = groundFor(state, hq, 'road-column');
  const rearward = hq.side === 'nato' ? -1 : 1;
  return (from, direction, to) =>
    column(to) - column(from) === rearward && typeof ground(from, direction, to) === 'number' && !isFallout(state, to);
}

/** The nearest first, until there are so many. */
function refugesOf(state: State, hq: Post, most = Infinity): Hex[] {
  const board = boardOf(state);
  const start = hq.at;
  const canStep = flightOf(state, hq);
  const refuges: Hex[] = [];
  const hasEnough = (hex: Hex): boolean =>
    board.distance(start, hex) >= LEAST_FLIGHT && !isInEnemyZone(state, hq.side, hex) && refuges.push(hex) === most;
  cheapest(board, [start], (from, direction, to) => (canStep(from, direction, to) ? 1 : Infinity), Infinity, hasEnough);
  return refuges;
}

/** Two are enough to tell that there is a choice. Both the step and its question ask. */
const firstRefuges = latest((state: State, hq: Post): readonly Hex[] => refugesOf(state, hq, 2));

function canFlee(state: State, hq: Post, refuge: Hex): boolean {
  const board = boardOf(state);
  const start = hq.at;
  const canStep = flightOf(state, hq);
  const cost: StepCost = (from, direction, to) => (canStep(from, direction, to) ? 1 : Infinity);
  return beeline(board, start, refuge, cost, board.size) || flood(board, [start], canStep).reaches(refuge);
}

function barsRefuge(state: State, hq: Post, label: string): Bar | undefined {
  const board = boardOf(state);
  const hex = board.hex(label);
  if (hex === NOWHERE) return bar('no-such-hex', '12.3', `finds no hex ${quote(label)} on the map`);
  if (board.distance(hq.at, hex) < LEAST_FLIGHT)
    return bar('too-near', '12.3', `must go at least ${LEAST_FLIGHT} hexes from ${hq.hex}`);
  if (!canFlee(state, hq, hex))
    return bar('no-way', '12.3', `must go ${REAR[hq.side]} with every step, and has no such way to ${label}`);
  return isInEnemyZone(state, hq.side, hex)
    ? bar('enemy-zone', '12.3', 'cannot end in an enemy zone of control')
    : undefined;
}

function flee(play: Play, hq: Post, to: string): void {
  play.emit({ type: 'hq-displaced', rule: '12.3', hq: hq.id, from: hq.hex, to });
  enter(play, hq.id, to);
  mark(play, hq.id, '12.3', { spent: true });
}

const choosingRefuge: MakeTask<{ side: Side; hq: string }> = ask(
  'displacement',
  { side: Side, hq: Id },
  {
    side: (_, { side }) => side,
    rule: '12.3',
    isOpen(state, { hq: id }) {
      const hq = hqPost(state, id);
      return hq !== undefined && firstRefuges(state, hq).length > 0;
    },
    about: (state, { hq }) => ({ units: [hq], hexes: [hqPost(state, hq)?.hex ?? []].flat() }),
    options(state, { side, hq: id }) {
      const hq = hqPost(state, id);
      const { label } = boardOf(state);
      return hq ? refugesOf(state, hq).map((hex) => ({ type: 'displace', side, hq: id, hex: label(hex) })) : [];
    },
    on: {
      displace: {
        check(state, { hq: id, hex }, asked) {
          const hq = id === asked.hq ? hqPost(state, id) : undefined;
          if (!hq) return refusal('not-displaced', '12.3', 'That is not the displaced HQ', { units: [asked.hq] });
          const barring = barsRefuge(state, hq, hex);
          return barring && barred(barring, hq.name, { units: [id], hexes: [hex] });
        },
        answer(play, { hq: id, hex }) {
          const hq = hqPost(play.state, id);
          if (hq) flee(play, hq, hex);
        },
      },
    },
  },
);

/** 12.3: its owner moves the HQ away, or off the map into the `reinforcements` box, and it is spent. */
export const displacement: MakeTask<{ hq: string }> = step('displace', { hq: Id }, (play, { hq: id }) => {
  const hq = hqPost(play.state, id);
  if (!hq) return;
  const [first, second] = firstRefuges(play.state, hq);
  if (second !== undefined) return play.later(choosingRefuge({ side: hq.side, hq: id }));
  if (first !== undefined) return flee(play, hq, boardOf(play.state).label(first));
  play.emit({ type: 'hq-displaced', rule: '12.3', hq: id, from: hq.hex, to: null });
  putInBox(play, id, 'reinforcements', '12.3');
});

/** Several units may enter a hex together, and the HQ flees only once. */
const dislodging: MakeTask<{ hq: string; hex: string }> = step(
  'dislodge',
  { hq: Id, hex: Label },
  (play, { hq, hex }) => {
    if (hqPost(play.state, hq)?.hex === hex) play.later(displacement({ hq }));
  },
);

/** 12.3: a force has entered a hex. Displaces the enemy HQs there, or an HQ that has itself entered fallout (10.3.5). */
export function displaceHqs(play: Play, entered: Post): void {
  const { hex } = entered;
  if (entered.isHq) {
    if (play.state.fallout.includes(hex)) play.later(dislodging({ hq: entered.id, hex }));
    return;
  }
  if (!hqPresence(play.state, enemyOf(entered.side)).holds(entered.at)) return;
  for (const hq of hqsIn(play.state, enemyOf(entered.side), hex)) {
    if (hq.nation === 'france') provokeFrance(play);
    play.later(dislodging({ hq: hq.id, hex }));
  }
}
