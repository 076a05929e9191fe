// Saves from every format so far, made by record.js. Never edit or remove one: write a migration.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { randomPlay, right } from '../support/play.js';
import { FOUR_GAMES } from '../support/scenarios.js';

const MOMENTS = ['move', 'combat', 'interrupt', 'dice'];

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const folders = readdirSync(new URL('.', import.meta.url));

describe.each(FOUR_GAMES)('$id', ({ id, game, small }) => {
  const { format } = right(game.setup(small, { dice: 'manual' }));
  const formats = Array.from({ length: format }, (_, i) => i + 1);
  const saves = formats.flatMap((number) => MOMENTS.map((moment) => `${id}-${number}/${moment}`));

  test('every format so far has its saves', () => {
    expect(folders.filter((name) => name.startsWith(`${id}-`)).sort()).toEqual(
      formats.map((each) => `${id}-${each}`).sort(),
    );
  });

  test.each(saves)('%s opens whole, at the same decision, and plays on to the end', (name) => {
    const saved = JSON.parse(read(`${name}.json`));
    const state = right(game.load(read(`${name}.json`)));
    if (saved.format === format) expect(JSON.parse(game.save(state))).toEqual(saved);
    else expect(state).toMatchObject({ turn: saved.turn, phase: saved.phase, units: saved.units });

    const { side, kind, next } = JSON.parse(read(`${name}.next.json`));
    expect(game.pending(state)[0]).toMatchObject({ side, kind });
    let end = right(game.apply(state, next)).state;
    for (const { result } of randomPlay(game).playFrom(end, 1, 50_000)) end = result.state;
    expect(game.rules).toHaveProperty([game.outcome(end).rule]);
  });

  test('a save from a newer format is refused as that, whatever else in it is new', () => {
    const newer = { ...JSON.parse(read(`${id}-${format}/move.json`)), format: format + 1, units: 'moved', fog: true };
    expect(game.load(JSON.stringify(newer)).left).toEqual([
      {
        code: 'newer-format',
        path: 'format',
        message: expect.stringMatching(`format ${format + 1}.*up to ${format}: upgrade`),
      },
    ]);
  });
});
