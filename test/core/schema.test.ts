import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { expectComplaint, hexcounter } from '../cli/support.js';
import { mutate, randomFrom, right } from '../support/play.js';
import { edited, FOUR_GAMES } from '../support/scenarios.js';

describe.each(FOUR_GAMES)('the schema of $id', async ({ id, game, codec, small }) => {
  const schema = JSON.parse((await hexcounter('schema', id)).out);
  const isValid = new Ajv({ strict: true, code: { optimize: false } }).compile(schema);

  test('takes every bundled scenario', () => {
    expect(schema.$schema).toBe('http://json-schema.org/draft-07/schema#');
    for (const scenario of Object.values(game.scenarios)) expect(isValid(scenario) || isValid.errors).toBe(true);
  });

  test('takes just what the codec takes', () => {
    const random = randomFrom(7);
    const verdicts = Array.from({ length: 250 }, (_, i) => {
      const scenario = edited(small, (copy) => mutate(copy, random));
      expect(isValid(scenario), `mutation ${i}`).toBe(codec.is(scenario));
      return codec.is(scenario);
    });
    expect(verdicts.filter((verdict) => !verdict).length).toBeGreaterThan(60);
    expect(isValid({ ...small, titel: 'x' })).toBe(false);
  });

  test('may be named by a scenario, which then starts the same game', () => {
    const named = { $schema: `./${id}.json`, ...small };
    expect(isValid(named)).toBe(true);
    const start = (scenario) => game.save(right(game.setup(scenario, { seed: '1' })));
    expect(start(named)).toBe(start(small));
  });
});

test('the command needs one game', async () => {
  expectComplaint(await hexcounter('schema'), 'name a game');
  expectComplaint(await hexcounter('schema', 'barbarosa'), 'did you mean "barbarossa"?');
  expectComplaint(await hexcounter('schema', 'asl', 'assault'), 'one too many');
});
