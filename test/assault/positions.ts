// Random small positions with the bundled unit cards, terrain and command cards.
import fc from 'fast-check';
import { assault, unit } from 'hexcounter/assault';
import { randomPlay, right, settings } from '../support/play.js';

export const { optionsOf, playFrom } = randomPlay(assault);

const { components } = assault.scenarios.campaign;
const SIZE = { columns: 7, rows: 6 };
export const LABELS = Array.from({ length: 42 }, (_, i) => `0${(i % 7) + 1}0${Math.floor(i / 7) + 1}`);

const hexes = (most) => fc.array(fc.constantFrom(...LABELS), { maxLength: most }).map((list) => list.join(' '));

const soldier = (side) =>
  fc.record({
    card: fc.constantFrom(...components.units.cards.filter((card) => card.side === side)),
    facing: fc.nat(5),
    damage: fc.constantFrom(0, 0, 1, 2),
    experience: fc.constantFrom('regular', 'regular', 'recruit', 'hardened', 'veteran', 'elite'),
    morale: fc.constantFrom(undefined, undefined, undefined, undefined, 'suppressed'),
    winded: fc.constantFrom(false, false, true),
    rider: fc.boolean(),
  });

const army = (side) => fc.array(soldier(side), { minLength: 2, maxLength: 6, size: 'max' });

function unitsOf(side, soldiers, places) {
  return soldiers.flatMap(({ card, damage, rider, ...markers }, i) => {
    const own = unit(`${side}${i}`, card.id, places[i], { ...markers, damage: Math.min(damage, card.strength - 1) });
    const isLoaded = rider && card.arm === 'vehicle' && (card.gait === 'tracked' || card.capacity >= 4);
    return isLoaded ? [own, unit(`${own.id}r`, `${side}-rifle`, own.hex, { carrier: own.id })] : [own];
  });
}

export const positions = fc
  .record({
    phase: fc.constantFrom('action', 'action', 'support', 'planning'),
    initiative: fc.constantFrom('german', 'soviet'),
    terrain: fc.record(
      Object.fromEntries(
        ['brush', 'light-forest', 'forest', 'rocks', 'road', 'stone-building'].map((name) => [name, hexes(3)]),
      ),
    ),
    regions: fc.record({ hill: hexes(6) }),
    smoke: fc.array(fc.constantFrom(...LABELS), { maxLength: 3 }),
    places: fc.shuffledSubarray(LABELS, { minLength: 12, maxLength: 12 }),
    german: army('german'),
    soviet: army('soviet'),
    own: fc.record({
      german: fc.shuffledSubarray([...components.decks.german], { maxLength: 4 }),
      soviet: fc.shuffledSubarray([...components.decks.soviet], { maxLength: 4 }),
    }),
    neutral: fc.shuffledSubarray([...components.decks.neutral], { minLength: 8, maxLength: 8 }),
  })
  .map(({ places, german, soviet, own, neutral, ...rest }) => ({
    ...SIZE,
    ...rest,
    units: [...unitsOf('de', german, places), ...unitsOf('su', soviet, places.slice(6))],
    hands: { german: [...own.german, ...neutral.slice(0, 4)], soviet: [...own.soviet, ...neutral.slice(4)] },
    battle: { turns: 4, objectives: ['0403'] },
  }));

/** Runs a check on random games: most from sketches, and one in five from the set-up of a bundled scenario. */
export function forGames(numRuns, most, check) {
  const bundled = fc.constantFrom(...Object.values(assault.scenarios));
  const scenarios = fc.oneof(
    { weight: 4, arbitrary: positions.map((position) => right(assault.sketch(position))) },
    { weight: 1, arbitrary: bundled },
  );
  const options = fc.record({
    reversed: fc.boolean(),
    commandPoints: fc.constantFrom(true, true, false),
    formations: fc.constantFrom('draw', 'choose', 'better-of-two'),
  });
  fc.assert(
    fc.property(scenarios, options, fc.nat(), fc.boolean(), (scenario, chosen, seed, isManual) => {
      const start = right(
        assault.setup(scenario, { ...chosen, ...(isManual ? { dice: 'manual' } : { seed: `hush-${seed}` }) }),
      );
      check(playFrom(start, seed, most), scenario, start);
    }),
    settings(numRuns),
  );
}
