import { memoWith } from '../../../core/memo.js';
import type { Atlas } from '../../../core/display/picture.js';
import { atlasOf } from '../../../hex/atlas.js';
import { theatreOf } from '../theatre.js';
import type { Scenario } from '../scenario.js';

/** The map of one battle, with its hills at level 1 (9.6.1). */
export const atlasOfBattle = memoWith((scenario: Scenario, id: string): Atlas => {
  const { battle, board, hill } = theatreOf({ scenario, battle: id });
  const flat = atlasOf(battle.title, board, battle.board);
  return { ...flat, hexes: flat.hexes.map((each) => (hill(board.hex(each.hex)) ? { ...each, level: 1 } : each)) };
});

/** A campaign's later maps come with its scenes. */
export const atlas = (scenario: Scenario): Atlas => atlasOfBattle(scenario, scenario.battles[0]?.id ?? '');
