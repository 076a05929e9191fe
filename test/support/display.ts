// What every game's words and pictures promise, tried on random play.
import { expect, test } from 'vitest';
import { randomPlay, right } from './play.js';

const BROKEN = /undefined|NaN|\[object|\bnull\b|Not a (command|result)| {2}/;

/**
 * Looks at every `every`th moment of `most` commands of each scenario, and at the first of each kind of decision.
 * `shades` are the overlays that the rules in force allow.
 */
export function showsItself(game, scenarios, { most = 1500, every = 40, options = {}, shades = game.overlays } = {}) {
  const { playFrom } = randomPlay(game);
  let kept;
  function moments() {
    const kinds = new Set();
    return (kept ??= Object.values(scenarios).flatMap((scenario, seed) => {
      const atlas = right(game.atlas(scenario));
      return [...playFrom(right(game.setup(scenario, { seed: `shown ${seed}`, ...options })), seed, most)]
        .filter(({ state, command }, i) => {
          const kind = `${game.pending(state)[0].kind} ${command.type}`;
          return kinds.size < kinds.add(kind).size || i % every === 0;
        })
        .map((moment) => {
          const { side } = moment.command;
          const view = game.view(moment.state, side);
          const scene = right(game.scene(scenario, view));
          const hexes = new Set((scene.atlas ?? atlas).hexes.flatMap(({ hex, aliases = [] }) => [hex, ...aliases]));
          return { ...moment, side, hexes, scene, imagined: right(game.imagine(scenario, view, 'another')) };
        });
    }));
  }
  const facesIn = (scene) => [...scene.counters, ...scene.trays.flatMap(({ counters }) => counters)];

  test('a prompt is a sentence, and needs only the view', () => {
    for (const { state, imagined, side } of moments()) {
      const decision = game.pending(state).find((each) => each.side === side);
      const prompt = game.prompt(state, decision);
      expect(prompt).toMatch(/^[^a-z].*[.?]$/);
      expect(prompt).not.toMatch(BROKEN);
      expect(game.prompt(imagined, decision)).toBe(prompt);
    }
  });

  test('every legal command has a label of its own, which needs only the view', () => {
    for (const { state, imagined, options } of moments()) {
      const labels = options.map((command) => game.label(state, command));
      expect(labels.filter((label, i) => BROKEN.test(label) || !label || labels.indexOf(label) < i)).toEqual([]);
      expect(options.map((command) => game.label(imagined, command))).toEqual(labels);
    }
  });

  test('what a command concerns is on the table', () => {
    for (const { state, imagined, options, hexes, scene } of moments()) {
      const ids = new Set(facesIn(scene).map(({ id }) => id));
      const all = options.map((command) => game.concerns(state, command));
      expect(all.flatMap(({ units }) => units).filter((id) => !ids.has(id))).toEqual([]);
      expect(all.flatMap((about) => about.hexes).filter((hex) => !hexes.has(hex))).toEqual([]);
      expect(options.map((command) => game.concerns(imagined, command))).toEqual(all);
    }
  });

  test('a scene is plain data on the map, with each counter once', () => {
    for (const { scene, hexes } of moments()) {
      expect([...scene.counters, ...scene.markers].filter(({ hex }) => !hexes.has(hex))).toEqual([]);
      const ids = facesIn(scene).map(({ id }) => id);
      expect(ids.filter((id, i) => ids.indexOf(id) < i)).toEqual([]);
      expect(JSON.stringify(scene)).not.toMatch(/undefined|NaN|\[object/);
      expect(scene.tracks.length).toBeGreaterThan(1);
    }
  });

  test('every result of a preview has words', () => {
    const results = moments().flatMap(({ state, command }) => right(game.preview(state, command)).outcomes);
    expect(results.length).toBeGreaterThan(0);
    for (const { result } of results)
      expect(game.describeResult(result)).not.toMatch(new RegExp(`^$|${BROKEN.source}`));
  });

  test('every total of a preview has a name that the game has given it', () => {
    for (const { state, imagined, command } of moments()) {
      const { totals } = right(game.preview(state, command));
      const told = game.describeTotals(state, totals);
      expect(told).toHaveLength(Object.keys(totals).length);
      expect(told.filter(({ name, value }) => !/^[A-Z]/.test(name) || BROKEN.test(name + value))).toEqual([]);
      expect(game.describeTotals(imagined, totals)).toEqual(told);
    }
  });

  test('an overlay lies on the map, and needs only the view', () => {
    const shaded = new Set();
    for (const { state, imagined, side, command, scene, hexes, random } of moments()) {
      const from = scene.counters[random(scene.counters.length)]?.hex ?? 'nowhere';
      const queries = [
        { type: 'reach', units: game.concerns(state, command).units.slice(0, 1) },
        { type: 'sight', from, to: [...hexes][random(hexes.size)] },
        ...game.sides.flatMap((of) => ['zoc', 'supply'].map((type) => ({ type, of }))),
      ];
      for (const query of queries) {
        const overlay = game.overlay(state, side, query);
        expect(game.overlay(imagined, side, query)).toEqual(overlay);
        const { hexes: cells = [], lines = [] } = overlay.right ?? {};
        const named = [...cells.map(({ hex }) => hex), ...lines.flatMap((line) => line.hexes)];
        expect(named.filter((hex) => !hexes.has(hex))).toEqual([]);
        if (named.length > 0) shaded.add(query.type);
      }
    }
    expect([...shaded].sort()).toEqual(shades.toSorted());
  });

  test('a plan can be begun, and where there is none a rule says why', () => {
    let planned = 0;
    for (const { state, side, command, scene, hexes, random } of moments()) {
      const about = game.concerns(state, command);
      const anyone = scene.counters[random(scene.counters.length)]?.id ?? 'nobody';
      for (const units of [about.units.slice(0, 1), [anyone], ['nobody'], []]) {
        for (const hex of [...about.hexes.slice(-1), [...hexes][random(hexes.size)], 'nowhere']) {
          const { left, right: plans = [] } = game.plans(state, side, units, hex);
          if (left) expect(game.rules, left.message).toHaveProperty([left.rule]);
          for (const { label, commands } of plans) {
            expect(label).not.toMatch(BROKEN);
            right(game.apply(state, commands[0]));
            planned++;
          }
        }
      }
    }
    expect(planned).toBeGreaterThan(0);
  });

  test('a command that is well formed but out of place still has a label', () => {
    const all = moments();
    for (const [i, { state }] of all.entries()) {
      const { command } = all[(i * 7 + 3) % all.length];
      expect(game.label(state, command)).not.toMatch(/^$|undefined|NaN|\[object/);
      expect(game.concerns(state, command).units).toBeInstanceOf(Array);
    }
  });
}
