import Ajv from 'ajv';
import { decode } from 'hexcounter';
import { Options as AslOptions } from 'hexcounter/asl';
import { Options as AssaultOptions } from 'hexcounter/assault';
import { Options as BarbarossaOptions } from 'hexcounter/barbarossa';
import { Options as DoomsdayOptions } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { schemaDocument } from '../../src/core/schema.js';
import { FOUR_GAMES } from '../support/scenarios.js';

const CODECS = { asl: AslOptions, assault: AssaultOptions, barbarossa: BarbarossaOptions, doomsday: DoomsdayOptions };
const ONE_KIND = 'give either a seed or dice: "manual"';

describe.each(FOUR_GAMES)('the options of $id', ({ id, game, small }) => {
  const Options = CODECS[id];
  const fitsSchema = new Ajv({ strict: true }).compile(schemaDocument('options', Options));

  test.each([{ seed: 'x' }, { dice: 'manual' }, { seed: 'x', readings: {} }])('may be %j', (options) => {
    expect([Options.is(options), fitsSchema(options)]).toEqual([true, true]);
    expect(game.setup(small, Options.decode(options).right)._tag).toBe('Right');
  });

  test('may leave the other kind of dice undefined, as the type does', () => {
    expect(Options.is({ seed: 'x', dice: undefined })).toBe(true);
    expect(Options.is({ seed: undefined, dice: 'manual' })).toBe(true);
    expect(Options.is({ seed: undefined, dice: undefined })).toBe(false);
  });

  test.each([
    [{}, '', ONE_KIND],
    [{ readings: {} }, '', ONE_KIND],
    [{ seed: 'x', dice: 'manual' }, '', ONE_KIND],
    [{ seed: 7 }, 'seed', 'expected some text, found 7'],
    [{ dice: 'auto' }, 'dice', 'expected "manual", found "auto"'],
    [{ seeed: 'x' }, 'seeed', expect.stringContaining('did you mean "seed"')],
    [null, '', 'expected an object, found null'],
  ])('may not be %j, by the codec, its schema or setup', (options, path, message) => {
    expect([Options.is(options), fitsSchema(options)]).toEqual([false, false]);
    expect(decode(Options, options).left).toEqual([{ code: 'malformed', path, message }]);
    expect(game.setup(small, options).left).toEqual([
      { code: 'malformed', path: path ? `options.${path}` : 'options', message },
    ]);
  });
});
