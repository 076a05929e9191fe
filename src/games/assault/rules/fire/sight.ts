// 10.2 to 10.4.
import { houseKey } from '../../../../core/house.js';
import { latest, memo } from '../../../../core/memo.js';
import type { Board } from '../../../../hex/board.js';
import type { Hex } from '../../../../hex/grid.js';
import { type Sight, traceSight } from '../../../../hex/sight.js';
import type { RuleId } from '../../citations.js';
import { boardOf, type Theatre, theatreOf } from '../../theatre.js';
import type { State } from '../../state.js';
import { diceValue } from './dice.js';

/** Three hindering hexes or smoke markers, in any mix, block a line (10.3). */
const BLOCKED_AT = 3;

const hexesOf = latest((labels: readonly string[], board: Board) => labels.map((label) => board.hex(label)));

/** A hex for each marker. */
const smokeOf = (state: State): readonly Hex[] => hexesOf(state.smoke, boardOf(state));

const markersIn = (smoke: readonly Hex[], hex: Hex): number =>
  smoke.reduce((count, each) => (each === hex ? count + 1 : count), 0);

const smokeIn = (state: State, hex: Hex): number => markersIn(smokeOf(state), hex);

const levelOf = (theatre: Theatre, hex: Hex): number => (theatre.hill(hex) > 0 ? 1 : 0);

/** A unit's own hill never stands in its way. Any other does (10.4). */
const isOtherHill = ({ hill }: Theatre, hex: Hex, from: Hex, to: Hex): boolean =>
  hill(hex) > 0 && hill(hex) !== hill(from) && hill(hex) !== hill(to);

/** What a hex's own terrain does to a line: nothing if the higher end can see over it (10.4). */
function screenOf(theatre: Theatre, hex: Hex, from: Hex, to: Hex): string | undefined {
  if (isOtherHill(theatre, hex, from, to)) return 'blocks';
  const { sight, height = 0 } = theatre.terrain(hex);
  return sight && levelOf(theatre, hex) + height < Math.max(levelOf(theatre, from), levelOf(theatre, to))
    ? undefined
    : sight;
}

/** The defence dice that one hex on a line gives (10.9.2). */
export function hindranceDice(state: State, hex: Hex, from: Hex, to: Hex): string {
  const screen = screenOf(theatreOf(state), hex, from, to) ?? '';
  return (screen === 'blocks' ? '' : screen) + state.scenario.components.terrain.smoke.repeat(smokeIn(state, hex));
}

export function sightBetween(state: State, from: Hex, to: Hex, smoke = smokeOf(state)): Sight {
  const theatre = theatreOf(state);
  return traceSight(
    {
      board: theatre.board,
      eye: (hex) => levelOf(theatre, hex),
      // Smoke rises above every hill, so heights are weighed here, for the terrain alone.
      obstacle(hex) {
        const screen = screenOf(theatre, hex, from, to);
        const hindrance = (screen === undefined || screen === 'blocks' ? 0 : 1) + markersIn(smoke, hex);
        return screen === undefined && hindrance === 0
          ? undefined
          : { height: Infinity, blocks: screen === 'blocks', hindrance };
      },
      blockedAt: BLOCKED_AT,
      worse: (one, other) =>
        diceValue(hindranceDice(state, one, from, to)) - diceValue(hindranceDice(state, other, from, to)),
    },
    from,
    to,
  );
}

/** The rule by which a line stops in a hex. Where the book would not stop it, a house rule has. */
export function blockingRule(state: State, hex: Hex, from: Hex, to: Hex): RuleId {
  if (houseKey(state) && sightBetween(state, from, to).blocker !== hex) return 'house';
  return isOtherHill(theatreOf(state), hex, from, to) ? '10.4' : '10.3';
}

/**
 * For each line that has been asked about, one more than its hindrance by terrain alone, which holds for the whole
 * battle. A hex has a row only once a unit has looked out from it.
 */
const linesOn = memo(({ board }: Theatre) => Array.from<Uint8Array | undefined>({ length: board.size }));

/** `BLOCKED_AT` for a line that is blocked in any way. */
function terrainHindrance(state: State, from: Hex, to: Hex): number {
  const theatre = theatreOf(state);
  const lines = linesOn(theatre);
  const row = (lines[from] ??= new Uint8Array(theatre.board.size));
  const known = row[to] || lines[to]?.[from];
  if (known) return known - 1;
  const { blocked, hindrance } = sightBetween(state, from, to, []);
  return (row[to] = (blocked ? BLOCKED_AT : hindrance) + 1) - 1;
}

/** No hex that a line crosses lies further out of the way than this. */
const DETOUR = 2;

/** The most that smoke could add to a line's hindrance. */
function smokeNear(state: State, from: Hex, to: Hex): number {
  if (state.smoke.length === 0) return 0;
  const { distance } = boardOf(state);
  const longest = distance(from, to) + DETOUR;
  let markers = 0;
  for (const hex of smokeOf(state))
    if (hex !== from && hex !== to && distance(from, hex) + distance(hex, to) <= longest) markers++;
  return markers;
}

/** As `sightBetween` says. A line is traced again only if smoke could change the answer. */
export function isBlocked(state: State, from: Hex, to: Hex): boolean {
  const hindrance = terrainHindrance(state, from, to);
  if (hindrance >= BLOCKED_AT) return true;
  return hindrance + smokeNear(state, from, to) >= BLOCKED_AT && sightBetween(state, from, to).blocked;
}

/** A quick yes, for a line with nothing at all in its way. */
export const isClear = (state: State, from: Hex, to: Hex): boolean =>
  terrainHindrance(state, from, to) + smokeNear(state, from, to) === 0;
