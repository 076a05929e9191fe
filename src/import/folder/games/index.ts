import { left, right } from 'fp-ts/lib/Either.js';
import { oneOf } from '../../../core/codec.js';
import { type Checked, faultsIn, under } from '../../../core/problem.js';
import type { Scenario as AslScenario } from '../../../games/asl/scenario.js';
import type { Scenario as AssaultScenario } from '../../../games/assault/scenario.js';
import type { Scenario as BarbarossaScenario } from '../../../games/barbarossa/scenario.js';
import type { Scenario as DoomsdayScenario } from '../../../games/doomsday/scenario.js';
import type { Layout } from '../layout.js';
import { valueAt } from '../paths.js';
import { aslLayout } from './asl.js';
import { assaultLayout } from './assault.js';
import { barbarossaLayout } from './barbarossa.js';
import { doomsdayLayout } from './doomsday.js';

/** A scenario of any of the games. Its `game` says which. */
export type AnyScenario = BarbarossaScenario | AssaultScenario | AslScenario | DoomsdayScenario;

export const LAYOUTS: Readonly<Record<AnyScenario['game'], Layout>> = {
  barbarossa: barbarossaLayout,
  assault: assaultLayout,
  asl: aslLayout,
  doomsday: doomsdayLayout,
};

const GameId = oneOf(Object.keys(LAYOUTS) as AnyScenario['game'][]);

export function layoutOf(scenario: unknown): Checked<Layout> {
  const game = valueAt(scenario, ['game']);
  return GameId.is(game) ? right(LAYOUTS[game]) : left(under('game', faultsIn(GameId, game)));
}
