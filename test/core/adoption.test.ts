// A scenario that was set up before is not checked again, so any edit of it must be noticed.
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { FOUR_GAMES } from '../support/scenarios.js';

const EDITS = {
  'a changed value': (scenario) => (scenario.title = 7),
  'a new field': (scenario) => (scenario.titel = undefined),
  'a lost field': (scenario) => delete scenario.title,
};

test.each(FOUR_GAMES)('$id checks the same scenario again once it is edited in place', ({ game, small }) => {
  for (const edit of Object.values(EDITS)) {
    const scenario = structuredClone(small);
    const first = right(game.setup(scenario, { seed: '1' }));
    expect(right(game.setup(scenario, { seed: '2' })).scenario).toBe(first.scenario);
    edit(scenario);
    expect(game.setup(scenario, { seed: '1' }).left[0].path).toMatch(/^tit/);
    expect(first.scenario.title).toBe(small.title);
  }
});

test.each(FOUR_GAMES)(
  '$id refuses a scenario that only inherits its fields, whatever came before',
  ({ game, small }) => {
    right(game.setup(small, { seed: '1' }));
    for (const each of [game, game.withHouseRules()])
      expect(each.setup(Object.create(small), { seed: '1' }).left).toContainEqual(
        expect.objectContaining({ path: 'title' }),
      );
  },
);
