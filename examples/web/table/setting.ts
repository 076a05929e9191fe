// What stays the same for a whole game: its rules, its scenario, and the map with its painter.
import type { Atlas, AtlasHex } from 'hexcounter';
import { type Painter, painter } from 'hexcounter/svg';
import type { AnyGame } from '../games.js';

export interface Setting {
  readonly game: AnyGame;
  readonly scenario: object;
  readonly atlas: Atlas;
  readonly paint: Painter;
  /** The printed hex that a label lies in, be it the hex's own or that of an upper storey. */
  readonly hexOf: (label: string) => AtlasHex | undefined;
}

export function settingOf(game: AnyGame, scenario: object, atlas: Atlas): Setting {
  const hexes = new Map(
    atlas.hexes.flatMap((each) => [each.hex, ...(each.aliases ?? [])].map((label) => [label, each])),
  );
  return { game, scenario, atlas, paint: painter(atlas), hexOf: (label) => hexes.get(label) };
}
