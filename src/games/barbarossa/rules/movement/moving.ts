// What the answers of a movement phase do.
import { idsOf, plus, unique, without } from '../../../../core/lists.js';
import { afterStep } from '../../../../systems/movement/movement.js';
import { nameOf } from '../../../../systems/pieces.js';
import type { RuleId } from '../../citations.js';
import type { Move, Unit } from '../../state.js';
import type { Mode } from '../../terms.js';
import type { Play } from '../../types.js';
import { enter } from '../arrival.js';
import { withAntiArmourZones } from '../leaders/command.js';
import { isGermanArmour } from '../units.js';
import { railPointsFor } from './checks.js';
import { allowance, type Mover, moverOf, moversOf, newMover, policyOf, progressOf, tellHalt } from './mover.js';
import { houseCosts } from './policy.js';

const MODE_RULES: Readonly<Record<Mode, RuleId>> = {
  normal: '8.1.1',
  strategic: '8.2.1',
  rail: '8.3.1',
  sea: '8.1.10',
};

/** Selects a unit, or adds it to the selected stack. Either way it has had its move for the phase (8.0). */
export function select(play: Play, unit: Unit): void {
  const { move, moved } = play.state;
  const joined = move && {
    ...move,
    units: [...move.units, unit.id],
    antiArmour: isGermanArmour(unit)
      ? unique([...move.antiArmour, ...withAntiArmourZones(play.state)])
      : move.antiArmour,
  };
  play.set({ move: joined ?? newMover(play.state, unit).move, moved: plus(moved, unit.id) });
  play.emit({ type: 'selected', rule: move ? '9.3' : '8.0', unit: unit.id, name: unit.name });
}

/** Fixes the mode and the allowances at a move's first step or overrun, and pays for a train or a ship. */
export function begin(play: Play, mover: Mover, mode: Mode): Mover {
  if (mover.move.mode !== null) return mover;
  const { units } = mover;
  const reckoned = units.map((unit) => allowance(play.state, unit));
  const move: Move = {
    ...mover.move,
    mode,
    allowances: units.map(({ id }, i) => ({ unit: id, points: reckoned[i]?.value ?? 0 })),
  };
  const railPoints = mode === 'rail' ? railPointsFor(units[0]) : 0;
  const { railPoints: left } = play.state;
  if (mode === 'rail') play.set({ railPoints: { ...left, [units[0].side]: left[units[0].side] - railPoints } });
  if (mode === 'sea') play.set({ seaMoveUsed: true });
  const { value, modifiers } =
    mode === 'rail' || mode === 'sea'
      ? { value: 0, modifiers: [] }
      : reckoned.reduce((slowest, each) => (each.value < slowest.value ? each : slowest));
  play.emit({
    type: 'move-begun',
    rule: MODE_RULES[mode],
    units: idsOf(units),
    names: units.map(nameOf),
    mode,
    allowance: value,
    railPoints,
    modifiers,
  });
  return { move, units };
}

export function stepTo(play: Play, to: string, chosen: Mode | undefined): void {
  const selected = moverOf(play.state);
  if (!selected) return;
  const mode = chosen ?? selected.move.mode ?? 'normal';
  const progress = progressOf(play.state, selected);
  const { spent, halted } = mode === 'sea' ? progress : afterStep(policyOf(play.state, selected, mode), progress, to);
  const modifiers = houseCosts(play.state, selected.units, selected.move, mode, to);
  const { move, units } = begin(play, selected, mode);
  const { from, allowances, antiArmour } = move;
  play.set({
    move: {
      units: move.units,
      from,
      path: plus(move.path, to),
      mode: move.mode,
      allowances,
      spent,
      halted,
      antiArmour,
    },
  });
  const cost = spent - move.spent;
  const rule =
    modifiers.length > 0
      ? 'house'
      : mode === 'sea' || mode === 'rail'
        ? MODE_RULES[mode]
        : spent > progress.allowance
          ? '8.1.4'
          : cost < 1 && mode === 'strategic'
            ? '8.2.3'
            : '8.1.2';
  const moved = {
    type: 'moved',
    rule,
    units: idsOf(units),
    names: units.map(nameOf),
    from: progress.hex,
    to,
    cost,
  } as const;
  play.emit(modifiers.length > 0 ? { ...moved, modifiers } : moved);
  enter(play, units, to);
  if (halted) tellHalt(play);
}

/** Ends the move of some of the moving units, or of all. */
export function stop(play: Play, rule: RuleId, only?: string): void {
  const { move } = play.state;
  const units = moversOf(play.state).filter(({ id }) => (only ?? id) === id);
  if (!move || !units[0]) return;
  play.set({ move: only === undefined ? null : { ...move, units: without(move.units, only) } });
  play.emit({ type: 'move-ended', rule, units: idsOf(units), names: units.map(nameOf), hex: units[0].hex });
}
