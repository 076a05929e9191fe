// The four games' bundled scenarios, and damage to them.
import { asl, Scenario as AslScenario } from 'hexcounter/asl';
import { assault, Scenario as AssaultScenario } from 'hexcounter/assault';
import { barbarossa, Scenario as BarbarossaScenario } from 'hexcounter/barbarossa';
import { doomsday, Scenario as DoomsdayScenario } from 'hexcounter/doomsday';

export const FOUR_GAMES = [
  { id: 'barbarossa', game: barbarossa, codec: BarbarossaScenario, small: barbarossa.scenarios.teaching },
  { id: 'assault', game: assault, codec: AssaultScenario, small: assault.scenarios['break-that-front'] },
  { id: 'asl', game: asl, codec: AslScenario, small: asl.scenarios['market-square'] },
  { id: 'doomsday', game: doomsday, codec: DoomsdayScenario, small: doomsday.scenarios['fulda-gap'] },
];

/** A copy in which no two places share a value, as in a file. */
export function edited(value, edit) {
  const copy = JSON.parse(JSON.stringify(value));
  edit(copy);
  return copy;
}

export const problemsIn = (game, scenario) => game.setup(scenario, { seed: '1' }).left ?? [];
