// The promises of the contract, tried on random games of a game without secrets.
import { expect, test } from 'vitest';
import { mutate, randomFrom, randomPlay, right } from './play.js';

const JUNK = [null, undefined, 3, 'pass', [], {}, { type: 'dance' }, { type: 'constructor', side: 'chance' }];
const ODD = [null, -1, NaN, '', '__proto__', 'nowhere', [], ['nowhere'], {}];

const copyOf = (data) => JSON.parse(JSON.stringify(data));

function frozen(data) {
  if (typeof data === 'object' && data !== null && !Object.isFrozen(data))
    Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}

export function keepsTheContract(game, scenarios, games) {
  const { playFrom, optionsOf } = randomPlay(game);
  const expectCited = ({ rule }) => expect(game.rules).toHaveProperty([rule]);
  const expectWhole = ({ outcomes }) => {
    if (outcomes.length > 0) expect(outcomes.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(1);
  };

  /** Half are played with a seed, and half with manual dice. Every state is frozen before it is used. */
  function* matches() {
    for (const scenario of Object.values(scenarios)) {
      for (let seed = 0; seed < games * 2; seed++) {
        const options = seed % 2 ? { dice: 'manual' } : { seed: `game ${seed}` };
        const moments = [];
        for (const moment of playFrom(frozen(right(game.setup(scenario, options))), seed, 2000)) {
          moments.push(frozen(moment));
        }
        yield { scenario, options, moments };
      }
    }
  }
  let kept;
  const played = () => (kept ??= [...matches()]);
  const moments = () => played().flatMap(({ scenario, moments }) => moments.map((each) => ({ ...each, scenario })));

  test('random play ends, repeats no position, and replays from JSON', () => {
    for (const { scenario, options, moments } of played()) {
      const end = moments.at(-1).result.state;
      expectCited(game.outcome(end));
      expect(game.pending(end)).toEqual([]);
      const positions = moments.map(({ state }) =>
        JSON.stringify({ ...state, agenda: { ...state.agenda, answered: 0 } }),
      );
      expect(new Set(positions).size).toBe(moments.length);
      const start = right(game.setup(copyOf(scenario), options));
      expect(moments.reduce((now, { command }) => right(game.apply(copyOf(now), command)).state, start)).toEqual(end);
    }
  });

  test('chance is asked with manual dice alone, and its answers add up', () => {
    const rolls = played().flatMap(({ options, moments }) =>
      moments.filter(({ command }) => command.side === 'chance').map(({ state }) => ({ options, state })),
    );
    expect(rolls.length).toBeGreaterThan(0);
    for (const { options, state } of rolls) {
      expect(options).toEqual({ dice: 'manual' });
      expectWhole({ outcomes: game.chances(state) });
    }
  });

  test('every listed command is accepted and has a preview, and only the pending side has any', () => {
    for (const { state, options, command } of moments()) {
      for (const listed of options) {
        right(game.apply(state, listed));
        const preview = right(game.preview(state, listed));
        preview.modifiers.forEach(expectCited);
        expectWhole(preview);
      }
      for (const side of game.sides.filter((each) => each !== command.side)) {
        expect(game.legal(state, side)).toEqual([]);
        expect(game.apply(state, { ...command, side })._tag).toBe('Left');
      }
    }
  });

  test('decisions and events cite a rule, and every event has a sentence', () => {
    for (const { state, result } of moments()) {
      [...game.pending(state), ...result.events].forEach(expectCited);
      for (const event of result.events)
        expect(game.describe(event)).not.toMatch(/Not an event|undefined|NaN|\[object/);
    }
  });

  test('junk is refused, and a bent or late command is refused by a rule or else is a listed one', () => {
    for (const junk of JUNK) {
      expect([game.setup(junk, { seed: 'x' })._tag, game.load(JSON.stringify(junk))._tag]).toEqual(['Left', 'Left']);
    }
    const all = moments();
    for (const [i, { state, command, options }] of all.entries()) {
      for (const junk of JUNK) expect(game.apply(state, junk).left.code).toBe('malformed');
      const bent = Object.keys(command).flatMap((key) => ODD.map((odd) => ({ ...command, [key]: odd })));
      for (const doubtful of [...bent, ...all.slice(Math.max(0, i - 5), i).map((each) => each.command)]) {
        const { left } = game.apply(state, doubtful);
        if (!left) expect(options).toContainEqual(doubtful);
        else if (left.code !== 'malformed') expectCited(left);
      }
    }
  });

  test('a save is the state, at any moment, and a damaged one is refused or plays on', () => {
    const random = randomFrom(1);
    for (const { state } of moments()) {
      const saved = game.save(state);
      expect(right(game.load(saved))).toEqual(state);
      expect(game.load(saved.slice(0, -9))._tag).toBe('Left');
      for (let tries = 0; tries < 4; tries++) {
        const damaged = JSON.parse(saved);
        mutate(damaged, random);
        const opened = game.load(JSON.stringify(damaged)).right;
        if (opened && !game.outcome(opened)) expect([...playFrom(opened, tries, 5)]).not.toEqual([]);
      }
    }
  });

  test('a view has no dice, and is enough to imagine the same choices', () => {
    for (const { state, command, scenario } of moments()) {
      for (const side of game.sides) {
        const view = copyOf(game.view(state, side));
        expect(Object.keys(view).filter((key) => ['dice', 'scenario'].includes(key))).toEqual([]);
        const imagined = right(game.imagine(scenario, view, 'other'));
        expect(game.view(imagined, side)).toEqual(view);
        expect(optionsOf(imagined)).toEqual(optionsOf(state));
        expect(game.preview(imagined, command)).toEqual(game.preview(state, command));
      }
    }
  });
}
