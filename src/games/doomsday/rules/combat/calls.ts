// 7.7.2, step 3: each side declares its support, the attacker first.
import { bar, barred } from '../../../../core/citation.js';
import { capitalised, unique } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Hq, Unit } from '../../counters.js';
import type { Event } from '../../events.js';
import type { State } from '../../state.js';
import { type Nation, NATION_NAMES, NONE_LEFT, SIDE_NAMES, type Slot, SLOTS } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { groundSupportValue } from '../air/ground-support.js';
import { barsSupport } from '../bookkeeping/support.js';
import { hasLine } from '../communications/chain.js';
import { cadreOf, equipmentLeft, findHq, findUnit, hasSnafu, notOnMap, unitsNamed } from '../forces.js';
import { engineersGain, ENGINEERING } from './modifiers.js';
import { askParty, changeParty, type PartyTask, type Stand } from './procedure.js';
import type { Party } from './terms.js';

const unitsOf = ({ state, own }: Stand): Unit[] => unitsNamed(state, own.units);

const unitsFrom = (stand: Stand, nation: Nation): Unit[] => unitsOf(stand).filter((unit) => unit.nation === nation);

/** The HQ that holds a unit's artillery: that of its stripe, or the one above (7.7.4.3). */
function gunsOf(state: State, unit: Unit): Hq | undefined {
  const hq = findHq(state, unit.hq ?? cadreOf(state, unit)?.hq ?? '');
  const holder = hq?.artillery ? hq : findHq(state, hq?.hq ?? '');
  return holder?.artillery ? holder : undefined;
}

const routed = ({ name }: Unit): Bar => bar('routed', '11.2', `cannot support ${name}, which is routed`);

/** French assets serve only a French unit that placed the chit (19.2). */
function barsFrench({ state, role, own }: Stand, nation: Nation): Bar | undefined {
  if (nation !== 'france' || (role === 'attacker' && findUnit(state, own.lead)?.nation === 'france')) return undefined;
  return bar('french-support', '19.2', 'supports only a French unit that has placed the combat chit');
}

/** What keeps artillery (7.7.4.3), aircraft or helicopters from a unit. */
function barsReceiving({ combat }: Stand, unit: Unit, rule: RuleId): Bar | undefined {
  if (hasSnafu(unit, 'radio-out')) return bar('radio-out', '13.1.2', `cannot support ${unit.name}, whose radio is out`);
  if (unit.morale === 'routed') return routed(unit);
  return rule === '7.7.4.3' && unit.morale === 'disrupted' && unit.hex === combat.hex
    ? bar('disrupted', '11.1', `cannot support ${unit.name}, which is disrupted`)
    : undefined;
}

/** Artillery, aircraft and helicopters come through one of their own units that is in the combat and has a line. */
function barsCalling(stand: Stand, nation: Nation, callers: readonly Unit[], rule: RuleId): Bar | undefined {
  const { state, own } = stand;
  const [first] = callers;
  if (!first) return bar('not-in-combat', rule, 'has no unit in the combat');
  const obstacle = barsReceiving(stand, findUnit(state, own.lead) ?? first, rule) ?? barsFrench(stand, nation);
  if (obstacle) return obstacle;
  const able = callers.filter((unit) => !barsReceiving(stand, unit, rule));
  if (able.length === 0) return barsReceiving(stand, first, rule);
  return able.some((unit) => hasLine(state, unit))
    ? undefined
    : bar('no-line', rule, 'has no unit in the combat with a line of communication');
}

function barsEquipment(stand: Stand, unit: Unit, slot: Slot): Bar | undefined {
  if (!stand.own.units.includes(unit.id)) return bar('not-in-combat', '7.7.2', 'is not in the combat');
  if (!unit[slot]) return bar('no-equipment', '7.7.4.2', `has no ${slot} equipment`);
  if (equipmentLeft(unit, slot) === 0) return bar('no-equipment', '13.2.1', `has lost all its ${slot} equipment`);
  if (unit.morale === 'routed') return bar('routed', '11.2', 'is routed, and cannot use its equipment');
  if (hasSnafu(unit, 'no-ammo')) return bar('no-ammo', '13.1.2', 'has no ammunition for its equipment');
  if (hasSnafu(unit, 'low-ammo') && slot === 'secondary')
    return bar('low-ammo', '13.1.2', 'is low on ammunition, and may use only its primary equipment');
  const lead = findUnit(stand.state, stand.own.lead);
  return lead?.morale === 'routed' ? routed(lead) : undefined;
}

function barsArtillery(stand: Stand, hq: Hq): Bar | undefined {
  if (!hq.artillery) return bar('no-artillery', '7.7.4.3', 'holds no artillery');
  if (hq.artilleryLoss === NONE_LEFT) return bar('no-artillery', '13.2.3', 'has lost all its artillery');
  const callers = unitsOf(stand).filter((unit) => gunsOf(stand.state, unit)?.id === hq.id);
  return barsCalling(stand, hq.nation, callers, '7.7.4.3');
}

function barsEngineers(stand: Stand, { nation, against }: CommandOf<'call-engineers'>): Bar | undefined {
  const { state, combat, role, own } = stand;
  const { rule } = ENGINEERING[against];
  if (role !== 'attacker') return bar('not-attacking', rule, 'may use engineers only in an attack');
  if (engineersGain(state, combat, against).length === 0)
    return bar('no-obstacle', rule, `has no ${against} to overcome in this attack`);
  if (own.engineers?.against.includes(against))
    return bar('already-called', rule, `cannot send engineers against the ${against} twice`);
  if (own.engineers && own.engineers.nation !== nation)
    return bar('already-called', '16.0', `cannot add its engineers to those of ${NATION_NAMES[own.engineers.nation]}`);
  if (unitsFrom(stand, nation).length === 0) return bar('not-in-combat', '16.0', 'has no unit in the combat');
  return barsFrench(stand, nation) ?? barsSupport(state, nation, 'engineer');
}

const refuse = ({ combat }: Stand, obstacle: Bar | undefined, name: string, ...units: string[]): Refusal | undefined =>
  obstacle && barred(obstacle, capitalised(name), { units, hexes: [combat.hex] });

/** A side has one of each kind of support in a combat. */
function twice(stand: Stand, kind: keyof Party, rule: RuleId): Refusal | undefined {
  if (stand.own[kind] === undefined) return undefined;
  return refuse(stand, bar('already-called', rule, `has declared its ${kind} already`), SIDE_NAMES[stand.own.side]);
}

function declare(play: Play, { role }: Stand, support: Partial<Party>, event: Event): void {
  changeParty(play, role, support);
  play.emit(event);
  play.later(combatSupport({ role }));
}

function candidates(stand: Stand): PlayerCommand[] {
  const { side } = stand.own;
  const units = unitsOf(stand);
  return [
    ...units.flatMap((unit) =>
      SLOTS.filter((slot) => unit[slot]).map((slot) => ({ type: 'use-equipment', side, unit: unit.id, slot }) as const),
    ),
    ...unique(units.flatMap((unit) => gunsOf(stand.state, unit)?.id ?? [])).map(
      (hq) => ({ type: 'call-artillery', side, hq }) as const,
    ),
    ...unique(units.map(({ nation }) => nation)).flatMap((nation): PlayerCommand[] => [
      { type: 'call-aircraft', side, nation },
      { type: 'call-helicopters', side, nation },
      { type: 'call-engineers', side, nation, against: 'river' },
      { type: 'call-engineers', side, nation, against: 'city' },
    ]),
  ];
}

const NO_AIRCRAFT = bar('no-aircraft', '7.7.4.4', 'has no aircraft in the ground support box');

export const combatSupport: PartyTask = askParty('combat-support', {
  rule: '7.7.2',
  isOptional: true,
  candidates,
  on: {
    'use-equipment': {
      check(stand, { side, unit: id, slot }) {
        const unit = findUnit(stand.state, id);
        if (unit?.side !== side) return notOnMap('7.7.4.2', side, id);
        return twice(stand, 'equipment', '7.7.4.2') ?? refuse(stand, barsEquipment(stand, unit, slot), unit.name, id);
      },
      answer(play, stand, { unit, slot }) {
        const { nation, [slot]: model } = findUnit(play.state, unit) ?? {};
        if (!nation || !model) return;
        const equipment = { unit, slot, model, nation };
        declare(play, stand, { equipment }, { type: 'equipment-declared', rule: '7.7.4.2', unit, slot, model });
      },
    },
    'call-artillery': {
      check(stand, { side, hq: id }) {
        const hq = findHq(stand.state, id);
        if (hq?.side !== side) return notOnMap('7.7.4.3', side, id, 'HQ');
        return twice(stand, 'artillery', '7.7.4.3') ?? refuse(stand, barsArtillery(stand, hq), hq.name, id);
      },
      answer: (play, stand, { hq }) =>
        declare(play, stand, { artillery: hq }, { type: 'artillery-declared', rule: '7.7.4.3', hq }),
    },
    'call-aircraft': {
      check: (stand, { nation }) =>
        twice(stand, 'aircraft', '7.7.4.4') ??
        refuse(
          stand,
          groundSupportValue(stand.state, nation) === 0
            ? NO_AIRCRAFT
            : barsCalling(stand, nation, unitsFrom(stand, nation), '7.7.4.4'),
          NATION_NAMES[nation],
        ),
      answer: (play, stand, { nation }) =>
        declare(
          play,
          stand,
          { aircraft: nation },
          { type: 'support-declared', rule: '7.7.4.4', nation, support: 'aircraft' },
        ),
    },
    'call-helicopters': {
      check: (stand, { nation }) =>
        twice(stand, 'helicopters', '7.7.4.5') ??
        refuse(
          stand,
          barsSupport(stand.state, nation, 'helicopter') ??
            barsCalling(stand, nation, unitsFrom(stand, nation), '7.7.4.5'),
          NATION_NAMES[nation],
        ),
      answer: (play, stand, { nation }) =>
        declare(
          play,
          stand,
          { helicopters: nation },
          { type: 'support-declared', rule: '7.7.4.5', nation, support: 'helicopters' },
        ),
    },
    'call-engineers': {
      check: (stand, command) => refuse(stand, barsEngineers(stand, command), NATION_NAMES[command.nation]),
      answer(play, stand, { nation, against }) {
        const engineers = { nation, against: [...(stand.own.engineers?.against ?? []), against] };
        const { rule } = ENGINEERING[against];
        declare(play, stand, { engineers }, { type: 'support-declared', rule, nation, support: 'engineers', against });
      },
    },
  },
});
