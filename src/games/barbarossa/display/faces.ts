// What a counter shows: never its back (11.5.2), nor who an untried leader is (11.1.4).
import { badge } from '../../../core/display/display.js';
import { counted } from '../../../core/lists.js';
import type { Badge, Emblem, Face } from '../../../core/display/picture.js';
import { isFull, strengthOf } from '../../../systems/close-combat/losses.js';
import { isOutOfCommand } from '../rules/leaders/command.js';
import { isCombatUnit, isLeader, isSupplyCentre } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import type { Kind } from '../terms.js';

const EMBLEMS: Readonly<Record<Kind, Emblem>> = {
  infantry: 'infantry',
  cavalry: 'cavalry',
  armour: 'armour',
  'supply-centre': 'supply',
  rifles: 'infantry',
  'far-east': 'infantry',
  tank: 'armour',
  militia: 'infantry',
  leader: 'leader',
};

/** The emblem and the colour already tell an id's "-Pz" or "Ro-". */
const designationOf = ({ id, name, leader }: Unit): string =>
  (leader ? name : id.replace(/-Pz$|^(?:[A-Z][a-z]|HQ|Supply|leader)-/g, '')).slice(0, 6);

function figuresOf(unit: Unit): string {
  if (isSupplyCentre(unit)) return `${unit.movement}`;
  return `${isLeader(unit) ? (unit.leader?.rating ?? '?') : strengthOf(unit)}-${unit.movement}`;
}

/** A counter with no markers on it. */
export const faceOf = (unit: Unit): Face => ({
  id: unit.id,
  side: unit.side,
  nation: unit.nation,
  name: unit.name,
  designation: designationOf(unit),
  emblem: EMBLEMS[unit.kind],
  ...(isCombatUnit(unit) && unit.kind !== 'militia' && { size: 'XXX' }),
  figures: figuresOf(unit),
  ...(!isFull(unit) && { flipped: true }),
  badges: [],
});

export function badgesOf(state: State, unit: Unit): Badge[] {
  const { id, steps, strengths, home } = unit;
  const isUnsupplied = state.unsupplied.includes(id);
  const spent = state.replacementsSpent.filter((each) => each === id).length;
  return [
    ...badge(strengths.length > 2 && !isFull(unit), `${steps}/${strengths.length}`, `${counted(steps, 'step')} left`),
    ...badge(state.cutOff.includes(id) && !isUnsupplied, 'LOC', 'no line of communication'),
    ...badge(isUnsupplied, 'OOS', 'out of supply'),
    ...badge(!state.phase.endsWith('set-up') && isOutOfCommand(state, unit), 'OOC', 'out of command'),
    ...badge(state.idle.includes(id), 'IDLE', 'neither moves nor attacks on turn 1'),
    ...badge(state.move?.halted && state.move.units.includes(id), 'ZOC', 'stopped by a zone of control'),
    ...badge(state.combat?.retreating.includes(id), 'R', 'must retreat'),
    ...badge(spent, `-${spent}`, `${counted(spent, 'replacement point')} spent`),
    ...badge(home, `${home?.slice(0, 3)}`, `militia of ${home}`),
  ];
}
