// 12.2.1: a cadre makes good the losses of its division, a step for a step.
import { bar, barred } from '../../../../core/citation.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { Side, type Slot, SLOTS } from '../../terms.js';
import { ask, type Bar, type Play, type Refusal } from '../../types.js';
import { loseEquipment, loseSize, spareSteps } from '../bookkeeping/attrition.js';
import { mark } from '../bookkeeping/markers.js';
import { hasLine } from '../communications/chain.js';
import { needsCadre } from '../communications/echelons.js';
import { cadreOf, equipmentLeft, findUnit, isAtWar, lossOf, notOnMap } from '../forces.js';
import { unitMuster } from '../muster.js';

type Transfer = CommandOf<'transfer-size' | 'transfer-equipment'>;

/** Primary or secondary makes no difference, but the model must be the same. */
const stocksOf = (cadre: Unit, model: string | undefined): Slot[] =>
  SLOTS.filter((slot) => cadre[slot] === model && equipmentLeft(cadre, slot) > 0);

function barsGift(unit: Unit, cadre: Unit, command: Transfer): Bar | undefined {
  if (command.type === 'transfer-size') {
    if (!unit.sizeLoss) return bar('no-loss', '12.2.1', 'is at its full size');
    return spareSteps(cadre) > 0
      ? undefined
      : bar('nothing-to-give', '12.2.1', `can take no more size from ${cadre.name}`);
  }
  const { slot, from } = command;
  if (lossOf(unit, slot) === 0) return bar('no-loss', '12.2.1', `has lost no ${slot} equipment`);
  if (stocksOf(cadre, unit[slot]).some((stock) => stock === (from ?? stock))) return undefined;
  const stock = [from, unit[slot]].filter(Boolean).join(' ');
  return bar('nothing-to-give', '12.2.1', `can take no ${stock} from ${cadre.name}, which has none`);
}

function barsTransfer(state: State, unit: Unit, command: Transfer): Bar | undefined {
  const cadre = unit.kind === 'cadre' ? undefined : cadreOf(state, unit);
  if (!cadre) return bar('no-cadre', '12.2.1', 'has no cadre on the map to draw on');
  if (!isAtWar(state, unit.nation)) return bar('not-at-war', '19.0', 'is not in the war');
  return (
    barsGift(unit, cadre, command) ??
    (hasLine(state, unit) ? undefined : bar('no-line', '12.2.1', `has no line of communication through ${cadre.name}`))
  );
}

const worn = (state: State, side: Side): Unit[] =>
  unitMuster(state, side).posts.filter(
    (unit) => needsCadre(unit) && (unit.sizeLoss ?? unit.primaryLoss ?? unit.secondaryLoss),
  );

function transfersTo(state: State, unit: Unit): Transfer[] {
  const cadre = cadreOf(state, unit);
  if (!cadre) return [];
  const to = { side: unit.side, unit: unit.id };
  const equipment = SLOTS.flatMap((slot): Transfer[] => {
    const plain = { type: 'transfer-equipment', ...to, slot } as const;
    return stocksOf(cadre, unit[slot]).length > 1 ? SLOTS.map((from) => ({ ...plain, from })) : [plain];
  });
  return [{ type: 'transfer-size', ...to } as const, ...equipment].filter((each) => !barsTransfer(state, unit, each));
}

function check(state: State, command: Transfer): Refusal | undefined {
  const unit = findUnit(state, command.unit);
  if (unit?.side !== command.side) return notOnMap('12.2.1', command.side, command.unit);
  const barring = barsTransfer(state, unit, command);
  return barring && barred(barring, unit.name, { units: [unit.id] });
}

function answer(play: Play, command: Transfer): void {
  const unit = findUnit(play.state, command.unit);
  const cadre = unit && cadreOf(play.state, unit);
  if (!unit || !cadre) return;
  if (command.type === 'transfer-size') {
    loseSize(play, cadre.id, '12.2.1');
    mark(play, unit.id, '12.2.1', { sizeLoss: (unit.sizeLoss ?? 1) - 1 || null });
  } else {
    const [stock = 'primary'] = stocksOf(cadre, unit[command.slot]);
    loseEquipment(play, cadre.id, command.from ?? stock, 1, '12.2.1');
    loseEquipment(play, unit.id, command.slot, -1, '12.2.1');
  }
  play.later(cadreTransfer({ side: command.side }));
}

export const cadreTransfer: MakeTask<{ side: Side }> = ask(
  'cadre-transfer',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '12.2.1',
    isOpen: (state, { side }) => worn(state, side).some((unit) => transfersTo(state, unit).length > 0),
    decline: 'pass',
    options: (state, { side }) => worn(state, side).flatMap((unit) => transfersTo(state, unit)),
    on: { 'transfer-size': { check, answer }, 'transfer-equipment': { check, answer }, pass: goOn },
  },
);
