// 7.4.3, 7.7.4.1, 7.7.9.1: who is in a combat.
import { bar, barred } from '../../../../core/citation.js';
import { idsOf, without } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import type { Bar } from '../../types.js';
import { barsRecovering } from '../activation/recovery.js';
import { findUnit, hasSnafu, isAtWar, notOnMap, unitsIn, unitsNamed } from '../forces.js';
import { prohibited } from '../special.js';
import { askParty, changeParty, chooseUnit, partyStep, type PartyTask, type Stand } from './procedure.js';
import type { Chit, Combat, Faces, Party } from './terms.js';

/** A unit fights only for a hex next to it that it could enter (7.4.3, 7.7.4.1). */
export function barsApproach(state: State, unit: Unit, hex: string, rule: RuleId): Bar | undefined {
  const { board, ways } = theatreOf(state);
  const from = board.hex(unit.hex);
  const way = board.direction(from, board.hex(hex));
  if (way === undefined) return bar('not-adjacent', rule, `is not next to ${hex}`);
  return ways.overland[from * 6 + way] === 0
    ? bar('prohibited-terrain', rule, `cannot fight for ${hex}, which it could not enter`)
    : prohibited(state, unit, board.hex(hex), ['move']);
}

/** What keeps a unit from lending its size to a combat in the next hex, even from the attacker's own stack. */
function barsHelping(state: State, unit: Unit, hex: string, isAttacking: boolean): Bar | undefined {
  const distant = barsApproach(state, unit, hex, '7.7.4.1');
  if (distant) return distant;
  if (unit.morale === 'routed') return bar('routed', '11.2', 'is routed, and cannot support a combat');
  if (hasSnafu(unit, 'radio-out')) return bar('radio-out', '13.1.2', 'has its radio out, and cannot join a combat');
  if (hasSnafu(unit, 'low-ammo')) return bar('low-ammo', '13.1.2', 'is low on ammunition, and cannot join a combat');
  if (!isAtWar(state, unit.nation)) return bar('not-at-war', '19.0', 'belongs to a nation that is not in the war');
  if (state.chits.some((chit) => chit.hex === unit.hex && !chit.fought))
    return bar('under-chit', '7.4.3', 'is under a combat chit, and cannot join another combat');
  if (!isAttacking) return undefined;
  return barsRecovering(state, unit) ?? prohibited(state, unit, boardOf(state).hex(hex), ['attack']);
}

/** The unit that declares, and all of its stack that can help it (7.7.4.1). */
export const boundAttackers = (state: State, declarer: Unit, hex: string): Unit[] => [
  declarer,
  ...unitsIn(state, declarer.side, declarer.hex).filter(
    (unit) => unit.id !== declarer.id && !barsHelping(state, unit, hex, true),
  ),
];

function partyOf(side: Side, units: readonly Unit[], faces: Faces): Party {
  const ids = idsOf(units);
  return { side, lead: ids[0] ?? '', units: ids, faces, drms: [], support: [] };
}

/** A combat among the units that have no choice, before anything is declared. */
export function openCombat(state: State, declarer: Unit, chit: Pick<Chit, 'hex' | 'attack' | 'face'>): Combat {
  const { hex, attack, face } = chit;
  const defender = enemyOf(declarer.side);
  return {
    hex,
    attack,
    face,
    night: state.night === hex,
    declaring: true,
    attacker: partyOf(declarer.side, boundAttackers(state, declarer, hex), face.die),
    defender: partyOf(defender, unitsIn(state, defender, hex), 6),
  };
}

export const defendingUnit: PartyTask = chooseUnit('defending-unit', {
  command: 'name-defender',
  rule: '7.4.3',
  purpose: 'be the defending unit',
  eligible: ({ state, own, combat }) => unitsIn(state, own.side, combat.hex),
  effect(play, { role }, unit) {
    changeParty(play, role, { lead: unit });
    play.emit({ type: 'defender-named', rule: '7.4.3', unit });
  },
});

/** What cuts a whole side off from its neighbours. */
function barsAllHelp({ state, combat, own }: Stand): Bar | undefined {
  const lead = findUnit(state, own.lead);
  if (lead?.mode === 'road-column')
    return bar('road-column', '7.7.4.1', `cannot join ${lead.name}, which fights in road column`);
  if (lead?.morale === 'routed') return bar('routed', '11.2', `cannot support ${lead.name}, which is routed`);
  const silent = unitsNamed(state, own.units).find((unit) => unit.hex === combat.hex && hasSnafu(unit, 'radio-out'));
  return silent && bar('radio-out', '13.1.2', `cannot join ${silent.name}, whose radio is out`);
}

function barsJoining(stand: Stand, unit: Unit): Bar | undefined {
  const { state, combat, own, role } = stand;
  if (own.units.includes(unit.id)) return bar('in-combat', '7.7.4.1', 'is in the combat already');
  if (unit.mode === 'road-column') return bar('road-column', '7.7.4.1', 'is in road column, and cannot join a combat');
  return barsHelping(state, unit, combat.hex, role === 'attacker') ?? barsAllHelp(stand);
}

/** Low Ammo and Radio Out count in the combat whose event brought them (7.7.5), and may cost it its supporting units. */
export const dropOuts: PartyTask = partyStep('drop-outs', (play, stand) => {
  const { state, combat, role, own } = stand;
  const isAttacking = role === 'attacker';
  let { units } = own;
  for (const unit of unitsNamed(state, units)) {
    if (unit.id === own.lead || unit.hex === combat.hex) continue;
    const obstacle =
      barsHelping(state, unit, combat.hex, isAttacking) ?? (isAttacking ? undefined : barsAllHelp(stand));
    if (!obstacle) continue;
    units = without(units, unit.id);
    play.emit({ type: 'combat-left', rule: '13.1.2', unit: unit.id, hex: combat.hex });
  }
  changeParty(play, role, { units });
});

export const participants: PartyTask = askParty('participants', {
  rule: '7.7.4.1',
  isOptional: true,
  candidates({ state, combat, own: { side } }) {
    const board = boardOf(state);
    const around = board.neighbours(board.hex(combat.hex)).map(board.label);
    return state.units[side]
      .filter(({ hex }) => around.includes(hex))
      .map(({ id }) => ({ type: 'join-combat', side, unit: id }));
  },
  on: {
    'join-combat': {
      check(stand, { side, unit: id }) {
        const unit = findUnit(stand.state, id);
        if (unit?.side !== side) return notOnMap('7.7.4.1', side, id);
        const obstacle = barsJoining(stand, unit);
        return obstacle && barred(obstacle, unit.name, { units: [id], hexes: [stand.combat.hex] });
      },
      answer(play, { role, own, combat }, { unit }) {
        changeParty(play, role, { units: [...own.units, unit] });
        play.emit({ type: 'combat-joined', rule: '7.7.4.1', unit, hex: combat.hex });
        play.later(participants({ role }));
      },
    },
  },
});
