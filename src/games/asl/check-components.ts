// The faults of a set of components that its codec cannot see.
import { isLeft } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { Findings } from '../../core/findings.js';
import { faultsIn, type Problem, under } from '../../core/problem.js';
import { parseRatio, reaches } from '../../systems/close-combat/ratios.js';
import { type Catalogue, catalogue } from './catalogue.js';
import {
  type CloseCombatChart,
  Components,
  type FireChart,
  type Nation,
  type UnitKind,
  type UnitType,
} from './components.js';
import { parseFireChart, parseFireResult } from './tables.js';

function checkFireChart(found: Findings, path: string, chart: FireChart): void {
  const table = parseFireChart(chart);
  if (isLeft(table)) {
    found.problems.push(...under(path, table.left));
    return;
  }
  for (const [i, row] of table.right.rows.entries()) {
    for (const cell of row.filter((each) => !parseFireResult(each))) {
      const message = `${quote(cell)} is not a result such as -, PTC, NMC, 2MC, K/2 or 1KIA`;
      found.insist(false, 'malformed', `${path}.rows[${i}]`, message);
    }
  }
}

function checkCloseCombatChart(found: Findings, chart: CloseCombatChart): void {
  const { odds } = chart;
  for (const row of ['kill', 'handToHand'] as const) {
    const message = `this row has ${chart[row].length} cells, and needs ${odds.length}`;
    found.insist(chart[row].length === odds.length, 'hole-in-table', `closeCombat.${row}`, message);
  }
  found.insist(odds.includes('1:1'), 'hole-in-table', 'closeCombat.odds', 'there must be a column for 1:1');
  const columns = odds.map(parseRatio);
  for (const [i, column] of columns.entries()) {
    const path = `closeCombat.odds[${i}]`;
    const before = columns[i - 1];
    found.insist(column !== undefined, 'malformed', path, `${quote(odds[i])} is not odds such as 3:2, <1:8 or >10:1`);
    if (!column || !before) continue;
    const same = column.attack * before.defence === before.attack * column.defence;
    const rises = same
      ? before.bound === '<' || (before.bound === '' && column.bound === '>')
      : reaches(column.attack, column.defence, before);
    found.insist(rises && column.bound !== '<', 'malformed', path, 'each column must exceed the last');
  }
}

function checkCharts({ fire, incrementalFire, closeCombat }: Components): Problem[] {
  const found = new Findings();
  checkFireChart(found, 'fire', fire);
  checkFireChart(found, 'incrementalFire', incrementalFire);
  for (const column of fire.columns.filter((each) => !incrementalFire.columns.includes(each))) {
    const message = `the standard column ${column} is missing, and shifts need it (A7.371)`;
    found.insist(false, 'hole-in-table', 'incrementalFire.columns', message);
  }
  checkCloseCombatChart(found, closeCombat);
  return found.problems;
}

const exists = (
  found: Findings,
  path: string,
  what: 'nation' | 'unit' | 'weapon',
  id: string,
  known: Catalogue,
): boolean =>
  known[what](id) !== undefined ||
  found.unknown(path, `there is no ${what === 'nation' ? what : `${what} type`} ${quote(id)}`, id, known.ids(what));

function checkUnitType(found: Findings, path: string, type: UnitType, known: Catalogue): void {
  const onlyFor = (kind: UnitKind, field: 'halfSquad' | 'leadership'): void => {
    const message = type.kind === kind ? `a ${kind} needs this` : `only a ${kind} has this`;
    found.insist((type.kind === kind) === (type[field] !== undefined), 'malformed', `${path}.${field}`, message);
  };
  const leadsTo = (field: 'halfSquad' | 'replacedBy' | 'hardensTo', kind: UnitKind): void => {
    const id = type[field];
    const place = `${path}.${field}`;
    if (id === undefined || !exists(found, place, 'unit', id, known)) return;
    if (!found.insist(known.unit(id)?.kind === kind, 'wrong-kind', place, `${quote(id)} is not a ${kind}`)) return;
    found.insist(id !== type.id, 'malformed', place, 'a type cannot be exchanged for itself');
  };
  exists(found, `${path}.nation`, 'nation', type.nation, known);
  onlyFor('squad', 'halfSquad');
  onlyFor('leader', 'leadership');
  found.insist(!type.commissar || type.kind === 'leader', 'malformed', `${path}.commissar`, 'only a leader has this');
  leadsTo('halfSquad', 'half-squad');
  leadsTo('replacedBy', type.kind);
  leadsTo('hardensTo', type.kind);
}

type Traits = Omit<Nation, 'id' | 'name'>;

function checkNation(found: Findings, path: string, nation: Nation, known: Catalogue): void {
  const allExist = (place: string, what: 'nation' | 'unit' | 'weapon', ids: readonly string[] = []): void => {
    for (const [i, id] of ids.entries()) exists(found, `${place}[${i}]`, what, id, known);
  };
  const checkTraits = (place: string, traits: Traits): void => {
    const { kin } = traits;
    if (kin !== undefined) exists(found, `${place}.kin`, 'nation', kin, known);
    allExist(`${place}.defies`, 'nation', traits.defies);
    allExist(`${place}.familiarWeapons`, 'weapon', traits.familiarWeapons);
    for (const field of ['hardening', 'commissars'] as const) {
      for (const [i, { type, to }] of (traits[field] ?? []).entries()) {
        const [at, given, taken] = [`${place}.${field}[${i}]`, known.unit(type), known.unit(to)];
        exists(found, `${at}.type`, 'unit', type, known);
        exists(found, `${at}.to`, 'unit', to, known);
        if (!given || !taken) continue;
        const isFit = taken.kind === given.kind && (field === 'hardening' || taken.commissar === true);
        found.insist(isFit, 'wrong-kind', `${at}.to`, `${quote(type)} cannot be exchanged for ${quote(to)}`);
      }
    }
  };
  checkTraits(path, nation);
  for (const [i, { when, traits }] of (nation.variations ?? []).entries()) {
    const place = `${path}.variations[${i}]`;
    checkTraits(`${place}.traits`, traits);
    allExist(`${place}.when.without`, 'unit', when.without);
    for (const field of ['against', 'onlyAgainst', 'notAgainst'] as const) {
      allExist(`${place}.when.${field}`, 'nation', when[field]);
    }
  }
}

function checkCounters({ units, weapons, nations }: Components, known: Catalogue): Problem[] {
  const found = new Findings();
  const lists = {
    'units.types': units.types,
    'weapons.types': weapons.types,
    nations,
  };
  for (const [path, list] of Object.entries<readonly { id: string }[]>(lists)) {
    found.distinct(
      list.map(({ id }) => id),
      (i) => `${path}[${i}].id`,
    );
  }
  for (const [i, type] of units.types.entries()) checkUnitType(found, `units.types[${i}]`, type, known);
  for (const [i, { kind, rof, dismantles }] of weapons.types.entries()) {
    const isSound = (kind !== 'ft' && kind !== 'dc') || (rof === 0 && !dismantles);
    found.insist(
      isSound,
      'malformed',
      `weapons.types[${i}]`,
      'a FT or a DC has no rate of fire, and is not dismantled',
    );
  }
  for (const [i, { nation, dismantles, dismantledAs }] of weapons.types.entries()) {
    exists(found, `weapons.types[${i}].nation`, 'nation', nation, known);
    if (dismantledAs === undefined) continue;
    const path = `weapons.types[${i}].dismantledAs`;
    const firesAs = known.weapon(dismantledAs);
    found.insist(dismantles === true, 'malformed', path, 'only a weapon that dismantles has this');
    if (exists(found, path, 'weapon', dismantledAs, known)) {
      found.insist(firesAs?.kind === 'lmg', 'wrong-kind', path, `${quote(dismantledAs)} is not a LMG`);
    }
  }
  for (const [i, nation] of nations.entries()) checkNation(found, `nations[${i}]`, nation, known);
  return found.problems;
}

/** Everything that is wrong with a set of components, with paths from its top. */
export function checkComponents(components: Components): Problem[] {
  const misshapen = faultsIn(Components, components);
  if (misshapen.length > 0) return [...misshapen];
  return [...checkCharts(components), ...checkCounters(components, catalogue(components))];
}
