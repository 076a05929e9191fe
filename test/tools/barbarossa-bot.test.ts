import fc from 'fast-check';
import { armour, barbarossa, infantry, leader, rifles, supply, supplyCentre, tanks } from 'hexcounter/barbarossa';
import { barbarossaBot, randomBot } from 'hexcounter/bots';
import { askBot, playMatch } from 'hexcounter/tools';
import { describe, expect, test } from 'vitest';
import { positions, settings } from '../barbarossa/positions.js';
import { right } from '../support/play.js';

const BOTH = { axis: barbarossaBot, soviet: barbarossaBot };
const { teaching, campaign } = barbarossa.scenarios;

/** Every turn of a match while `goesOn` holds, and the one that ends that. */
function play(start, bots, seed, goesOn = (_state) => true) {
  const turns = [];
  const match = playMatch(barbarossa, start, bots, seed);
  for (let next = match.next(); ; next = match.next()) {
    if (next.done) expect(next.value).toBeUndefined();
    else turns.push(next.value);
    if (next.done || !goesOn(next.value.state)) return turns;
  }
}

/** The bot plays out the phase of a sketch. */
function phaseOf(sketch) {
  const start = right(barbarossa.setup(right(barbarossa.sketch(sketch)), { seed: 'sketch' }));
  const turns = play(start, BOTH, 'x', ({ phase }) => phase === sketch.phase);
  const { state } = turns.at(-1);
  return {
    state,
    commands: (type) => turns.map(({ command }) => command).filter((command) => command.type === type),
    hexOf: (id) => [...state.units.axis, ...state.units.soviet].find((unit) => unit.id === id)?.hex,
  };
}

describe('the Barbarossa bot', () => {
  test('takes an empty city, and Moscow before any other', () => {
    const { state } = phaseOf({
      phase: 'axis-first-movement',
      places: { Minsk: '0405', Moscow: '0705' },
      units: [armour('XXIV', '0303')],
    });
    expect(state.outcome).toMatchObject({ winner: 'axis', rule: '19.1' });
  });

  test('attacks at good odds, and not at bad ones', () => {
    const { commands } = phaseOf({
      phase: 'axis-combat',
      units: [
        ...[armour('XXIV', '0302'), infantry('V', '0302'), rifles('1st', '0402')],
        ...[infantry('IX', '0308', { steps: 1 }), tanks('6th', '0408'), tanks('7th', '0408')],
      ],
    });
    expect(commands('attack').map(({ units, hexes }) => `${units} ${hexes}`)).toEqual(['XXIV 0402', 'V 0402']);
  });

  test('overruns a weak unit with a whole stack of armour', () => {
    const { commands } = phaseOf({
      phase: 'axis-first-movement',
      units: [armour('XXIV', '0305'), armour('XLVII', '0305'), rifles('1st', '0405')],
    });
    expect(commands('overrun')[0]).toMatchObject({ unit: 'XXIV', with: ['XLVII'], hex: '0405' });
  });

  test('brings a supply centre up behind troops that have outrun it', () => {
    const { state } = phaseOf({
      phase: 'start',
      columns: 20,
      terrain: { town: '0205 0805' },
      units: [supplyCentre('Centre', '0205'), infantry('V', '1405')],
    });
    expect(supply(state, 'axis').filter(({ cutOff }) => cutOff)).toEqual([]);
  });

  test('garrisons a threatened city', () => {
    const { hexOf } = phaseOf({
      phase: 'soviet-movement',
      places: { Minsk: '0605' },
      units: [armour('XXIV', '0205'), rifles('1st', '0803')],
    });
    expect(hexOf('1st')).toBe('0605');
  });

  test('keeps a weak Soviet unit out of contact, where it would have to attack', () => {
    const { state } = phaseOf({ phase: 'soviet-movement', units: [armour('XXIV', '0405'), rifles('1st', '0705')] });
    const turns = play(state, BOTH, 'x', ({ turn }) => turn === state.turn);
    expect(state.units.soviet[0].hex).not.toBe('0705');
    expect(turns.filter(({ command }) => command.type === 'attack')).toEqual([]);
  });

  test('pays a step to hold a city, but retreats in the open', () => {
    const fight = (places) =>
      phaseOf({
        phase: 'axis-combat',
        result: '0/0R',
        places,
        units: [armour('XXIV', '0305'), rifles('1st', '0405'), leader('Lukin', '0909', 2)],
      }).hexOf('1st');
    expect(fight({ Minsk: '0405' })).toBe('0405');
    expect(fight({})).toMatch(/^(?!0405)\d{4}$/);
  });

  test.each(['axis', 'soviet'])('beats the random bot as the %s side', (side) => {
    const winners = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
      const bots = { axis: randomBot, soviet: randomBot, [side]: barbarossaBot };
      return play(right(barbarossa.setup(teaching, { seed })), bots, seed).at(-1).state.outcome.winner;
    });
    expect(winners.filter((winner) => winner === side).length).toBeGreaterThanOrEqual(4);
  });

  test('sets up the campaign freely and plays its first turn', () => {
    const start = right(barbarossa.setup(campaign, { seed: 'free', setUp: 'free' }));
    expect(play(start, BOTH, 'free', ({ turn }) => turn === 1).at(-1).state.turn).toBe(2);
  });

  test('chooses from its view alone what it chooses at the table', () => {
    const turns = play(right(barbarossa.setup(teaching, { seed: 'view' })), BOTH, 'view');
    for (let i = 1; i < turns.length; i += 3) {
      const { command } = turns[i];
      const view = JSON.parse(JSON.stringify(barbarossa.view(turns[i - 1].state, command.side)));
      const client = { game: barbarossa, scenario: teaching, view, side: command.side };
      expect(right(askBot(barbarossaBot, client, 'view'))).toEqual(command);
    }
  });

  test('has every command accepted in random positions, also when it takes over from a random player', () => {
    const relieved = (seat) => (seat.decision.id % 5 === 0 ? randomBot : barbarossaBot)(seat);
    fc.assert(
      fc.property(positions(), fc.nat(), (sketch, number) => {
        const start = right(barbarossa.setup(right(barbarossa.sketch(sketch)), { seed: `${number}` }));
        const bot = number % 2 === 0 ? barbarossaBot : relieved;
        play(start, { axis: bot, soviet: bot }, 'x', ({ turn }) => turn <= start.turn + 1);
      }),
      settings(30),
    );
  });
});
