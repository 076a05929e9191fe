// The Movement Phase: a whole path for each stack, weighing the ground gained against the fire on the way.
import { isRefusal } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../../games/asl/commands.js';
import type { Place } from '../../../games/asl/map/index.js';
import { planPlacing } from '../../../games/asl/rules/demolition/laying.js';
import { isCharge } from '../../../games/asl/rules/flame/stores.js';
import { planMove, stackFor } from '../../../games/asl/rules/movement/declarations.js';
import { mustClimbOut } from '../../../games/asl/rules/movement/mover.js';
import { isStack, marchOf, movingStack, type Stack } from '../../../games/asl/rules/movement/stack.js';
import type { Stride } from '../../../games/asl/rules/movement/terms.js';
import { hasFired, isGoodOrder } from '../../../games/asl/rules/personnel.js';
import { throwsOf } from '../../../games/asl/rules/smoke/grenades.js';
import { boardOf, ownUnit, placeAt, placeOf, unitsAt, unitsOf } from '../../../games/asl/rules/units.js';
import { barsChain } from '../../../games/asl/rules/wave/chain.js';
import { barsWave } from '../../../games/asl/rules/wave/declaring.js';
import { headingsFor } from '../../../games/asl/rules/wave/heading.js';
import { KINDS } from '../../../games/asl/rules/wave/kinds.js';
import type { State, Unit } from '../../../games/asl/state.js';
import { enemyOf, type Side } from '../../../games/asl/terms.js';
import { aimOf, turnsToSpare } from './aims.js';
import { best, firstOf, ofType } from '../choosing.js';
import { dangerAt } from './danger.js';
import { distance } from './ground.js';
import { partiesOf, type Party, partyOf, worthOfStanding } from './prospects.js';

type Move = CommandOf<'move'>;
type Manner = Pick<Move, 'assault' | 'doubleTime'>;

interface Route {
  readonly stack: Stack;
  readonly path: readonly Stride[];
  /** The fire to be expected on the way. */
  readonly risk: number;
  readonly manner: Manner;
}

/** Not every shot that could be taken at a mover is, since the enemy's fire is soon spent. */
const FIRED_ON = 0.55;
const MOST_RISK = 0.7;
const WORTH_MOVING = 0.03;
const WORTH_SMOKE = 0.5;
/** What it costs to be CX. */
const WINDED = 0.3;
const LEAVING = 2;

/** The steps that lead no further from its aim, and never in among the enemy. */
function stridesFor(state: State, { aim }: Party, [unit]: Stack): Stride[] {
  const here = placeOf(state, unit);
  if (mustClimbOut(state, unit)) return [{ foxhole: 'leave' }];
  if (unit.offboard) return [{ to: here.label }];
  if (aim.kind === 'exit' && aim.places.includes(here)) return [{ exit: true }];
  const mf = distance(state, here, aim.places);
  const isOnward = (to: Place): boolean =>
    distance(state, to, aim.places) < mf + (marchOf(unit).entered === 0 ? 1 : 0) &&
    unitsAt(state, enemyOf(unit.side), to.label).length === 0;
  return boardOf(state)
    .crossings(here)
    .flatMap(({ to }) => (isOnward(to) ? { to: to.label } : []));
}

/** For each Location that the stack can get to in this manner, the safest way that was found. */
function routesFor(state: State, party: Party, start: Stack, manner: Manner): Route[] {
  const [{ side }] = start;
  const found = new Map<string, Route>();
  const tiring = ({ risk, stack }: Route): number => risk + party.haste * marchOf(stack[0]).spent;
  const routes: Route[] = [{ stack: start, path: [], risk: 0, manner }];
  for (const route of routes) {
    const { stack, path } = route;
    if (path.at(-1)?.exit ?? (manner.assault && path.at(-1)?.to)) continue;
    for (const stride of stridesFor(state, party, stack)) {
      const { still, running } = dangerAt(state, side, placeAt(state, stride.to ?? stack[0].location));
      const risk =
        route.risk +
        Math.max(0, MOST_RISK - route.risk) * FIRED_ON * (manner.assault ? (still + running) / 3 : running);

      const key = stride.to ?? (stride.exit ? 'exit' : 'foxhole');
      const known = found.get(key);
      // The rules are slow to ask, so they are not asked about a step that could not be better even at 1 MF.
      if (known && tiring(known) <= tiring({ ...route, risk }) + party.haste + WORTH_MOVING) continue;
      const plan = planMove(state, { type: 'move', side, path: [stride], ...(path.length === 0 && manner) }, stack);
      if (isRefusal(plan)) continue;
      const next = { stack: plan.after, path: [...path, stride], risk, manner };
      if (known && tiring(known) <= tiring(next)) continue;
      found.set(key, next);
      routes.push(next);
    }
  }
  return [...found.values()];
}

function moveOf(state: State, party: Party): PlayerCommand | undefined {
  const [unit] = party.stack;
  const { side, offboard } = unit;
  const [here, units] = [placeOf(state, unit), idsOf(party.stack)];
  const mf = distance(state, here, party.aim.places);
  const start = stackFor(state, side, units);
  if (isRefusal(start) || (mf === 0 && !offboard && party.aim.kind !== 'exit')) return undefined;
  const manners: Manner[] = [
    { assault: true },
    {},
    ...(mf > 8 && party.aim.kind !== 'hold' ? [{ doubleTime: true } as const] : []),
  ];
  const worthOf = ({ stack, path, risk, manner }: Route): number =>
    (path.at(-1)?.exit ? LEAVING : worthOfStanding(state, party, placeOf(state, stack[0]))) -
    risk -
    (manner.doubleTime ? WINDED : 0);
  const route = best(
    manners.flatMap((manner) => routesFor(state, party, start, manner)),
    worthOf,
    offboard ? -Infinity : worthOfStanding(state, party, here) + WORTH_MOVING,
  );
  return route && (screen(state, route, start) ?? { type: 'move', side, units, path: route.path, ...route.manner });
}

/** SMOKE on a first step that is under heavy fire. */
function screen(state: State, { path: [first], manner }: Route, stack: Stack): PlayerCommand | undefined {
  const [unit] = stack;
  const to = first?.to === undefined ? undefined : boardOf(state).place(first.to);
  if (!to || unit.march?.spent || manner.doubleTime || dangerAt(state, unit.side, to).running < WORTH_SMOKE)
    return undefined;
  const thrown = throwsOf(state, unit.side, stack).find((each) => each.to === to.label && !each.wp && !each.assault);
  return thrown && { ...thrown, units: idsOf(stack) };
}

/** A Demolition Charge, on an unbroken enemy next door. */
function demolition(state: State, units: readonly Unit[]): PlayerCommand | undefined {
  const charges = units.flatMap(({ side, weapons }) =>
    weapons
      .filter((weapon) => isCharge(state, weapon))
      .flatMap(({ id }) =>
        unitsOf(state, enemyOf(side))
          .filter(({ broken, melee }) => !broken && !melee)
          .map(({ location }) => ({ type: 'place-dc', side, weapon: id, target: location }) as const),
      ),
  );
  return charges.find((command) => !isRefusal(planPlacing(state, command)));
}

/** A Human Wave, by all who may join one, once they are too far off to get there by walking. */
function humanWave(state: State, side: Side): PlayerCommand | undefined {
  const units = unitsOf(state, side).filter(
    (unit) => isGoodOrder(unit) && !unit.march && !hasFired(unit) && !KINDS.human.barsJoining(state, unit),
  );
  const [unit] = units;
  if (!unit || aimOf(state, unit).kind !== 'take' || turnsToSpare(state, unit) > 2) return undefined;
  if (barsChain(state, KINDS.human, units)) return undefined;
  const heading = best(
    headingsFor(state, KINDS.human, units),
    ({ target }) => -distance(state, placeAt(state, target), aimOf(state, unit).places),
  );
  const wave = heading && ({ type: 'wave', side, units: idsOf(units), ...heading } as const);
  return wave && !barsWave(state, wave) ? wave : undefined;
}

export function move(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  if (state.selected[side].length > 0) return undefined;
  const moving = movingStack(state);
  const free = new Set(ofType(legal, 'select').map(({ counter }) => counter));
  const isFree = (unit: Unit): boolean => free.has(unit.id) && !unit.berserk;
  if (isStack(moving)) {
    const able = moving.filter(isFree);
    return demolition(state, moving) ?? (isStack(able) ? moveOf(state, partyOf(state, able)) : undefined);
  }
  return (
    humanWave(state, side) ??
    demolition(state, unitsOf(state, side)) ??
    firstOf(
      partiesOf(state, side, isFree, ({ march }) => march !== undefined),
      (party) => moveOf(state, party),
    )
  );
}

/** A step that the rules demand, as of the berserk or in a wave: the one that leads nearest to the unit's aim. */
export function compelledStep(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  return best(ofType(legal, 'move'), ({ units = state.selected[side], path: [step], minimum }) => {
    const unit = ownUnit(state, side, units[0] ?? '') ?? movingStack(state)[0];
    if (!unit || typeof step !== 'string') return -Number.MAX_VALUE;
    return -distance(state, placeAt(state, step), aimOf(state, unit).places) - (minimum ? 99 : 0);
  });
}
