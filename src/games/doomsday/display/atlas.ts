// The map, with each hex's terrains apart and the borders between its countries.
import type { Atlas, AtlasLink } from '../../../core/display/picture.js';
import { atlasOf } from '../../../hex/atlas.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import type { Scenario } from '../scenario.js';
import { terrainNames, type Theatre, theatreOf } from '../theatre.js';

const SETTLEMENTS = ['town', 'city'];

/** The map lists a hex's primary terrain first, which is what stands highest on it. */
const groundFirst = (names: readonly string[]): string[] =>
  names.every((name) => SETTLEMENTS.includes(name)) ? ['clear', ...names] : names.toReversed();

function bordersOf({ board, country, isClosed }: Theatre): AtlasLink[] {
  return board.hexes.flatMap((hex) =>
    DIRECTIONS.map((way) => board.neighbour(hex, way))
      .filter((next) => next > hex && country(hex) && country(next) && country(hex) !== country(next))
      .filter((next) => !isClosed(hex) || !isClosed(next))
      .map((next) => ({ kind: 'border', from: board.label(hex), to: board.label(next) })),
  );
}

export function atlas(scenario: Scenario): Atlas {
  const theatre = theatreOf({ scenario });
  const { board } = theatre;
  const plain = atlasOf(scenario.title, board, scenario.board);
  return {
    ...plain,
    hexes: plain.hexes.map((each) => ({ ...each, terrain: groundFirst(terrainNames(board, board.hex(each.hex))) })),
    hexsides: [...plain.hexsides, ...bordersOf(theatre)],
  };
}
