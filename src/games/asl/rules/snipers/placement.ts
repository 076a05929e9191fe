// Placing a Sniper counter, before play or in place of an attack (A14.2).
import { refusal } from '../../../../core/citation.js';
import { nullable, text } from '../../../../core/codec.js';
import { counted, unique } from '../../../../core/lists.js';
import { latest, memo } from '../../../../core/memo.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Mapboard, Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { ask, type Play, type Refusal } from '../../types.js';
import { noSuchLocation } from '../modifiers.js';
import { boardOf, seenPlacesOf } from '../units.js';
import { noteSniper } from './counter.js';

const REACH = 6;
const WANTED = 6;

interface Posts {
  readonly occupied: ReadonlySet<Place>;
  /** How many hexes that the enemy holds must be in reach: six, or as many as any empty hex has. */
  readonly needed: number;
  /** The hexes that will do, and how many each has. */
  readonly hexes: readonly Place[];
  readonly countIn: (hex: Place) => number;
}

const groundsOn = memo(({ places }: Mapboard) => places.filter(({ storey }) => storey === 0));

const postsAmong = latest((board: Mapboard, own: readonly Place[], foes: readonly Place[]): Posts => {
  const enemies = unique(foes.map(({ ground }) => ground));
  const occupied = new Set([...enemies, ...own.map(({ ground }) => ground)]);
  const counts = new Int32Array(board.places.length);
  for (const enemy of enemies)
    for (const { index } of board.within(enemy, REACH)) counts[index] = (counts[index] ?? 0) + 1;
  const all = groundsOn(board);
  if (all.length > occupied.size) for (const { index } of occupied) counts[index] = -1;
  let most = 0;
  const hexes: Place[] = [];
  for (const { index } of all) most = Math.max(most, counts[index] ?? 0);
  const needed = Math.min(WANTED, most);
  for (const hex of all) if ((counts[hex.index] ?? 0) >= needed) hexes.push(hex);
  return { occupied, needed, hexes, countIn: ({ index }) => counts[index] ?? 0 };
});

/** Hidden units are left out, since the counter's place would give them away. */
const postsOf = (state: State, side: Side): Posts =>
  postsAmong(boardOf(state), seenPlacesOf(state, side), seenPlacesOf(state, enemyOf(side)));

/** The name of each Location's column, with its board's. */
const columnsOn = memo(({ places }: Mapboard) => places.map(({ hex }) => hex.replace(/\d+$/, '')));

const columnOf = (state: State, { index }: Place): string => columnsOn(boardOf(state))[index] ?? '';

function hexesIn(state: State, side: Side, column: string | null): readonly Place[] {
  const { hexes } = postsOf(state, side);
  const columns = columnsOn(boardOf(state));
  return column === null ? hexes : hexes.filter(({ index }) => columns[index] === column);
}

function tooFar(state: State, side: Side): Refusal {
  const held = counted(postsOf(state, side).needed, 'hex', 'hexes');
  return refusal('too-far', 'A14.2', `A Sniper needs an empty hex that is within six hexes of ${held} of the enemy's`);
}

interface Placing {
  readonly side: Side;
  readonly column: string | null;
}

function barsHex(
  state: State,
  { hex: label }: CommandOf<'place-sniper'>,
  { side, column }: Placing,
): Refusal | undefined {
  const hex = boardOf(state).place(label)?.ground;
  if (!hex) return noSuchLocation(label);
  const { hexes, occupied } = postsOf(state, side);
  if (!hexes.includes(hex)) {
    const about = { hexes: [hex.label] };
    return occupied.has(hex) ? refusal('occupied', 'A14.2', `${hex.label} is not empty`, about) : tooFar(state, side);
  }
  return columnOf(state, hex) === column
    ? undefined
    : refusal('unfinished', 'A14.2', `${label} is not in the column picked`);
}

function put(play: Play, side: Side, hex: Place | undefined): void {
  if (!hex) return;
  noteSniper(play, side, { hex: hex.label });
  play.emit({ type: 'sniper-placed', rule: 'A14.2', side, hex: hex.label });
}

/** A column is picked, and then a hex in it. Passing takes the first that has the most of the enemy in reach. */
export const placing: MakeTask<Placing> = ask(
  'sniper-placement',
  { side: Side, column: nullable(text) },
  {
    side: (_, { side }) => side,
    rule: 'A14.2',
    isOpen: (state, { side }) => state.snipers[side] !== null,
    decline: 'pass',
    options: (state, { side, column }): PlayerCommand[] =>
      column === null
        ? unique(hexesIn(state, side, null).map((hex) => columnOf(state, hex))).map((each) => ({
            type: 'sniper-column',
            side,
            column: each,
          }))
        : hexesIn(state, side, column).map(({ label }) => ({ type: 'place-sniper', side, hex: label })),
    picks(state, command, { side, column }) {
      const hex = command.type === 'place-sniper' && column === null && boardOf(state).place(command.hex)?.ground;
      const isFit = hex && postsOf(state, side).hexes.includes(hex);
      return isFit ? [{ type: 'sniper-column', side, column: columnOf(state, hex) }, command] : undefined;
    },
    on: {
      'sniper-column': {
        check(state, { column }, { side, column: picked }) {
          if (picked !== null) return refusal('unfinished', 'A14.2', `Column ${picked} has been picked already`);
          return hexesIn(state, side, column).length > 0 ? undefined : tooFar(state, side);
        },
        answer: (play, { column }, { side }) => play.later(placing({ side, column })),
      },
      'place-sniper': {
        check: barsHex,
        answer: (play, { hex }, { side }) => put(play, side, boardOf(play.state).place(hex)?.ground),
      },
      pass: {
        answer(play, _, { side, column }): void {
          const { countIn } = postsOf(play.state, side);
          const [best] = hexesIn(play.state, side, column).toSorted((a, b) => countIn(b) - countIn(a));
          put(play, side, best);
        },
      },
    },
  },
);

/** The DEFENDER places first. */
export const placeSnipers = ({ attacker, snipers }: Pick<State, 'attacker' | 'snipers'>): Task[] =>
  [enemyOf(attacker), attacker]
    .filter((side) => snipers[side]?.hex === null)
    .map((side) => placing({ side, column: null }));
