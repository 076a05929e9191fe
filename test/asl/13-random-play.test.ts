import fc from 'fast-check';
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { randomFrom, right, settings } from '../support/play.js';
import { horse } from './13-horses.js';
import { german, russian } from './positions.js';
import { playFrom } from './random.js';

const SIZES = { '4-6-7': 'squad', '4-4-7': 'squad', '2-4-7': 'half-squad', '2-3-7': 'half-squad', '8-0': 'smc' };
const TYPES = { axis: ['4-6-7', '4-6-7', '2-4-7', '8-0'], allied: ['4-4-7', '4-4-7', '2-3-7', '8-0'] };
const HAUNTS = { axis: ['A2', 'A3', 'B2', 'A4'], allied: ['E3', 'F2', 'F3'] };

/** Two bodies of horse, a Charge apart. */
function position(seed) {
  const random = randomFrom(seed);
  const pick = (items) => items[random(items.length)];
  const horses = [];
  const units = ['axis', 'allied'].flatMap((side) =>
    Array.from({ length: 5 }, (_, i) => {
      const [id, type, location] = [`${side}-${i}`, pick(TYPES[side]), pick(HAUNTS[side])];
      const [seat, mount] = [pick(['mounted', 'mounted', 'mounted', 'led', 'loose']), `horses-${horses.length}`];
      const size = seat === 'led' ? SIZES[type] : pick([SIZES[type], 'squad']);
      horses.push(horse(mount, size, location, { side, ...(seat === 'led' && { ledBy: id }) }));
      const marks = { ...(seat === 'mounted' && { mounted: mount }), ...(random(4) === 0 && { concealed: true }) };
      return (side === 'axis' ? german : russian)(id, type, location, marks);
    }),
  );
  const terrain = { brush: 'A2 F3', orchard: 'A3', woods: 'C1', 'stone-building': 'D4', marsh: 'C4' };
  return { columns: 7, rows: 5, terrain, phase: 'movement', units, horses, scenario: { turns: 2 } };
}

const forGames = (runs, check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const scenario = right(asl.sketch(position(seed)));
      for (const moment of playFrom(right(asl.setup(scenario, { seed: `${seed}` })), seed, 2000))
        check(moment, scenario);
    }),
    settings(runs),
  );

test('A13.32 no horse counter appears, vanishes or changes size without an event that names it', () => {
  const census = ({ horses }) => new Map(horses.map(({ id, size }) => [id, size]));
  forGames(10, ({ state, result }) => {
    const [before, after] = [census(state), census(result.state)];
    for (const { type, horse: id, size } of result.events) {
      if (type === 'horses-placed' || type === 'horses-resized') before.set(id, size);
      if (type === 'horses-removed') before.delete(id);
    }
    expect(after).toEqual(before);
  });
});

test('A13.1 between actions every rider is unbroken, unpinned and on horses in his own Location', () => {
  forGames(10, ({ result: { state } }) => {
    if (!['move', 'fire', 'rally', 'advance'].includes(asl.pending(state)[0]?.kind)) return;
    for (const unit of [...state.units.axis, ...state.units.allied].filter(({ mounted }) => mounted)) {
      expect(state.horses.find(({ id }) => id === unit.mounted)).toMatchObject({ location: unit.location });
      expect(unit.broken ?? unit.pinned ?? unit.melee ?? unit.entrenched).toBeUndefined();
    }
  });
});

test('A12.2 the horses under a "?" make no difference to the enemy\'s view, commands or previews', () => {
  forGames(3, ({ state, command }, scenario) => {
    const imagined = right(asl.imagine(scenario, asl.view(state, command.side), 'guess'));
    const known = (each) => [asl.view(each, command.side), asl.legal(each, command.side), asl.preview(each, command)];
    expect(known(imagined)).toEqual(known(state));
  });
});
