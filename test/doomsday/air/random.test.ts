import { doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { randomFrom, right } from '../../support/play.js';
import { air, FORCES, soviet, us } from './support.js';

const MODELS = [
  'fighter-5',
  'fighter-5',
  'fighter-5',
  'fighter-7',
  'multirole',
  'multirole',
  'bomber-3',
  'attack-3',
  'nuclear',
];

const scenario = right(
  doomsday.sketch({
    phase: 'air-allocation',
    units: FORCES,
    charts: { air },
    aircraft: [
      ...MODELS.flatMap((model, i) => [us(`n${i}`, model), soviet(`p${i}`, model)]),
      us('scout', 'scout'),
      us('harrier', 'harrier', 'damaged', { ace: true }),
    ],
    airfields: {
      'west-germany': { intact: 1 },
      uk: { intact: 1 },
      'east-germany': { intact: 2 },
      poland: { intact: 1 },
    },
    sams: { nato: { ready: 12, suppressed: 0 }, pact: { ready: 16, suppressed: 0 } },
    warheads: [{ nation: 'us', delivery: 'aircraft' }],
    victory: { lastTurn: 4 },
  }),
);

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('a crowded air war plays to its end from seed %i', (seed) => {
  const random = randomFrom(seed);
  let state = right(doomsday.setup(scenario, { seed: `${seed}` }));
  for (let [now] = doomsday.pending(state); now && now.side !== 'chance'; [now] = doomsday.pending(state)) {
    const legal = doomsday.legal(state, now.side);
    const command = legal[random(legal.length)];
    const { outcomes } = right(doomsday.preview(state, command));
    if (outcomes.length > 0) expect(outcomes.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1);
    const after = right(doomsday.apply(state, command));
    for (const event of after.events) expect(doomsday.describe(event)).not.toMatch(/Not an event|undefined/);
    state = state.phase.startsWith('air') ? right(doomsday.load(doomsday.save(after.state))) : after.state;
  }
  expect(doomsday.outcome(state)).toBeDefined();
});
