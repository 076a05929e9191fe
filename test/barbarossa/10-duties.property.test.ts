// Compares the Soviet declarations that listed picks lead to with those that an exhaustive search allows.
import fc from 'fast-check';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { expect, test } from 'vitest';
import { sovietCombat } from './combat.js';

/** For each hex that the Soviets may hold, the Axis hexes that it touches. */
const TOUCHES = {
  '0305': ['0404', '0405'],
  '0504': ['0403', '0404', '0604'],
  '0505': ['0404', '0405', '0604'],
  '0506': ['0405', '0406'],
};
const AXIS_HEXES = [...new Set(Object.values(TOUCHES).flat())];
const HEXSIDES = Object.entries(TOUCHES).flatMap(([from, hexes]) => hexes.map((hex) => `${from}|${hex}`));

const fronts = fc.record({
  // Each hex is listed twice, for a stack of two.
  soviets: fc.subarray([...Object.keys(TOUCHES), ...Object.keys(TOUCHES)], { minLength: 1, maxLength: 4 }),
  nations: fc
    .array(fc.constantFrom('german', 'german', 'german', 'finnish', null), { minLength: 5, maxLength: 5 })
    .map((nations) => Object.fromEntries(AXIS_HEXES.map((hex, i) => [hex, nations[i]]).filter(([, each]) => each))),
  rivers: fc.subarray(HEXSIDES, { maxLength: 4 }),
});

const unitsOf = ({ soviets, nations, rivers }) =>
  soviets.map((from, i) => {
    const targets = TOUCHES[from].filter((hex) => nations[hex]);
    const duties = targets.filter((hex) => nations[hex] === 'german' && !rivers.includes(`${from}|${hex}`)); // 10.2.1
    return { id: `S${i}`, targets, duties };
  });

const nameOf = (attacks) =>
  attacks
    .map(({ units, hexes }) => `${units.toSorted().join('+')} on ${hexes.toSorted().join('+')}`)
    .sort()
    .join(', ');

const subsets = (items) => items.reduce((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);
const product = (lists) => lists.reduce((all, list) => all.flatMap((some) => list.map((one) => [...some, one])), [[]]);

/** A plan gives each unit one or more of its duties or, if it has none, at most one hex that it touches. */
function plansOf(units) {
  const choices = units.map(({ targets, duties }) => [
    ...(duties.length === 0 ? [[]] : []),
    ...(duties.length === 0 ? targets : duties).map((hex) => [hex]),
    ...subsets(duties).filter((hexes) => hexes.length > 1),
  ]);
  return product(choices).filter((plan) => {
    const attackers = (hex) => plan.filter((hexes) => hexes.includes(hex)).length;
    const meetsDuties = units.every(({ duties }) => duties.every((hex) => attackers(hex) > 0));
    const widensAlone = plan.every((hexes) => hexes.length < 2 || hexes.every((hex) => attackers(hex) === 1));
    return meetsDuties && widensAlone;
  });
}

const attacksOf = (units, plan) =>
  [...new Set(plan.map(String))].filter(Boolean).map((hexes) => ({
    units: units.filter((_, i) => String(plan[i]) === hexes).map(({ id }) => id),
    hexes: hexes.split(','),
  }));

/** A plan breaks 10.3.5 if fewer hexes would share a combat were some of its units sent to their duties instead. */
function allowed(front) {
  const units = unitsOf(front);
  const plans = plansOf(units).map((plan) => ({ plan, attacks: attacksOf(units, plan) }));
  const isDutiful = (hexes, i) => hexes.length > 0 && hexes.every((hex) => units[i].duties.includes(hex));
  const sharing = ({ attacks }) => attacks.flatMap(({ hexes }) => hexes).length - attacks.length;
  const splits = (better, worse) =>
    sharing(better) < sharing(worse) &&
    better.plan.every((hexes, i) => isDutiful(hexes, i) || String(hexes) === String(worse.plan[i]));
  return plans.filter((each) => !plans.some((other) => splits(other, each))).map(({ attacks }) => attacks);
}

/** Follows every listed pick. A pick only adds to a declaration, so a dead end is a state with nothing listed. */
function explore({ soviets, nations, rivers }) {
  const units = [
    ...soviets.map((hex, i) => rifles(`S${i}`, hex)),
    ...Object.entries(nations).map(([hex, nation]) => infantry(hex, hex, { nation })),
  ];
  const start = sovietCombat({ units, hexsides: { river: rivers.join(' ') }, finnsFree: true });
  const seen = new Map([['', start]]);
  const [finished, deadEnds] = [[], []];
  for (const [name, trial] of seen) {
    const listed = barbarossa.legal(trial.state, 'soviet');
    if (listed.length === 0) deadEnds.push(name);
    if (listed.some(({ type }) => type === 'end-phase')) finished.push(trial.state.attacks);
    for (const pick of listed.filter(({ type }) => type === 'attack')) {
      const next = trial.when(pick);
      const nextName = nameOf(next.state.attacks);
      expect(nextName).not.toBe(name);
      if (!seen.has(nextName)) seen.set(nextName, next);
    }
  }
  return { finished, deadEnds };
}

const RUNS = { seed: 1941, numRuns: 150 };

test('10.2 no listed pick leads to a declaration that cannot be finished', () => {
  fc.assert(
    fc.property(fronts, (front) => {
      expect(explore(front).deadEnds).toEqual([]);
    }),
    RUNS,
  );
});

test('10.2 and 10.3.5 listed picks reach just what the rules allow', () => {
  fc.assert(
    fc.property(fronts, (front) => {
      expect(explore(front).finished.map(nameOf).sort()).toEqual(allowed(front).map(nameOf).sort());
    }),
    RUNS,
  );
});
