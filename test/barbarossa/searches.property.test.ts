// The engine's searches against slow ones that are written here from the rules, on labels and plain lists.
import fc from 'fast-check';
import { barbarossa, reach, supply, whyNot, zoc } from 'hexcounter/barbarossa';
import { expect, test } from 'vitest';
import { randomPlay } from '../support/play.js';
import { around, LABELS, MOVEMENT_PHASES, positions, right, settings } from './positions.js';

const { playFrom } = randomPlay(barbarossa);

function naive(position, state) {
  const { weather } = state;
  const isFrozen = weather === 'frozen' || weather === 'snow';
  const chart = state.scenario.charts.terrain;
  const hasSide = (feature, a, b) =>
    position.hexsides[feature].some((side) => side === `${a}|${b}` || side === `${b}|${a}`);
  const hasRoute = (route, a, b) =>
    position.routes[route].some((run) => run.includes(`${a} ${b}`) || run.includes(`${b} ${a}`));
  const terrain = (hex) => {
    const name = Object.keys(position.terrain).findLast((each) => position.terrain[each].includes(hex)) ?? 'clear';
    return chart.hexes[isFrozen && name === 'swamp' ? 'clear' : name];
  };
  const isWater = (a, b) => hasSide('sea', a, b) || (!isFrozen && hasSide('lake', a, b));
  const isRiver = (a, b) => !isFrozen && hasSide('river', a, b);
  const enemy = (side) => (side === 'axis' ? 'soviet' : 'axis');
  const at = (side, hex) => state.units[side].filter((unit) => unit.hex === hex);
  const exerting = (side, hex) =>
    state.units[side].filter((unit) => around(unit.hex).includes(hex) && !isWater(unit.hex, hex));
  const isOpen = (side, hex) =>
    at(enemy(side), hex).length === 0 && (exerting(enemy(side), hex).length === 0 || at(side, hex).length > 0);

  /** Relaxes every step until nothing gets cheaper. */
  function costsFrom(start, cost) {
    const best = new Map([[start, 0]]);
    for (let isChanged = true; isChanged;) {
      isChanged = false;
      for (const [from, spent] of best) {
        for (const to of around(from)) {
          const total = spent + cost(from, to);
          if (!(total < (best.get(to) ?? Infinity))) continue;
          best.set(to, total);
          isChanged = true;
        }
      }
    }
    return best;
  }

  function stepCost(side, isMechanised, isStrategic, from, to) {
    const column = (side === 'axis' ? 0 : 2) + Number(isMechanised);
    const [first, second] = [hasRoute('first-class-road', from, to), hasRoute('second-class-road', from, to)];
    if (isWater(from, to)) return Infinity;
    if (isStrategic && (first || (second && isMechanised))) return 0.5;
    if (first || second) return chart.road[column];
    if ([from, to].some((hex) => terrain(hex).costs[column] === 'prohibited')) return Infinity;
    return terrain(to).costs[column] + (isRiver(from, to) ? chart.river.costs[column] : 0);
  }

  const lineCosts = (side, hex) =>
    costsFrom(hex, (from, to) => (isOpen(side, to) && !isWater(from, to) ? 1 : Infinity));
  const isHome = (hex) => hex.startsWith('01');
  const isSource = (side, hex) =>
    side === 'axis' ? isHome(hex) : hex.startsWith('09') && position.routes.railway.some((run) => run.includes(hex));
  const hasLine = ({ side, hex }) => [...lineCosts(side, hex).keys()].some((end) => isSource(side, end));

  function supplyCost({ hex }) {
    const centres = state.units.axis
      .filter((unit) => unit.kind === 'supply-centre' && hasLine(unit))
      .map((unit) => unit.hex);
    const costs = costsFrom(hex, (from, to) => {
      const isQuiet = [from, to].every((each) => exerting('soviet', each).length === 0);
      return isOpen('axis', to) ? stepCost('axis', true, isQuiet && weather !== 'spring', from, to) : Infinity;
    });
    const cost = Math.min(
      ...[...costs].filter(([end]) => isHome(end) || centres.includes(end)).map(([, each]) => each),
    );
    return cost <= (weather === 'mud' || weather === 'snow' ? 4 : 8) ? cost : null;
  }

  const isCutOff = (unit) => !hasLine(unit) || (unit.side === 'axis' && supplyCost(unit) === null);
  const isCommanded = ({ hex }) =>
    state.units.soviet.some((unit) => unit.leader && lineCosts('soviet', unit.hex).get(hex) <= unit.leader.rating);
  const stopsArmour = (unit) => (unit.leader ? unit.leader.rating > 0 : isCommanded(unit));

  function reachOf(unit, isStrategic) {
    const { side, kind, hex: start } = unit;
    const halvings = [
      isCutOff(unit),
      side === 'soviet' && kind !== 'leader' && !isCommanded(unit),
      weather === 'mud',
      weather === 'snow' && side === 'axis',
    ];
    const allowance = Math.ceil(unit.movement / 2 ** halvings.filter(Boolean).length);
    const zones = new Set(
      LABELS.filter((hex) =>
        exerting(enemy(side), hex).some((each) => kind !== 'armour' || isStrategic || stopsArmour(each)),
      ),
    );
    const mayLeave =
      kind === 'armour' ||
      (kind === 'leader' && at(side, start).length > 1) ||
      exerting(enemy(side), start).every(({ hex }) => isRiver(start, hex));
    const cost = (from, to) => {
      if (at(enemy(side), to).length > 0 || (isStrategic && (zones.has(from) || zones.has(to)))) return Infinity;
      if (zones.has(from) && (from !== start || !mayLeave || zones.has(to))) return Infinity;
      return stepCost(side, ['armour', 'tank', 'leader'].includes(kind), isStrategic, from, to);
    };
    const found = new Map([...costsFrom(start, cost)].filter(([hex, spent]) => hex !== start && spent <= allowance));
    for (const to of around(start)) if (!found.has(to) && cost(start, to) < Infinity) found.set(to, cost(start, to));
    return found;
  }

  return { exerting, hasLine, supplyCost, isCutOff, reachOf, isOpen, isSource };
}

const forPositions = (phases, numRuns, check) =>
  fc.assert(
    fc.property(positions({ phases, plain: true }), (position) => {
      const state = right(barbarossa.setup(barbarossa.sketch(position).right, { seed: 'x' }));
      check(state, naive(position, state));
    }),
    settings(numRuns),
  );

test('reach agrees with a naive search, its paths are accepted at their cost, and whyNot explains all the rest', () => {
  forPositions(MOVEMENT_PHASES, 40, (state, slow) => {
    const [{ side }] = barbarossa.pending(state);
    const isSecond = state.phase === 'axis-second-movement';
    for (const unit of state.units[side].filter(({ kind }) =>
      isSecond ? kind === 'armour' : kind !== 'supply-centre',
    )) {
      for (const mode of isSecond || state.weather === 'spring' ? ['normal'] : ['normal', 'strategic']) {
        const reached = reach(state, unit.id, mode);
        expect(new Map(reached.map(({ hex, cost }) => [hex, cost]))).toEqual(slow.reachOf(unit, mode === 'strategic'));
        for (const { path, cost } of reached) {
          expect(right(barbarossa.preview(state, { type: 'move', side, unit: unit.id, path, mode })).totals.cost).toBe(
            cost,
          );
        }
        const unexplained = LABELS.filter((hex) => hex !== unit.hex && !whyNot(state, unit.id, hex, mode)?.rule);
        expect(unexplained.sort()).toEqual(reached.map(({ hex }) => hex).sort());
      }
    }
  });
});

test('reach is what the movement system finds from the policy, for allies, trains and units under orders', () => {
  // Under any house rule, every step is put to the policy.
  const plain = barbarossa.withHouseRules({ name: 'Changes nothing' });
  const met = new Set();
  for (const scenario of Object.values(barbarossa.scenarios)) {
    const { scenario: housed } = right(plain.setup(scenario, { seed: 'x' }));
    const seen = new Set();
    for (const { state } of playFrom(right(barbarossa.setup(scenario, { seed: 'x' })), 1941, 2000)) {
      const [{ side, kind }] = barbarossa.pending(state);
      if (kind !== 'movement' || seen.size === seen.add(`${state.turn} ${state.phase}`).size) continue;
      const twin = { ...state, scenario: housed };
      for (const unit of state.units[side]) {
        for (const mode of ['normal', 'strategic', 'rail']) {
          const reached = reach(state, unit.id, mode);
          expect(JSON.stringify(reached)).toBe(JSON.stringify(reach(twin, unit.id, mode)));
          if (reached.length > 0) met.add(mode).add(unit.nation).add(unit.kind);
        }
      }
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(['rail', 'strategic', 'finnish', 'romanian', 'soviet']));
}, 120_000);

test('lines, supply and zones agree with naive searches, and each line shown is a true one', () => {
  forPositions(MOVEMENT_PHASES, 60, (state, slow) => {
    for (const side of barbarossa.sides) {
      supply(state, side).forEach(({ cutOff, line, supply: supplied }, i) => {
        const unit = state.units[side][i];
        expect([line !== null, cutOff]).toEqual([slow.hasLine(unit), slow.isCutOff(unit)]);
        if (side === 'axis') expect(supplied?.cost ?? null).toBe(slow.supplyCost(unit));
        if (!line) return;
        const isSound = line.every(
          (hex, j) => slow.isOpen(side, hex) && (j === 0 ? hex === unit.hex : around(hex).includes(line[j - 1])),
        );
        expect(isSound && slow.isSource(side, line.at(-1))).toBe(true);
      });
      expect(zoc(state, side).map(({ hex }) => hex)).toEqual(
        LABELS.filter((hex) => slow.exerting(side, hex).length > 0),
      );
    }
  });
});

test('a combat finds the same units cut off as a naive search does', () => {
  let checked = 0;
  forPositions(['axis-combat', 'soviet-combat'], 60, (state, slow) => {
    const [{ side }] = barbarossa.pending(state);
    for (const command of barbarossa.legal(state, side).filter(({ type }) => type === 'attack')) {
      const all = [...state.units.axis, ...state.units.soviet];
      const attackers = all.filter(({ id }) => command.units.includes(id));
      const defenders = all.filter(({ hex }) => command.hexes.includes(hex));
      const shifts = right(barbarossa.preview(state, command)).modifiers.filter(({ rule }) => rule === '10.4.6');
      const expected = [attackers.every(slow.isCutOff) && -1, defenders.every(slow.isCutOff) && 1].filter(Boolean);
      expect(shifts.map(({ value }) => value)).toEqual(expected);
      checked += expected.length;
    }
  });
  expect(checked).toBeGreaterThan(30);
});
