// The Leader Creation Table (A18.2).
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import type { Modifier, RollingPlay } from '../../types.js';
import { addUnit, changed, current, freshId } from '../changes.js';
import { giveHandle } from '../concealment/covering.js';
import { rollDie } from '../dice.js';
import { drm, totalOf } from '../modifiers.js';
import { moraleOf } from '../morale/levels.js';
import { nationOf } from '../personnel.js';
import { refOf } from '../units.js';

/** The Original DR that may create a leader. */
export const PROMOTES = 2;

/** Each leader, with the highest Final dr that gives him. */
const LEADERS = [
  { upTo: 1, morale: 8, leadership: -1 },
  { upTo: 3, morale: 8, leadership: 0 },
  { upTo: 5, morale: 7, leadership: 0 },
  { upTo: 6, morale: 6, leadership: 1 },
];

function creationDrm(state: State, unit: Unit, belowEven: number): Modifier[] {
  const { name, leaderCreation } = nationOf(state, unit);
  const morale = moraleOf(state, unit);
  return [
    ...drm(leaderCreation, 'A18.2', name),
    ...drm(-belowEven, 'A18.2', 'odds below 1:1'),
    ...drm(morale >= 8 && -1, 'A18.2', 'morale of 8 or more'),
    ...drm(morale <= 6 && 1, 'A18.2', 'morale of 6 or less'),
    ...drm(unit.broken && 1, 'A18.11', 'broken'),
  ];
}

function leaderType(state: State, unit: Unit, final: number): string | undefined {
  const row = LEADERS.find(({ upTo }) => final <= upTo);
  const { id, kin } = nationOf(state, unit);
  const ranked = state.scenario.components.units.types.filter(
    ({ kind, commissar, morale, leadership = 0 }) =>
      kind === 'leader' && !commissar && morale === row?.morale && leadership === row.leadership,
  );
  return (ranked.find(({ nation }) => nation === id) ?? ranked.find(({ nation }) => nation === kin))?.id;
}

/** Rolls for a MMC as it was when it rolled its 2, at odds of so many columns below 1:1. Returns the leader, if any. */
export function createLeader(play: RollingPlay, unit: Unit, rule: RuleId, belowEven = 0): Unit | undefined {
  const { state } = play;
  if (nationOf(state, unit).createsNoLeaders) return undefined;
  const modifiers = creationDrm(state, unit, belowEven);
  const [die, total] = [rollDie(play, 'A18.2', refOf(unit)), totalOf(modifiers)];
  play.emit({
    type: 'promotion-rolled',
    rule: 'A18.2',
    unit: refOf(unit),
    die,
    modifiers,
    drm: total,
    final: die + total,
  });
  const type = leaderType(state, unit, die + total);
  if (type === undefined) return undefined;
  const { side, location, entrenched, melee, moved, escaping, fanatic } = unit;
  const bare: Unit = { id: freshId(play, { id: 'leader' }), side, type, location, weapons: [] };
  // A Fanatic MMC gives a Fanatic leader (A10.8).
  addUnit(play, changed(bare, { entrenched, melee, moved, escaping, fanatic }));
  if (unit.concealed) giveHandle(play, bare, rule);
  const leader = current(play, bare);
  play.emit({ type: 'leader-created', rule, unit: refOf(leader), unitType: type, location, from: refOf(unit) });
  return leader;
}
