import { describe, expect, test } from 'vitest';
import { describeProblem } from '../../src/core/problem.js';
import { RuleId, rules } from '../../src/games/asl/citations.js';
import { catalogue } from '../../src/games/asl/catalogue.js';
import { checkComponents } from '../../src/games/asl/check-components.js';
import type { Components, UnitType } from '../../src/games/asl/components.js';
import { components, componentsFor } from '../../src/games/asl/data/components.js';
import { closeCombatOdds, columnFor, fireResult, residualFor, shiftLeft } from '../../src/games/asl/tables.js';

const { weapon, nation, squadOf } = catalogue(components);
const { types } = components.units;
const STANDARD = [1, 2, 4, 6, 8, 12, 16, 20, 24, 30, 36];
const FINAL_DRS = Array.from({ length: 16 }, (_, i) => i);
const CLASSES = ['conscript', 'green', 'second', 'first', 'elite'];

function unit(id: string | undefined): UnitType {
  const type = catalogue(components).unit(id ?? '');
  if (!type) throw new Error(`there is no ${id}`);
  return type;
}

const ofKind = (...kinds: UnitType['kind'][]) => types.filter(({ kind }) => kinds.includes(kind));
const idsOf = (some: readonly UnitType[]) => some.map(({ id }) => id);
const factors = ({ firepower, range, morale }: UnitType) => [firepower, range, morale];
const noneHigher = (low: UnitType, high: UnitType) => factors(low).every((each, i) => each <= (factors(high)[i] ?? 0));
const isAlso = (type: UnitType, id: string, quality: string) => type.nation === id && type.class === quality;
const isMinorSmg = ({ id }: UnitType) => /^(axis-minor|romanian|hungarian|bulgarian)-(5-3-7|2-2-7)$/.test(id);
const cell = (column: number | null, finalDR: number, incremental = false) =>
  fireResult(components, incremental, column, finalDR);

function ladder(id: string, step: 'replacedBy' | 'hardensTo'): string[] {
  const next = unit(id)[step];
  return next ? [unit(next).name, ...ladder(next, step)] : [];
}

describe('the fire tables', () => {
  test.each([
    ['A7.34', 1, 4, 'NMC'],
    ['A8.26', 1, 6, '-'],
    ['A7.34', 2, 3, '1MC'],
    ['A12.13', 2, 5, 'NMC'],
    ['A25.234', 4, 2, 'K/2'],
    ['A13.6', 4, 3, '2MC'],
    ['A12.13', 4, 5, '1MC'],
    ['A25.234', 4, 7, 'PTC'],
    ['A22.62', 6, 8, 'PTC'],
    ['A7.308', 8, 4, '2MC'],
    ['A7.3', 8, 6, '1MC'],
    ['A7.308', 8, 7, '1MC'],
    ['A7.308', 8, 8, 'NMC'],
    ['A8.41', 12, 3, 'K/3'],
    ['A23.3', 12, 13, '-'],
    ['A11.622', 16, 7, '2MC'],
    ['A23.3', 30, 13, 'NMC'],
  ])('%s shows that on the %i column a Final DR of %i is %s', (_, column, finalDR, text) => {
    expect(cell(column, finalDR).text).toBe(text);
  });

  test('A8.26 a Final DR of 5 is the last to tell on the 1 column', () => {
    expect(FINAL_DRS.filter((finalDR) => cell(1, finalDR).kind !== 'none')).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('A23.3 a Final DR of 13 is the last to bring a MC on the 30 column', () => {
    expect(FINAL_DRS.filter((finalDR) => cell(30, finalDR).kind === 'MC').at(-1)).toBe(13);
  });

  test('A7.308 the highest KIA of the columns from 1 to 12', () => {
    const best = [1, 2, 4, 6, 8, 12].map((column) => cell(column, -9).text);
    expect(best).toEqual(['1KIA', '2KIA', '2KIA', '3KIA', '3KIA', '3KIA']);
  });

  test('A7.301 A7.302 A7.304 a result gives its kind and its number', () => {
    expect([cell(6, 0), cell(12, 3), cell(8, 4), cell(8, 8), cell(6, 8), cell(12, 40)]).toEqual([
      { kind: 'KIA', number: 3, text: '3KIA' },
      { kind: 'K', number: 3, text: 'K/3' },
      { kind: 'MC', number: 2, text: '2MC' },
      { kind: 'MC', number: 0, text: 'NMC' },
      { kind: 'PTC', number: 0, text: 'PTC' },
      { kind: 'none', number: 0, text: '-' },
    ]);
  });

  test('A7.3 firepower beyond a column is wasted, and less than 1 FP does nothing', () => {
    const columns = [0, 0.5, 1, 7.5, 9, 10, 13, 15, 18, 99].map((each) => columnFor(components, false, each));
    expect(columns).toEqual([null, null, 1, 6, 8, 8, 12, 12, 16, 36]);
    expect(cell(null, 0).kind).toBe('none');
  });

  test('A7.371 the standard columns are the same on both tables', () => {
    const read = (incremental: boolean) =>
      STANDARD.map((column) => FINAL_DRS.map((finalDR) => cell(column, finalDR, incremental).text));
    expect(components.fire.columns).toEqual(STANDARD);
    expect(read(true)).toEqual(read(false));
  });

  test('A7.37 no result weakens with more firepower or a lower roll', () => {
    const harm = (column: number, finalDR: number) => {
      const { kind, number } = cell(column, finalDR, true);
      return 10 * ['none', 'PTC', 'MC', 'K', 'KIA'].indexOf(kind) + number;
    };
    const { columns } = components.incrementalFire;
    const weaker = columns.flatMap((column, i) =>
      FINAL_DRS.filter(
        (dr) => harm(column, dr) < Math.max(harm(column, dr + 1), harm(columns[i - 1] ?? column, dr)),
      ).map((dr) => [column, dr]),
    );
    expect(weaker).toEqual([]);
  });

  test('A7.371 A7.372 the incremental columns that the book names', () => {
    const named = [2.5, 3.5, 5, 7, 10, 14, 21];
    expect(named.map((each) => columnFor(components, true, each))).toEqual(named);
    expect([10.5, 42].map((each) => columnFor(components, true, each))).toEqual([10, 36]);
  });

  test('A7.371-1 4 FP Cowers to the 2 column, or to the 1 column if Inexperienced', () => {
    expect([1, 2].map((shifts) => shiftLeft(components, 4, shifts))).toEqual([2, 1]);
  });

  test('A7.371-2 5 FP drops to a standard column before it shifts, and stays put with no shift', () => {
    expect([0, 1, 2, 3].map((shifts) => shiftLeft(components, 5, shifts))).toEqual([5, 2, 1, null]);
  });

  test('A7.371-3 the Fire Lane of a German HMG has 4 FP', () => {
    const column = columnFor(components, true, weapon('german-hmg')?.firepower ?? 0);
    expect([column, shiftLeft(components, column ?? 0, 1)]).toEqual([7, 4]);
  });

  test('A7.372-1 5 FP leaves 4 Residual FP at Point Blank, and 1 at Long Range', () => {
    const columns = [5 * 2, 5 / 2].map((each) => columnFor(components, true, each));
    expect(columns).toEqual([10, 2.5]);
    expect(columns.map((column) => residualFor(components, column ?? 0, 0))).toEqual([4, 1]);
  });

  test('A8.2 Residual FP is the highest counter within half of the column, and at most 12', () => {
    expect(STANDARD.map((column) => residualFor(components, column, 0))).toEqual([0, 1, 2, 2, 4, 6, 8, 8, 12, 12, 12]);
  });

  test('A8.26 each +1 takes 6 Residual FP down a column, and a negative DRM does not raise it', () => {
    expect([-2, 0, 1, 2].map((reductions) => residualFor(components, 12, reductions))).toEqual([6, 6, 4, 2]);
  });

  test('A8.26-1 A8.26-6 4 FP leaves 2 in the clear, 1 through grain and none across a wall', () => {
    expect([0, 1, 2].map((reductions) => residualFor(components, 4, reductions))).toEqual([2, 1, 0]);
  });

  test('A8.2 the limit of 12 comes after the reductions', () => {
    expect([36, 30].map((column) => residualFor(components, column, 1))).toEqual([12, 8]);
  });
});

describe('the Close Combat Table', () => {
  const odds = (attack: number, defence: number) => closeCombatOdds(components, attack, defence);

  test('A11.11-1 two 6-2-8 attack a 4-6-7 at 3:1', () => {
    expect(odds(2 * unit('russian-6-2-8').firepower, unit('german-4-6-7').firepower).odds).toBe('3:1');
  });

  test.each([
    ['A11.11-2', 7, 4, '3:2'],
    ['A11.11-2', 11, 2, '4:1'],
    ['A11.11-2', 4, 15, '1:4'],
    ['A11.11', 8, 5, '3:2'],
    ['A11.11', 3, 4, '1:2'],
    ['A11.11', 2, 3, '1:2'],
    ['A11.11', 5, 6, '1:2'],
    ['A11.11', 5, 16, '1:4'],
    ['A11.11', 2.5, 5, '1:2'],
    ['A11.11', 0.5, 3, '1:6'],
    ['A11.11', 1, 8, '1:8'],
    ['A11.11', 1, 9, '<1:8'],
    ['A11.11', 0, 0, '<1:8'],
    ['A11.11', 10, 1, '10:1'],
    ['A11.11', 11, 1, '>10:1'],
  ])('%s %d against %d is %s', (_, attack, defence, column) => {
    expect(odds(attack, defence).odds).toBe(column);
  });

  test('A11.11 the Kill Numbers that the examples show', () => {
    expect([odds(1, 4), odds(1, 2), odds(1, 1), odds(3, 2)].map(({ kill }) => kill)).toEqual([3, 4, 5, 6]);
    expect(odds(2, 1).kill).toBeLessThan(10);
  });

  test('A18.2 1:4 is two columns below 1:1', () => {
    expect([odds(1, 4), odds(1, 2), odds(1, 1), odds(4, 1)].map(({ belowEven }) => belowEven)).toEqual([2, 1, 0, 0]);
  });

  test("A11.11 a scenario's own table is the one that is read", () => {
    const closeCombat = { origin: 'stand-in', odds: ['1:2', '1:1'], kill: [1, 2], handToHand: [8, 9] } as const;
    const read = closeCombatOdds({ ...components, closeCombat }, 1, 3);
    expect(read).toEqual({ odds: '1:2', kill: 1, handToHand: 8, belowEven: 1 });
  });
});

describe('the counters', () => {
  test.each<[string, string, Partial<UnitType>]>([
    ['A11.52', 'german-4-6-7', { firepower: 4, range: 6, morale: 7, brokenMorale: 7, halfSquad: 'german-2-4-7' }],
    ['A25.1', 'german-4-6-8', { class: 'elite', halfSquad: 'german-2-4-8' }],
    ['A7.36', 'german-5-4-8', { class: 'elite', assaultFire: true, sprayingFire: true, halfSquad: 'german-2-3-8' }],
    ['A25.12', 'german-8-3-8', { underscored: true, halfSquad: 'german-3-3-8' }],
    ['A25.11', 'ss-6-5-8', { class: 'elite', brokenMorale: 9, halfSquad: 'ss-3-4-8' }],
    ['A25.11', 'ss-4-6-8', { class: 'elite', brokenMorale: 9, halfSquad: 'ss-2-4-8' }],
    ['A25.12', 'ss-8-3-8', { underscored: true, brokenMorale: 9 }],
    ['A7.34', 'russian-6-2-8', { sprayingFire: true, halfSquad: 'russian-3-2-8' }],
    ['A25.211', 'russian-4-4-7', { halfSquad: 'russian-2-3-7' }],
    ['A25.211', 'russian-5-2-7', { halfSquad: 'russian-2-2-7' }],
    ['A25.2', 'russian-4-2-6', { class: 'conscript', halfSquad: 'russian-2-2-6', hardensTo: 'russian-5-2-7' }],
    ['A25.2', 'russian-2-2-7', { hardensTo: 'russian-3-2-8' }],
    ['A25.22', 'russian-commissar-9-0', { kind: 'leader', commissar: true, morale: 9, leadership: 0 }],
    ['A25.22', 'russian-commissar-10-0', { kind: 'leader', commissar: true, morale: 10, leadership: 0 }],
    ['A25.24', 'partisan-3-3-7', { class: 'none', brokenMorale: 6 }],
    ['A7.36', 'american-6-6-6', { assaultFire: true }],
    ['A25.31', 'american-7-4-7', { underscored: true }],
    ['A25.4', 'british-4-4-7', { class: 'second' }],
    ['A25.41', 'british-4-3-6', { class: 'green' }],
    ['A25.42', 'british-6-4-8', { underscored: true }],
    ['A10.7', 'american-6+1', { name: '6+1', morale: 6, leadership: 1 }],
    ['A10.7', 'russian-9-1', { name: '9-1', morale: 9, leadership: -1 }],
    ['A15.2', 'german-hero', { kind: 'hero', firepower: 1, range: 4, morale: 9 }],
    ['A15.3-1', 'german-2-4-7', { hardensTo: 'german-2-4-8' }],
    ['A19.132-1', 'ss-6-5-8', { replacedBy: 'german-4-4-7' }],
    ['A25.61', 'italian-4-4-7', { class: 'elite', halfSquad: 'italian-2-4-7' }],
    ['A25.61', 'italian-crew-2-2-7', { class: 'elite' }],
    ['A25.62', 'italian-3-3-6', { class: 'conscript', hardensTo: 'italian-3-4-6' }],
    ['A25.66', 'eritrean-2-3-7', { class: 'second', hardensTo: 'eritrean-3-4-7', origin: 'stand-in' }],
    ['A25.7', 'finnish-4-3-7', { class: 'conscript', halfSquad: 'finnish-2-2-7' }],
    ['A25.73', 'finnish-8-3-8', { class: 'elite', halfSquad: 'finnish-3-3-8' }],
    ['A25.84', 'romanian-5-3-7', { class: 'first', halfSquad: 'romanian-2-2-7' }],
    ['A25.84', 'bulgarian-3-3-6', { class: 'conscript', hardensTo: 'bulgarian-3-4-7' }],
    ['A25.84', 'romanian-1-2-6', { class: 'conscript', hardensTo: 'romanian-1-3-7' }],
    ['A25.931', 'ethiopian-3-4-7', { class: 'elite', halfSquad: 'ethiopian-1-3-6' }],
    ['A25.931', 'ethiopian-crew-1-2-7', { class: 'elite' }],
    ['A19.132-1', 'british-6-4-8', { replacedBy: 'british-4-4-7' }],
  ])('%s shows figures of the %s', (_, id, figures) => {
    expect(unit(id)).toMatchObject(figures);
  });

  test('A1.11 every SMC is elite, but for Partisans', () => {
    const singleMen = ofKind('leader', 'hero');
    const partisans = singleMen.filter((each) => each.nation === 'partisan');
    expect(idsOf(partisans)).toContain('partisan-8-0');
    expect(singleMen.filter((each) => each.class !== 'elite')).toEqual(partisans);
  });

  test('A1.121 every nation but the Partisans and the Eritreans has three types of squad or more', () => {
    const few = components.nations.filter(({ id }) => ofKind('squad').filter((each) => each.nation === id).length < 3);
    expect(few.map(({ id }) => id)).toEqual(['partisan', 'eritrean']);
  });

  test("A1.122 a half-squad's broken morale is below its squad's", () => {
    expect(ofKind('squad').filter((each) => unit(each.halfSquad).brokenMorale >= each.brokenMorale)).toEqual([]);
  });

  test.each([
    ['german-crew-2-2-8', 'german-4-6-8'],
    ['russian-crew-2-2-8', 'russian-4-5-8'],
    ['american-crew-2-2-7', 'american-6-6-7'],
    ['british-crew-2-2-8', 'british-4-5-8'],
  ])('A1.123 the %s is elite, with the morale of the %s', (crew, squad) => {
    expect(unit(crew)).toMatchObject({ class: 'elite', firepower: 2, range: 2, morale: unit(squad).morale });
  });

  test('A1.123 vehicle-crew-not-elite', () => {
    const crews = ['german-crew-1-2-7', 'russian-crew-1-2-7', 'american-crew-1-2-6', 'british-crew-1-2-7'];
    expect(crews.map((id) => unit(id).class)).toEqual(['none', 'none', 'none', 'none']);
  });

  test('A1.123 A1.4 crews and leaders can Self-Rally, and only MMC have a BPV', () => {
    expect(types.filter(({ selfRally }) => selfRally)).toEqual(ofKind('crew', 'leader'));
    expect(types.filter(({ bpv }) => bpv)).toEqual(ofKind('squad', 'half-squad', 'crew'));
  });

  test('A1.2 a MMC or a hero is named by its three factors', () => {
    const others = types.filter((each) => each.name !== factors(each).join('-'));
    expect(others).toEqual(ofKind('leader'));
  });

  test('A1.21 A1.22 a leader has no firepower or range, and only squads have a smoke exponent', () => {
    expect(types.filter(({ firepower, range }) => firepower === 0 && range === 0)).toEqual(ofKind('leader'));
    expect(new Set(types.filter(({ smoke }) => smoke).map(({ kind }) => kind))).toEqual(new Set(['squad']));
  });

  test('A1.25 every squad and half-squad but a Partisan has a class', () => {
    const unclassed = ofKind('squad', 'half-squad').filter((each) => !CLASSES.includes(each.class));
    expect(idsOf(unclassed)).toEqual(['partisan-3-3-7', 'partisan-1-2-7']);
  });

  test.each(idsOf(ofKind('squad')))('A1.23 A1.3 the half-squad of the %s is of its class and type', (id) => {
    const squad = unit(id);
    const half = unit(squad.halfSquad);
    expect([half.nation, half.class, half.underscored]).toEqual([squad.nation, squad.class, squad.underscored]);
    expect(noneHigher(half, squad)).toBe(true);
    expect(squadOf(half.id)).toBe(squad);
  });

  test('A19.13 Replacement lowers the class and some factor, and raises none', () => {
    const wrong = ofKind('squad', 'half-squad').filter((type) => {
      if (!type.replacedBy)
        return !['green', 'conscript', 'none'].includes(type.class) && !isAlso(type, 'eritrean', 'second');
      const lesser = unit(type.replacedBy);
      const lowerClass = CLASSES.indexOf(lesser.class) < CLASSES.indexOf(type.class);
      return !lowerClass || !noneHigher(lesser, type) || lesser.name === type.name;
    });
    expect(idsOf(wrong)).toEqual([]);
  });

  test('A15.3 Battle Hardening raises the class and lowers no factor, and stops at elites, Partisans and those that A25 names', () => {
    const wrong = ofKind('squad', 'half-squad').filter((type) => {
      const turnsFanatic = isAlso(type, 'eritrean', 'first') || isAlso(type, 'finnish', 'first') || isMinorSmg(type);
      if (!type.hardensTo) return !['elite', 'none'].includes(type.class) && !turnsFanatic;
      const better = unit(type.hardensTo);
      return CLASSES.indexOf(better.class) <= CLASSES.indexOf(type.class) || !noneHigher(type, better);
    });
    expect(idsOf(wrong)).toEqual([]);
  });

  test('A25.1 a 4-6-8 is three steps above a Conscript, and a 5-4-8 two', () => {
    expect(ladder('german-4-6-8', 'replacedBy')).toEqual(['4-6-7', '4-4-7', '4-3-6']);
    expect(ladder('german-5-4-8', 'replacedBy')).toEqual(['4-4-7', '4-3-6']);
  });

  test('A15.3-2 A19.13-1 leaders go up and down a rank at a time', () => {
    expect(ladder('german-6+1', 'hardensTo')).toEqual(['7-0', '8-0', '8-1', '9-1', '9-2', '10-2', '10-3']);
    expect(ladder('british-9-2', 'replacedBy')).toEqual(['9-1', '8-1', '8-0', '7-0', '6+1']);
  });

  test('A25.72 Finnish leaders and MMC harden by the steps that they are Replaced by', () => {
    expect(ladder('finnish-8+1', 'hardensTo')).toEqual(['8-0', '9-0', '9-1', '10-0', '10-1']);
    expect(ladder('finnish-4-3-7', 'hardensTo')).toEqual(['5-3-8', '6-4-8']);
  });

  test('A19.11 crews, heroes and Commissars have no Replacement', () => {
    const exempt = [...ofKind('crew', 'hero'), ...types.filter(({ commissar }) => commissar)];
    expect(exempt.filter(({ replacedBy }) => replacedBy)).toEqual([]);
  });

  test('A25.3 an American squad is 1 higher in morale when broken, or 2 if first line', () => {
    const squads = ofKind('squad').filter((each) => each.nation === 'american');
    const gains = squads.map((each) => `${each.class} ${each.brokenMorale - each.morale}`);
    expect(new Set(gains)).toEqual(new Set(['elite 1', 'first 2', 'second 1', 'green 1']));
  });

  test('A25.11 A25.2 A25.24 the traits of the SS, the Russians and the Partisans', () => {
    expect(nation('ss')).toMatchObject({ kin: 'german', defies: ['russian'] });
    expect(nation('russian')?.deploys).toBe('never');
    expect(nation('partisan')).toMatchObject({
      stealthy: ['none'],
      neverDisrupted: true,
      neverSurrenders: true,
      elr: 5,
    });
  });

  test('A25.45 A25.7 only the British, but for the Free French, and the Finns never Cower', () => {
    const steady = components.nations.flatMap(({ id, neverCowers }) => (neverCowers ? id : []));
    expect(steady).toEqual(['british', 'anzac', 'gurkha', 'finnish']);
  });

  test("A15.1 A18.2 each nation's modifiers for Heat of Battle and Leader Creation", () => {
    const modifiers = components.nations.map((each) => [each.id, [each.heatOfBattle ?? 0, each.leaderCreation ?? 0]]);
    expect(Object.fromEntries(modifiers)).toEqual({
      german: [0, -1],
      ss: [0, -1],
      russian: [2, 1],
      partisan: [1, 0],
      american: [0, -1],
      british: [-1, -1],
      anzac: [-1, -1],
      gurkha: [-1, -1],
      'free-french': [-1, -1],
      french: [1, 0],
      vichy: [1, 0],
      italian: [3, 1],
      eritrean: [3, 1],
      finnish: [-1, 0],
      'axis-minor': [3, 0],
      romanian: [3, 0],
      hungarian: [3, 0],
      bulgarian: [3, 0],
      'allied-minor': [2, 0],
      polish: [2, 0],
      belgian: [2, 0],
      greek: [2, 0],
      yugoslav: [2, 0],
      ethiopian: [2, 1],
    });
  });

  test('A9.1 the machine guns that the examples show', () => {
    expect(weapon('german-lmg')).toMatchObject({ name: 'LMG', firepower: 3, rof: 1, breakdown: 12 });
    expect(weapon('german-mmg')).toMatchObject({ firepower: 5, rof: 2 });
    expect(weapon('german-hmg')).toMatchObject({ firepower: 7, breakdown: 12 });
    expect(weapon('russian-mmg')).toMatchObject({ firepower: 4 });
    expect(weapon('russian-hmg')).toMatchObject({ firepower: 6, portage: 5 });
    expect(weapon('russian-lmg')?.portage).toBeLessThan(3);
  });

  test('A9.8 of the Russian guns only the .50 cal dismantles, and only German guns fire when dismantled', () => {
    const guns = components.weapons.types.filter(({ kind }) => kind.endsWith('mg'));
    const whole = guns.filter(({ kind, dismantles }) => (kind === 'mmg' || kind === 'hmg') && !dismantles);
    expect(whole.map(({ id }) => id)).toEqual([
      'russian-mmg',
      'russian-hmg',
      'partisan-mmg',
      'partisan-hmg',
      'finnish-mmg-r',
      'finnish-hmg-r',
    ]);
    expect(guns.filter(({ kind, dismantles }) => kind === 'lmg' && dismantles)).toEqual([]);
    expect(guns.filter(({ dismantledAs }) => dismantledAs).map(({ id, dismantledAs }) => [id, dismantledAs])).toEqual([
      ['german-mmg', 'german-lmg'],
      ['german-hmg', 'german-lmg'],
    ]);
  });
});

describe('checking components', () => {
  /** The faults found once the value at a path, with dots between its keys, is replaced. */
  function faults(path: string, value: unknown): string[] {
    const copy = JSON.parse(JSON.stringify(components)) as Components;
    const keys = path.split('.');
    const holder = keys.slice(0, -1).reduce<object>((each, key) => Reflect.get(each, key) as object, copy);
    Reflect.set(holder, keys.at(-1) ?? '', value);
    return checkComponents(copy).map(describeProblem);
  }

  test('the bundled components are sound, and survive JSON', () => {
    expect(checkComponents(components)).toEqual([]);
    expect(JSON.parse(JSON.stringify(components))).toStrictEqual(components);
  });

  test.each(components.nations.map(({ id }) => id))('the components for the %s nation alone are sound', (id) => {
    expect(checkComponents(componentsFor(id))).toEqual([]);
  });

  test.each<[string, unknown, string]>([
    ['fire.origin', undefined, 'fire.origin: expected one of'],
    ['fire.dice', [6], 'fire.dice: expected a list of 2'],
    ['fire.rows.3', '1MC 1MC', 'fire.rows[3]: this row has 2 cells, and needs 11'],
    ['fire.rows.3', '1M - - - - - - - - - -', 'fire.rows[3]: "1M" is not a result'],
    ['fire.columns.2', 2, 'fire.columns[2]: each column must exceed the last'],
    ['incrementalFire.columns.6', 4.25, 'incrementalFire.columns: the standard column 4 is missing'],
    ['closeCombat.kill', [1], 'closeCombat.kill: this row has 1 cells, and needs 14'],
    ['closeCombat.odds.6', '3-2', 'closeCombat.odds[6]: "3-2" is not odds'],
    ['closeCombat.odds.6', '2:2', 'closeCombat.odds[6]: each column must exceed the last'],
    ['closeCombat.odds.6', '2:3', 'closeCombat.odds[6]: each column must exceed the last'],
    ['closeCombat.odds.5', '3:4', 'closeCombat.odds: there must be a column for 1:1'],
    ['units.types.0.morale', NaN, 'units.types[0].morale: expected a whole number from 1 to 10'],
    ['units.types.0.smok', 1, 'units.types[0].smok: unknown field'],
    ['units.types.0.id', 'german-5-4-8', 'units.types[2].id: "german-5-4-8" is given twice'],
    ['units.types.0.nation', 'dutch', 'units.types[0].nation: there is no nation "dutch"'],
    ['units.types.0.halfSquad', undefined, 'units.types[0].halfSquad: a squad needs this'],
    ['units.types.0.halfSquad', 'german-9-1', 'units.types[0].halfSquad: "german-9-1" is not a half-squad'],
    ['units.types.0.replacedBy', 'none', 'units.types[0].replacedBy: there is no unit type "none"'],
    ['units.types.0.hardensTo', 'german-8-3-8', 'units.types[0].hardensTo: a type cannot be exchanged for itself'],
    ['units.types.0.leadership', -1, 'units.types[0].leadership: only a leader has this'],
    ['units.types.0.commissar', true, 'units.types[0].commissar: only a leader has this'],
    ['weapons.types.1.nation', 'dutch', 'weapons.types[1].nation: there is no nation "dutch"'],
    ['weapons.types.1.dismantles', false, 'weapons.types[1].dismantledAs: only a weapon that dismantles has this'],
    ['weapons.types.1.dismantledAs', 'german-hmg', 'weapons.types[1].dismantledAs: "german-hmg" is not a LMG'],
    ['nations.2.familiarWeapons', ['pike'], 'nations[2].familiarWeapons[0]: there is no weapon type "pike"'],
    ['nations.2.variations.0.when.until', '1940', 'nations[2].variations[0].when.until: expected a year and month'],
    ['nations.2.variations.0.when.against', ['dutch'], 'when.against[0]: there is no nation "dutch"'],
    ['nations.2.variations.0.traits.hardening.0.to', 'russian-8-0', 'cannot be exchanged for "russian-8-0"'],
    ['nations.2.variations.2.traits.commissars.0.to', 'russian-9-1', 'cannot be exchanged for "russian-9-1"'],
    ['nations.1.kin', 'dutch', 'nations[1].kin: there is no nation "dutch"'],
    ['nations.1.defies', ['dutch'], 'nations[1].defies[0]: there is no nation "dutch"'],
  ])('a fault is named: %s as %j', (path, value, message) => {
    expect(faults(path, value)).toEqual([expect.stringContaining(message)]);
  });

  test('the catalogue knows only what is listed', () => {
    expect([weapon('constructor'), nation(''), squadOf('german-4-6-7')]).toEqual([undefined, undefined, undefined]);
  });

  test("rules go by the book's numbers, and those of other chapters are not cited", () => {
    expect(['A.18', 'A1', 'A25.2311', 'special', 'A7.307', '7.3'].filter(RuleId.is)).toEqual([
      'A.18',
      'A1',
      'A25.2311',
      'special',
    ]);
    expect(new Set(Object.values(rules).map(({ title }) => title)).size).toBe(Object.keys(rules).length);
  });
});
