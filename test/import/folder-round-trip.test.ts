import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games.js';
import { LAYOUTS } from '../../src/import/folder/games/index.js';
import { exportScenario } from '../../src/import/index.js';
import { randomBot } from '../../src/tools/bot.js';
import { playMatch } from '../../src/tools/match.js';
import { asPlayed, read, rowsOf } from './folder-support.js';

const SHORT = { barbarossa: 'teaching', assault: 'infantry-training', asl: 'market-square', doomsday: 'fulda-gap' };

describe.each([...GAMES].map(([id, withGame]) => [id, withGame(({ game }) => game)]))('%s', (id, game) => {
  test.each(Object.keys(game.scenarios))(
    'an unedited folder of %s is the bundled scenario',
    (name) => {
      const files = exportScenario(game.scenarios[name]).right;
      expect(asPlayed(read(files))).toEqual(asPlayed(game.scenarios[name]));
      const cells = LAYOUTS[id].sheets.flatMap((sheet) => rowsOf(files[`${sheet.name}.csv`]).flat());
      expect(cells.filter((cell) => /^[=+@\t]|^-(?![\d.]+$)|[{}[\]]/.test(cell))).toEqual([]);
    },
    60_000,
  );

  test('a seeded game is the same, event for event', () => {
    const logOf = (scenario) => {
      const bots = Object.fromEntries(game.sides.map((side) => [side, randomBot]));
      const turns = [...playMatch(game, game.setup(scenario, { seed: 'box' }).right, bots, 'box')];
      expect(game.outcome(turns.at(-1).state)).toBeDefined();
      return turns.map(({ command, events }) => JSON.stringify([command, events]));
    };
    const bundled = game.scenarios[SHORT[id]];
    expect(logOf(read(exportScenario(bundled).right))).toEqual(logOf(bundled));
  }, 120_000);
});
