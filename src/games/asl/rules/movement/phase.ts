// The Movement Phase (A3.3, A4.2).
import { isRefusal, refusal } from '../../../../core/citation.js';
import { joined } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { Count, type Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { ridingOptions, ridingOrders } from '../cavalry/orders.js';
import { stableHorses } from '../cavalry/upkeep.js';
import { mark, select, setSelection, sweep } from '../changes.js';
import { barsSearch, search } from '../concealment/search.js';
import { layingOptions, placing, setting } from '../demolition/laying.js';
import { barsWaiting } from '../heat-of-battle/charge.js';
import { noSuchUnit } from '../modifiers.js';
import { planner } from '../planning.js';
import { barsScrounging, scrounge, scroungingOptions } from '../prisoners/scrounging.js';
import { recoveryOptions } from '../rally/possession.js';
import { throwing, throwsOf } from '../smoke/grenades.js';
import { markedWith, ownUnit, refsOf } from '../units.js';
import { barsWave, declareWave, waveOptions } from '../wave/declaring.js';
import { originOf } from './arrival.js';
import { barsDoubleTime, declare, doubleTime, planMove, stackFor, stackWith, stepsOf } from './declarations.js';
import { arrive } from './detection.js';
import { barsPassing } from './duties.js';
import { barsPausing, carrying, dropping, drops, linger, recovering } from './loads.js';
import { barsSelecting, movesOf, selectionsOf } from './options.js';
import { attemptOverrun } from './overrun.js';
import { repeating } from './repeating.js';
import { endMove, exitMap, muster, spend, takeStride } from './spending.js';
import { marchOf, membersOf, movingStack, noteMarch, refuse, setOut, type Stack } from './stack.js';
import type { Plan } from './strides.js';

const SEARCH_MF = 1;

function barsSearching(state: State, { side, units }: CommandOf<'search'>): Refusal | undefined {
  const stack = stackFor(state, side, units);
  if (isRefusal(stack)) return stack;
  if (marchOf(stack[0]).assault) return refusal('no-search', 'A12.152', 'Units cannot Search after Assault Movement');
  return barsPausing(state, stack, SEARCH_MF, 'A12.152') ?? barsSearch(state, stack);
}

function barsHurrying(state: State, { side, units, unit: name }: CommandOf<'double-time'>): Refusal | undefined {
  const stack = stackWith(state, side, name, units);
  if (isRefusal(stack)) return stack;
  const unit = stack.find(({ id }) => id === ownUnit(state, side, name)?.id);
  return unit ? refuse(unit, barsDoubleTime(unit)) : noSuchUnit('A4.5', name);
}

/** What a stack may do besides taking a step. */
function actionsOf(state: State, side: Side, stack: Stack): PlayerCommand[] {
  const actions: PlayerCommand[] = throwsOf(state, side, stack);
  for (const unit of stack) {
    const { id, wounded } = unit;
    if (!barsDoubleTime(unit)) actions.push({ type: 'double-time', side, unit: id });
    if (!wounded) continue;
    const carries = stack.map((by) => ({ type: 'carry', side, unit: id, by: by.id }) as const);
    actions.push(...carries.filter((command) => !carrying.check(state, command, {})));
  }
  if (!barsSearching(state, { type: 'search', side })) actions.push({ type: 'search', side });
  return actions;
}

function optionsOf(state: State, side: Side): PlayerCommand[] {
  const stack = stackFor(state, side);
  const moves = isRefusal(stack) ? [] : movesOf(state, side, stack);
  return joined<PlayerCommand>([
    moves,
    isRefusal(stack) ? [] : actionsOf(state, side, stack),
    selectionsOf(state, side, stack, moves.length > 0),
    recoveryOptions(state, side).filter((each) => !recovering.check(state, each, {})),
    drops(state, side),
    waveOptions(state, side),
    ridingOptions(state, side),
    scroungingOptions(state, side),
    layingOptions(state, side),
  ]);
}

const moving = planner<CommandOf<'move'>, Plan>((state, command) => planMove(state, command));

function move(play: Play, command: CommandOf<'move'>): void {
  const picked = stackFor(play.state, command.side, command.units);
  const plan = moving.planFor(play.state, command);
  if (isRefusal(picked) || isRefusal(plan)) return;
  const units = setOut(play, picked);
  const { stack } = marchOf(units[0]);
  const { stride, mf, modifiers, isEntering, after } = plan;
  declare(play, units, command, plan);
  if (stride.overrun) {
    const [{ location }] = after;
    play.emit({ type: 'overrun-declared', rule: 'A4.15', units: refsOf(units), location, mf, modifiers });
    return play.later(attemptOverrun({ stack, stride }));
  }
  takeStride(play, units, plan);
  if (stride.exit) play.later(exitMap({ units: refsOf(units) }));
  else if (stride.foxhole) play.later(linger({ stack, mf }));
  else play.later(arrive({ stack, origin: originOf(units[0]), mf, isEntering, isOverrun: false }));
}

/** The MF of a Search draw fire first, and those who are still able then make it (A12.152). */
const searchNow = step('search-now', { stack: Count }, (play, { stack }) => {
  const able = membersOf(play.state, stack);
  noteMarch(play, able, { halted: true });
  if (able.length > 0) play.later(search({ units: refsOf(able) }), muster({ stack }));
});

/** CX from an earlier turn comes off those who have not moved, too (A4.51). */
const endPhase = step('end-movement', {}, (play) => {
  for (const unit of markedWith(play.state, play.state.attacker, 'cx')) {
    if (!unit.march) mark(play, unit, 'A4.51', { cx: undefined });
  }
  stableHorses(play);
  sweep(play, ['march', 'litter'], ['portaged']);
});

const again = repeating(() => movementPhase());

export const movementPhase: MakeTask = ask(
  'move',
  {},
  {
    side: ({ attacker }) => attacker,
    rule: 'A3.3',
    about: (state) => ({ units: refsOf(movingStack(state)).sort() }),
    decline: 'pass',
    options: (state, _, side) => optionsOf(state, side),
    picks: (state, command) => (command.type === 'move' ? stepsOf(state, command) : undefined),
    on: {
      select: { check: barsSelecting, answer: again(select) },
      move: { check: moving.check, answer: again(move) },
      'double-time': {
        check: barsHurrying,
        answer: again((play, { side, units, unit: name }: CommandOf<'double-time'>) => {
          const stack = stackWith(play.state, side, name, units);
          if (!isRefusal(stack)) setOut(play, stack);
          const unit = ownUnit(play.state, side, name);
          if (unit) doubleTime(play, unit);
        }),
      },
      search: {
        check: barsSearching,
        answer: again((play, { side, units: names }: CommandOf<'search'>) => {
          const picked = stackFor(play.state, side, names);
          if (isRefusal(picked)) return;
          const units = setOut(play, picked);
          const { stack } = marchOf(units[0]);
          spend(play, units, SEARCH_MF, 'A12.152', 'search');
          play.later(linger({ stack, mf: SEARCH_MF }), searchNow({ stack }));
        }),
      },
      'place-dc': { check: placing.check, answer: again(placing.answer) },
      'set-dc': { check: setting.check, answer: again(setting.answer) },
      smoke: { check: throwing.check, answer: again(throwing.answer) },
      scrounge: { check: barsScrounging, answer: again(scrounge) },
      ...ridingOrders(() => movementPhase()),
      wave: { check: barsWave, answer: again(declareWave) },
      carry: { check: carrying.check, answer: again(carrying.answer) },
      drop: { check: dropping.check, answer: again(dropping.answer) },
      recover: { check: recovering.check, answer: again(recovering.answer) },
      pass: {
        check: (state, { side }) => barsWaiting(state) ?? barsPassing(state, side),
        answer(play, { side }) {
          const unit = movingStack(play.state)[0];
          setSelection(play, side, []);
          if (unit) play.later(endMove({ stack: marchOf(unit).stack }), movementPhase());
          else play.later(endPhase());
        },
      },
    },
  },
);
