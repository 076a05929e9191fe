// Heroes (A15.21) and Battle Hardening (A15.3).
import { goOn } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { Ref, Side } from '../../terms.js';
import { ask, type Play } from '../../types.js';
import { addUnit, changed, current, freshId, inPrivate, mark, note } from '../changes.js';
import { giveHandle } from '../concealment/covering.js';
import { attemptRegain } from '../integrity/checks.js';
import { replace } from '../morale/casualties.js';
import { noteMarch } from '../movement/stack.js';
import { areKin, isLeader, typeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { findUnit, refOf } from '../units.js';

/** Rallies and unpins a unit. That ends its rout, and does not give it back a move that had been stopped. */
export function hearten(play: Play, stale: Unit, rule: RuleId): void {
  const unit = current(play, stale);
  const { ordeal, rout } = play.state;
  if (unit.march && (unit.broken ?? unit.pinned)) noteMarch(play, [unit], { halted: true });
  if (unit.broken) note(play, unit, { elated: undefined });
  if (rout?.unit === unit.id) play.set({ rout: null });
  if (ordeal) play.set({ ordeal: { ...ordeal, lost: ordeal.lost.filter((loss) => loss.unit !== unit.id) } });
  mark(play, unit, rule, { broken: undefined, dm: undefined, disrupted: undefined, pinned: undefined });
}

function heroTypeFor(state: State, unit: Unit): string | undefined {
  const { nation } = typeOf(state, unit);
  const heroes = state.scenario.components.units.types.filter(({ kind }) => kind === 'hero');
  return (heroes.find((each) => each.nation === nation) ?? heroes.find((each) => areKin(state, each.nation, nation)))
    ?.id;
}

/** A hero has fired and moved as his MMC has, and shares its Fanaticism (A10.8). */
function bornOf(play: Play, mmc: Unit, type: string): Unit {
  const { side, location, entrenched, melee, fired, opportunity, ti, cx, moved, march, exposed, suffered } = mmc;
  const { fanatic, hazardous, hasAdvanced, advanced } = mmc;
  return changed<Unit>(
    { id: freshId(play, mmc), side, type, location, weapons: [] },
    {
      ...{ entrenched, melee, fanatic, fired, opportunity, ti, cx },
      ...{ moved, march, exposed, suffered, hazardous, hasAdvanced, advanced },
    },
  );
}

export function createHero(play: Play, unit: Unit): void {
  const told = { type: 'hero-created', rule: 'A15.21', from: refOf(unit), location: unit.location } as const;
  if (isLeader(play.state, unit)) {
    note(play, unit, { heroic: true });
    play.emit({ ...told, unit: refOf(unit), ...inPrivate(unit) });
    return hearten(play, unit, 'A15.21');
  }
  const type = heroTypeFor(play.state, unit);
  if (type === undefined) return;
  const born = bornOf(play, unit, type);
  addUnit(play, born);
  if (unit.concealed) giveHandle(play, born, 'A15.21');
  const hero = refOf(current(play, born));
  play.emit({ ...told, unit: hero, ...(!unit.concealed && { unitType: type }) });
  const { ordeal } = play.state;
  if (ordeal?.among) play.set({ ordeal: { ...ordeal, among: [...ordeal.among, hero] } });
}

/** A unit that can rise no higher becomes Fanatic. */
function harden(play: Play, unit: Unit): void {
  const { hardensTo } = typeOf(play.state, unit);
  const fanatic = hardensTo === undefined && !unit.fanatic && ({ fanatic: true } as const);
  play.emit({ type: 'battle-hardened', rule: 'A15.3', unit: refOf(unit), ...fanatic, ...inPrivate(unit) });
  if (hardensTo !== undefined) replace(play, unit, hardensTo, 'A15.3');
  if (fanatic) note(play, unit, fanatic);
  hearten(play, unit, 'A15.3');
  if (typeOf(play.state, unit).kind === 'leader') attemptRegain(play, unit.side);
}

export const hardening = ask(
  'battle-hardening',
  { side: Side, unit: Ref },
  {
    side: (_, { side }) => side,
    rule: 'A15.3',
    isOpen: (state, { unit }) => findUnit(state, unit) !== undefined,
    about: (_, { unit }) => ({ units: [unit] }),
    decline: 'pass',
    options: (_, { side }) => [{ type: 'harden', side }],
    on: {
      pass: goOn,
      harden: {
        answer(play, _, { unit: ref }) {
          const unit = findUnit(play.state, ref);
          if (unit) harden(play, unit);
          play.later(settle());
        },
      },
    },
  },
);
