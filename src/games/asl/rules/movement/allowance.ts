// How many MF a unit has (A4.11, A4.12, A4.42, A4.5, A17.2, A19.31).
import type { Reckoning } from '../../../../core/citation.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import type { Modifier } from '../../types.js';
import { mountedAllowance, RIDER_MF } from '../cavalry/pace.js';
import { totalOf } from '../modifiers.js';
import { canLead } from '../morale/levels.js';
import { guidedModifiers } from '../nations/guides.js';
import { areKin, capacityOf, isDummy, isGoodOrder, isInexperienced, isMmc, isSmc } from '../personnel.js';
import { portageOf, typeOf } from '../personnel.js';
import { marchOf } from './stack.js';

export const WOUNDED_MF = 3;
export const BERSERK_MF = 8;
/** No unit on foot has fewer before portage, but by a special rule. */
export const SLOWEST_MF = 3;
const WOUNDED_PP = 5;

const mf = (value: number, rule: RuleId, reason: string): Modifier => ({
  rule,
  reason,
  of: 'allowance',
  op: 'add',
  value,
});

function isCarried(unit: Unit, stack: readonly Unit[]): boolean {
  const bearers = stack.filter(({ litter }) => litter === 'carrying');
  const borne = stack.filter(({ litter }) => litter === 'carried').slice(0, bearers.length);
  return borne.some(({ id }) => id === unit.id);
}

function basic(state: State, unit: Unit, stack: readonly Unit[]): Modifier {
  if (unit.ride && !unit.berserk) return mf(RIDER_MF, 'A4.11', 'has ridden');
  if (unit.wounded) return isCarried(unit, stack) ? mf(4, 'A17.2', 'carried') : mf(WOUNDED_MF, 'A17.2', 'wounded');
  if (unit.berserk) return mf(BERSERK_MF, 'A15.431', 'berserk');
  if (unit.surge) return mf(8, 'A25.232', 'Human Wave');
  if (isDummy(unit)) return mf(6, 'A12.11', 'a Dummy, moving as if led');
  if (isSmc(state, unit)) return mf(6, 'A4.11', 'SMC');
  return isInexperienced(state, unit, stack) ? mf(3, 'A19.31', 'Inexperienced') : mf(4, 'A4.11', 'MMC');
}

function isLed(state: State, unit: Unit, stack: readonly Unit[]): boolean {
  if (unit.ride || !isMmc(state, unit) || !isGoodOrder(unit)) return false;
  const { nation } = typeOf(state, unit);
  return stack.some(
    (other) => other !== unit && canLead(state, other) && areKin(state, typeOf(state, other).nation, nation),
  );
}

function unladen(state: State, unit: Unit, stack: readonly Unit[]): Modifier[] {
  if (unit.mounted !== undefined) return mountedAllowance(state, unit);
  const modifiers = [basic(state, unit, stack)];
  const doubleTime = unit.march?.doubleTime;
  const hasCompany = stack.length > 1 || stack[0] !== unit;
  if (hasCompany && isLed(state, unit, stack)) modifiers.push(mf(2, 'A4.12', 'leader'));
  if (doubleTime) modifiers.push(mf(doubleTime, 'A4.5', 'Double Time'));
  return state.scenario.special ? modifiers.concat(guidedModifiers(state, 'allowance', unit, stack)) : modifiers;
}

/** The PP above its IPC; negative if it has some to spare. What it has dropped on the way still counts (A4.4). */
export const overload = (state: State, unit: Unit): number =>
  portageOf(state, unit.weapons) +
  (marchOf(unit).shed ?? 0) +
  (unit.litter === 'carrying' ? WOUNDED_PP : 0) -
  capacityOf(state, unit);

/** Each SMC with a free hand helps one laden unit, the slowest first, which takes the stack furthest (A4.42). */
function isHelped(state: State, unit: Unit, stack: readonly Unit[]): boolean {
  const helpers = stack.filter(
    (each) => isSmc(state, each) && !each.mounted && isGoodOrder(each) && overload(state, each) < 0,
  );
  const speed = (each: Unit): number => totalOf(unladen(state, each, stack)) - overload(state, each);
  return stack
    .filter((each) => isGoodOrder(each) && overload(state, each) > 0)
    .sort((one, other) => speed(one) - speed(other))
    .slice(0, helpers.length)
    .some(({ id }) => id === unit.id);
}

/** The MF of a unit that has been with this stack since it set out. */
export function allowanceOf(state: State, unit: Unit, stack: readonly Unit[], isByRoad = false): Reckoning<RuleId> {
  const isLaden = unit.weapons.length > 0 || unit.march?.shed !== undefined || unit.litter !== undefined;
  const excess = isLaden && unit.mounted === undefined ? overload(state, unit) : 0;
  const modifiers = unladen(state, unit, stack);
  if (isByRoad && !unit.surge) modifiers.push(mf(1, 'A4.11', 'road bonus'));
  if (excess > 0) {
    modifiers.push(mf(-excess, unit.cx ? 'A4.52' : 'A4.42', 'portage'));
    if (isHelped(state, unit, stack)) modifiers.push(mf(1, 'A4.42', "a SMC's IPC"));
  }
  return { value: Math.max(0, totalOf(modifiers)), modifiers };
}

export const hasKeptToRoad = (unit: Unit): boolean => marchOf(unit).entered > 0 && !marchOf(unit).offRoad;
