import { isLeft } from 'fp-ts/lib/Either.js';
import { type Counter, doomsday, type Scenario, supply, type UnitCounter } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { groupBy, idsOf, repeatsIn, sum, unique } from '../../src/core/lists.js';
import { type Checked, describeProblem } from '../../src/core/problem.js';
import { hasLine } from '../../src/games/doomsday/rules/communications/chain.js';
import { COUNTRIES, NATIONS, SIDES, sideOf } from '../../src/games/doomsday/terms.js';
import { type Board, parseBoard } from '../../src/hex/board.js';
import { type Hex, NOWHERE } from '../../src/hex/grid.js';
import { type Direction, DIRECTIONS } from '../../src/hex/layout.js';

function valueOf<A>(checked: Checked<A>): A {
  if (isLeft(checked)) throw new Error(checked.left.map(describeProblem).join('\n'));
  return checked.right;
}

/** Plain questions about a map, answered without the rules code. */
function survey(board: Board) {
  const isIn = (region: string, label: string) => board.regions.get(region)?.has(board.hex(label)) ?? false;
  const hasRoad = (hex: Hex, way?: Direction) => ['autobahn', 'road'].some((road) => board.hasRoute(road, hex, way));
  const isOpen = (hex: Hex) => hex !== NOWHERE && !['sea', 'lake', 'alpine'].includes(board.terrain(hex));
  const countries = (label: string) => COUNTRIES.filter((country) => isIn(country, label));
  const isNeutral = (label: string) => isIn('austria', label) || isIn('switzerland', label);
  function flood(from: Hex, canPass: (hex: Hex, way: Direction) => boolean) {
    const found = new Set([from]);
    for (const hex of found) {
      for (const way of DIRECTIONS) if (canPass(hex, way)) found.add(board.neighbour(hex, way));
    }
    return found;
  }
  return { board, isIn, hasRoad, isOpen, countries, isNeutral, flood };
}

const { campaign, 'fulda-gap': fuldaGap } = doomsday.scenarios;
const setUp = (scenario: Scenario) => valueOf(doomsday.setup(scenario, { seed: 'data' }));
const groundOf = ({ counters }: Scenario): Counter[] => [...counters.units, ...counters.hqs];
const whole = survey(valueOf(parseBoard(campaign.board)));
const { units, hqs, aircraft } = campaign.counters;
const unit = (id: string) => units.find((each) => each.id === id);
const place = (name: string) => whole.board.places.get(name) ?? NOWHERE;

describe('the map', () => {
  const { board, isIn, hasRoad, isOpen, countries, isNeutral, flood } = whole;
  const sourcesOf = (nation: string) =>
    campaign.sites.sources.filter(({ nations }) => nations.some((each) => each === nation)).map(({ hex }) => hex);

  test.each([
    ['Hamburg', 'München', 612],
    ['Frankfurt', 'East Berlin', 424],
    ['Köln', 'Dresden', 475],
    ['Hannover', 'Magdeburg', 132],
    ['Stuttgart', 'Nürnberg', 157],
    ['Fulda', 'Frankfurt', 85],
    ['Nürnberg', 'Praha', 251],
  ])('1.1 at about 12 km a hex, %s to %s is %i km', (from, to, km) => {
    const ratio = (board.distance(place(from), place(to)) * 12) / km;
    expect(ratio).toBeGreaterThan(0.85);
    expect(ratio).toBeLessThan(1.2);
  });

  test('10.2.2 15.38 is the one airfield that is worth two', () => {
    const { airfields } = campaign.sites;
    expect(airfields.filter(({ worth }) => worth !== 1)).toEqual([{ hex: '15.38', worth: 2 }]);
    expect(airfields.filter(({ hex }) => !isIn('west-germany', hex))).toEqual([]);
  });

  test('3.6 the hexes of the example are land in the CENTAG sector, and 01.39 is a US source', () => {
    const labels = ['23.37', '24.40', '26.39', '19.40', '01.39'];
    expect(labels.filter((label) => isOpen(board.hex(label)) && !isIn('northag', label))).toEqual(labels);
    expect(sourcesOf('us')).toContain('01.39');
  });

  test('19.2 the French arrival hexes are the French sources', () => {
    expect(sourcesOf('france')).toEqual(['01.30', '01.44', '01.49', '01.57']);
  });

  test('3.6.3 3.6.5 every nation has a source, and those in both sectors have one in each', () => {
    expect(NATIONS.filter((nation) => sourcesOf(nation).length === 0)).toEqual([]);
    for (const nation of ['us', 'west-germany', 'uk', 'belgium']) {
      expect(unique(sourcesOf(nation).map((hex) => isIn('northag', hex))), nation).toHaveLength(2);
    }
  });

  test('each land hex lies in one country, and each country is on the map', () => {
    const land = board.hexes.filter(isOpen).map(board.label);
    expect(land.filter((label) => countries(label).length !== 1)).toEqual([]);
    expect(unique(land.flatMap(countries)).sort()).toEqual([...COUNTRIES].sort());
  });

  test.each([
    ['Lübeck', 'west-germany'],
    ['Helmstedt', 'west-germany'],
    ['Hof', 'west-germany'],
    ['Eisenach', 'east-germany'],
    ['East Berlin', 'east-germany'],
    ['West Berlin', 'berlin'],
    ['Cheb', 'czechoslovakia'],
    ['Szczecin', 'poland'],
    ['Strasbourg', 'france'],
    ['Liège', 'belgium'],
    ['Arnhem', 'netherlands'],
  ])('%s is in %s', (name, country) => {
    expect(countries(board.label(place(name)))).toEqual([country]);
  });

  test('the Rhine cannot be walked round', () => {
    const dryShod = flood(place('Trier'), (hex, way) => {
      const next = board.neighbour(hex, way);
      return isOpen(next) && !isNeutral(board.label(next)) && !board.hasHexside('major-river', hex, way);
    });
    const cities = ['Mainz', 'Köln', 'Strasbourg', 'Wiesbaden', 'Frankfurt', 'Karlsruhe', 'Essen'];
    expect(cities.filter((name) => dryShod.has(place(name)))).toEqual(['Mainz', 'Köln', 'Strasbourg']);
  });

  test('12.1 nearly every hex that may be entered is within 3 of a road', () => {
    const open = board.hexes.filter((hex) => isOpen(hex) && !isNeutral(board.label(hex)));
    const near = open.filter((hex) => board.within(hex, 3).some((other) => hasRoad(other)));
    expect(near.length / open.length).toBeGreaterThan(0.98);
  });

  test('the short scenario has the same ground under the same numbers', () => {
    const part = survey(valueOf(parseBoard(fuldaGap.board)));
    const printed = (on: typeof whole, hex: Hex, ways: readonly Direction[]) => [
      on.board.terrain(hex),
      on.board.placeName(hex),
      on.countries(on.board.label(hex)),
      ways.map((way) => [on.hasRoad(hex, way), on.board.hasHexside('minor-river', hex, way)]),
    ];
    for (const hex of part.board.hexes) {
      const ways = DIRECTIONS.filter((way) => part.board.neighbour(hex, way) !== NOWHERE);
      expect(printed(part, hex, ways)).toEqual(printed(whole, board.hex(part.board.label(hex)), ways));
    }
    expect(part.board.regions.has('northag')).toBe(false);
  });
});

describe('the counters', () => {
  test('3.1 every nation has units, an HQ and aircraft', () => {
    for (const counters of [units, hqs, aircraft]) {
      expect(unique(counters.map(({ nation }) => nation)).sort()).toEqual([...NATIONS].sort());
    }
  });

  test('ids are plain and, like names, unique', () => {
    const all = [...units, ...hqs, ...aircraft];
    expect(idsOf(all).filter((id) => !/^[\w/-]+$/.test(id))).toEqual([]);
    expect(repeatsIn(idsOf(all))).toEqual([]);
    expect(repeatsIn(all.map(({ name }) => name))).toEqual([]);
  });

  test.each([
    ['79GTD', '79th Guards Tank Division'],
    ['1/3ID', '1st Brigade (3rd Infantry Division)'],
    ['UK-CDR/3AD', 'British 3rd Armoured Division Cadre'],
    ['3/2AD-Fw', '3rd Brigade (2nd Armoured Division Forward)'],
    ['11ACR', '11th Armoured Cavalry Regiment'],
  ])('1.5 %s is the %s', (id, name) => {
    expect(unit(id)?.name).toBe(name);
  });

  test('3.6.5 11 ACR is in V Corps, and 2 ACR and 3ID are in VII Corps', () => {
    expect(['11ACR', '2ACR', 'CDR/3ID', '1/3ID'].map((id) => [unit(id)?.hq, unit(id)?.division])).toEqual([
      ['V-Corps', undefined],
      ['VII-Corps', undefined],
      ['VII-Corps', '3ID'],
      ['VII-Corps', '3ID'],
    ]);
  });

  test('3.6 the campaign starts with the chains of the example', () => {
    const state = setUp(campaign);
    const chainFrom = (hex: string) =>
      state.units.nato
        .filter((each) => each.hex === hex)
        .flatMap((each) => [each.id, ...supply(state, 'nato').find(({ unit }) => unit === each.id).chain]);
    expect(chainFrom('23.37')).toEqual(['11ACR', 'V-Corps', 'CENTAG']);
    expect(chainFrom('26.39')).toEqual(['1/3ID', 'CDR/3ID', 'VII-Corps', 'CENTAG']);
    expect(unit('CDR/3ID')?.hex).toBe('24.40');
  });

  test('12.1 GSFG has a range of 15', () => {
    expect(hqs.find(({ id }) => id === 'GSFG')).toMatchObject({ kind: 'army-group', nation: 'ussr', range: 15 });
  });

  test('12.2.1 the M2 is secondary for the cadre and 2/3ID, and primary for 3/3ID', () => {
    expect([unit('CDR/3ID')?.secondary, unit('2/3ID')?.secondary, unit('3/3ID')?.primary]).toEqual(['M2', 'M2', 'M2']);
  });

  test('14.1 Soviet regiments are size 3, and nearly all Soviet divisions size 6', () => {
    const sizes = (kind: string) =>
      units.filter((each) => each.nation === 'ussr' && each.kind === kind).map(({ size }) => size);
    expect(unique(sizes('regiment'))).toEqual([3]);
    expect(sizes('division').filter((size) => size === 6).length / sizes('division').length).toBeGreaterThan(0.9);
  });

  test('7.7.4.2 each nation has the models that the book gives it', () => {
    const modelsOf = (own: UnitCounter[]) =>
      unique(own.flatMap(({ primary, secondary }) => [primary ?? [], secondary ?? []].flat()))
        .sort()
        .join(' ');
    expect(
      Object.fromEntries([...groupBy(units, ({ nation }) => nation)].map(([nation, own]) => [nation, modelsOf(own)])),
    ).toEqual({
      us: 'M1 M113 M2 M60',
      'west-germany': 'Leopard-1 Leopard-2 M113 M48 Marder',
      uk: 'Centurion Challenger Chieftain FV-432',
      canada: 'Leopard-1 M113',
      belgium: 'Leopard-1 M113',
      denmark: 'Leopard-1 M113',
      netherlands: 'Centurion Leopard-1 Leopard-2 YP-408 YPR-765',
      france: 'AMX-10 AMX-30 VAB',
      ussr: 'BMP T62 T64 T72 T80',
      'east-germany': 'BMP BTR60 T55 T72',
      poland: 'BMP OT64 T55',
      czechoslovakia: 'BMP OT64 T55',
    });
  });

  test('7.7.4.3 artillery belongs to NATO corps and Warsaw Pact army groups', () => {
    const holders = hqs.filter(({ nation, kind }) => kind === (sideOf(nation) === 'nato' ? 'corps' : 'army-group'));
    expect(hqs.filter(({ artillery }) => artillery)).toEqual(holders);
  });

  test('the counters are as the errata correct them', () => {
    expect([unit('3/2AD-Fw')?.hq, unit('3/2AD-Fw')?.division, unit('3/2AD')?.division]).toEqual([
      'III-Corps',
      undefined,
      '2AD',
    ]);
    expect(campaign.schedule).toContainEqual({ type: 'exchange', turn: 3, out: '3/2AD-Fw', in: '3/2AD' });
    expect(unit('26Lft')).not.toHaveProperty('division');
    expect(unit('51Bde')).not.toHaveProperty('hq');
    expect(unit('FR-42RdI/3AD')?.primary).toBe('VAB');
    expect(idsOf(hqs)).toContain('3CAA');
    expect(aircraft.filter(({ nation }) => nation === 'east-germany')).toMatchObject([
      { id: 'EG-1ADD', model: 'MiG23' },
      { id: 'EG-3ADD', model: 'MiG27' },
    ]);
  });

  test('10.4.4 only the US and West Germany have aircraft for reconnaissance alone', () => {
    const scouts = aircraft.filter(({ model }) => campaign.charts.air.models[model]?.reconnaissance);
    expect(scouts.map(({ nation }) => nation)).toEqual(['us', 'west-germany']);
  });
});

describe('France', () => {
  const after = campaign.schedule.filter(({ afterEntry }) => afterEntry !== undefined);
  const printed = (ids: readonly string[]) => ids.map((id) => id.replace('FR-', '')).join(' ');

  test('19.2 entry brings twelve escadres, six battalions and three elite airmobile ones', () => {
    const [wings, available, airmobile] = after.flatMap((line) =>
      line.afterEntry === 0 && 'ids' in line ? [line] : [],
    );
    expect(printed(wings?.ids ?? []).replaceAll('Escadre-', '')).toBe('2 3 4 5 7 11 12 13 30 33R 91 94');
    expect([available, airmobile]).toMatchObject([{ box: 'available' }, { box: 'airfield' }]);
    expect(available?.ids.map(unit)).toMatchObject(Array(6).fill({ kind: 'battalion' }));
    expect(airmobile?.ids.map(unit)).toMatchObject(Array(3).fill({ quality: 'elite', base: 'france' }));
  });

  test('19.2 the reinforcement table', () => {
    expect(
      after.flatMap((line) => (line.type === 'forces' ? `${line.afterEntry} ${line.hex} ${printed(line.ids)}` : [])),
    ).toEqual([
      '2 01.44 1er-Corps 151RdI/1AD 35RdI/7AD CDR/3AD 3RdC/3AD',
      '3 01.57 CDR/7AD 3RdC/7AD 1RdD/7AD',
      '3 01.49 170RdI/7AD',
      '3 01.30 3e-Corps CDR/8ID 7RdCh/8ID 8RdI/8ID 67RdI/8ID 94RdI/8ID',
      '4 01.57 5RdD/7AD 19GdC/3AD',
      '4 01.30 CDR/10AD 150RdI/10AD 151RdI/10AD 2RdCh/10AD 4RdD/10AD 503RdC/10AD 1GdC/10AD',
      '5 01.30 CDR/2AD 6RdC/2AD 2RdD/2AD 501RdC/2AD 39RdI/2AD RMT/2AD 5RdI/2AD',
      '5 01.49 14LAD',
      '6 01.57 CDR/15ID 92RdI/15ID 5RdC/15ID 99RdI/15ID 126RdI/15ID',
      '7 01.49 12LAD',
    ]);
    expect(after).toContainEqual({ type: 'points', afterEntry: 2, side: 'nato', replacements: 6 });
  });

  test('19.0 France is in the campaign only, and starts neutral', () => {
    expect([campaign.victory.france, setUp(campaign).franceEntered]).toEqual([true, null]);
    expect(fuldaGap.victory.france).toBeUndefined();
    expect(groundOf(fuldaGap).filter(({ nation }) => nation === 'france')).toEqual([]);
  });

  test('19.1 no Warsaw Pact unit starts next to a French one', () => {
    const { board } = whole;
    const { pact, nato } = setUp(campaign).units;
    const zone = nato
      .filter(({ nation }) => nation === 'france')
      .flatMap(({ hex }) => board.neighbours(board.hex(hex)));
    expect(zone).not.toEqual([]);
    expect(idsOf(pact.filter(({ hex }) => zone.includes(board.hex(hex))))).toEqual([]);
  });
});

describe.each(Object.entries(doomsday.scenarios))('%s', (_, scenario) => {
  const { board, isIn, hasRoad, isOpen, isNeutral, flood } = survey(valueOf(parseBoard(scenario.board)));
  const { counters, charts, schedule, sites } = scenario;
  const forces = () => {
    const state = setUp(scenario);
    return { state, all: SIDES.flatMap((side) => [...state.units[side], ...state.hqs[side]]) };
  };

  test('one network of roads joins every source', () => {
    const network = flood(board.hex(sites.sources[0]?.hex ?? ''), hasRoad);
    expect(sites.sources.filter(({ hex }) => !network.has(board.hex(hex)))).toEqual([]);
    // A crop leaves the ends of some roads at its edge.
    if (scenario === campaign) expect([...network].sort()).toEqual(board.hexes.filter((hex) => hasRoad(hex)).sort());
  });

  test('3.6.4 every force but the Berlin garrisons starts with a line of communication', () => {
    const { state, all } = forces();
    expect(idsOf(all.filter((force) => !hasLine(state, force)))).toEqual(
      idsOf(all.filter(({ hex }) => isIn('berlin', hex))),
    );
  });

  test('3.5.1 no hex starts with more than 6 size points', () => {
    const stacks = groupBy(
      counters.units.filter(({ hex }) => hex),
      ({ hex }) => hex,
    );
    expect([...stacks].filter(([, stack]) => sum(stack.map(({ size }) => size)) > 6)).toEqual([]);
  });

  test('3.9 each side starts on its own ground, deployed in terrain that is there', () => {
    const isEastern = (hex: string) =>
      ['east-germany', 'poland', 'czechoslovakia'].some((country) => isIn(country, hex));
    const astray = forces().all.filter(
      ({ side, hex }) => !isOpen(board.hex(hex)) || isNeutral(hex) || isEastern(hex) !== (side === 'pact'),
    );
    expect(idsOf(astray)).toEqual([]);
    for (const { id, hex, terrain = 'clear' } of counters.units) {
      if (hex) expect(board.terrain(board.hex(hex)).split('+')[0], id).toBe(terrain);
    }
  });

  test('every stripe has its HQ or cadre, and every model its figures', () => {
    const cadres = counters.units.filter(({ kind }) => kind === 'cadre').map(({ division }) => division);
    expect(groundOf(scenario).filter(({ hq }) => hq && !idsOf(counters.hqs).includes(hq))).toEqual([]);
    expect(counters.units.filter(({ division }) => division && !cadres.includes(division))).toEqual([]);
    const unrated = counters.units.filter(({ nation, primary, secondary }) =>
      [primary, secondary].some((model) => model && !charts.support.nations[nation].equipment[model]),
    );
    expect(unrated).toEqual([]);
    expect(counters.aircraft.filter(({ model }) => !charts.air.models[model])).toEqual([]);
  });

  test('15.1.1 the schedule brings each reinforcement once, and nothing else', () => {
    const { boxes, aircraft: wings } = setUp(scenario);
    const waiting = [
      ...boxes.reinforcements,
      ...idsOf([...wings.pact, ...wings.nato].filter(({ box }) => box === 'reinforcements')),
    ];
    const brought = schedule.flatMap((line) => [
      ...('ids' in line ? line.ids : []),
      ...(line.type === 'exchange' ? [line.in] : []),
      ...(line.type === 'reforger' && line.transport ? [line.transport] : []),
    ]);
    expect(brought.sort()).toEqual(waiting.sort());
    expect(schedule.filter(({ turn = 0 }) => turn > scenario.victory.lastTurn)).toEqual([]);
  });

  test('15.1.1 15.1.4 forces arrive at a source of their nation, and territorials in West Germany', () => {
    const nationOf = (id: string) => groundOf(scenario).find((each) => each.id === id)?.nation;
    const isSource = (label: string, id: string) =>
      sites.sources.some(({ hex, nations }) => hex === label && nations.some((nation) => nation === nationOf(id)));
    const astray = schedule.filter(
      (line) =>
        line.type === 'forces' &&
        !(line.fallback ? isIn('west-germany', line.hex) : line.ids.every((id) => isSource(line.hex, id))),
    );
    expect(astray).toEqual([]);
  });

  test('8.2.3 the objectives start face down in West Germany', () => {
    const { objectives } = setUp(scenario);
    expect(objectives.length).toBeGreaterThan(5);
    expect(objectives.filter(({ hex, value }) => value !== undefined || !isIn('west-germany', hex))).toEqual([]);
  });
});
