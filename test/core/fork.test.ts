import { assault, unit } from 'hexcounter/assault';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';

describe('fork', () => {
  const scenario = right(
    barbarossa.sketch({ phase: 'axis-combat', units: [infantry('IX', '0304'), rifles('5th', '0404')] }),
  );
  const declared = (options) =>
    right(
      barbarossa.apply(right(barbarossa.setup(scenario, options)), {
        type: 'attack',
        side: 'axis',
        units: ['IX'],
        hexes: ['0404'],
      }),
    ).state;
  const resolved = (state) => right(barbarossa.apply(state, { type: 'end-phase', side: 'axis' }));
  const dieOf = ({ events }) => events.find(({ type }) => type === 'combat-resolved').die;
  const forked = (state, options) => right(barbarossa.fork(state, options));
  const seeds = [...'abcdefgh'];

  test('with no options it changes nothing', () => {
    const state = declared({ seed: 'a' });
    expect(forked(state, {})).toEqual({ state, events: [] });
  });

  test('a new seed rolls as a game set up with it would', () => {
    const dice = seeds.map((seed) => dieOf(resolved(forked(declared({ seed: 'z' }), { seed }).state)));
    expect(dice).toEqual(seeds.map((seed) => dieOf(resolved(declared({ seed })))));
    expect(new Set(dice).size).toBeGreaterThan(1);
  });

  test('manual dice ask chance, and a seed then answers the roll that was waited for', () => {
    const waiting = resolved(forked(declared({ seed: 'a' }), { dice: 'manual' }).state).state;
    expect(barbarossa.pending(waiting)).toMatchObject([{ side: 'chance' }]);
    expect(dieOf(forked(waiting, { seed: 'b' }))).toBe(dieOf(resolved(declared({ seed: 'b' }))));
  });

  test('a reading is changed, and the others stay', () => {
    const state = declared({ seed: 'a', readings: { missedOrders: 'once' } });
    expect(forked(state, { readings: { commandShift: 'attack-only' } }).state.readings).toEqual({
      ...state.readings,
      commandShift: 'attack-only',
    });
  });

  test.each([
    [{ seed: 'a', dice: 'manual' }, 'options'],
    [{ readings: { commandShift: 'never' } }, 'options.readings.commandShift'],
  ])('%j is refused', (options, path) => {
    expect(barbarossa.fork(declared({ seed: 'a' }), options).left).toMatchObject([{ path }]);
  });
});

describe('guess', () => {
  const holding = (card) => {
    const units = [unit('A', 'de-rifle', '0305'), unit('B', 'su-rifle', '0909')];
    return right(assault.setup(right(assault.sketch({ units, hands: { soviet: [card] } })), { seed: 'a' }));
  };
  const [card, other] = assault.scenarios.campaign.components.decks.soviet;
  const state = holding(card);
  const guessed = (from, seed) => right(assault.guess(from, 'german', seed));

  test('it is what imagine makes of the view', () => {
    expect(guessed(state, 'b')).toEqual(right(assault.imagine(state.scenario, assault.view(state, 'german'), 'b')));
    expect(assault.view(guessed(state, 'b'), 'german')).toEqual(assault.view(state, 'german'));
  });

  test('the secrets come from the seed, and not from the state', () => {
    expect(guessed(state, 'b').cards).toEqual(guessed(holding(other), 'b').cards);
    expect(new Set([...'bcdefg'].map((seed) => guessed(state, seed).cards.soviet.hand[0])).size).toBeGreaterThan(1);
  });

  test('a bad seed or state is named', () => {
    expect(
      [assault.guess(state, 'german', 5), assault.guess({}, 'german', 'b')].map(({ left }) => left[0].path),
    ).toEqual(['seed', 'state']);
  });
});
