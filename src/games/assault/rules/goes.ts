// 6.3, 6.4, 7.6 and 8.1: the sides take goes in turn, in the support phase and then in the action phase.
import { bar, refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { plus } from '../../../core/lists.js';
import { goOn, type MakeTask, type Question } from '../../../core/tasks.js';
import { CORNERS } from '../../../hex/facing.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import type { Go, State, Unit } from '../state.js';
import { type Action, ACTIONS, type Card, enemyOf, Side, SIDES } from '../terms.js';
import { ask, type Assault, type Bar, type Play, type Refusal, step } from '../types.js';
import { activationsLeft, barsAction, barsActivating, barsObserver, isAvailable, isSupporting } from './actions.js';
import { activate, stepsOf } from './activation.js';
import { cardHandler, cardOptions } from './cards/playing.js';
import { checkTarget } from './fire/firing.js';
import { barsDirect, barsIndirect } from './fire/targets.js';
import { setGo } from './go.js';
import { turn } from './movement/moving.js';
import { tidyHexes } from './movement/stacking.js';
import { dig } from './organisation.js';
import { checkOwn, findUnit, has, hexOf, isActivated, isArtillery, mark, refuse } from './units.js';
import { unitsWithin } from './whereabouts.js';

const PASSES_TO_END = 3;

const momentOf = ({ phase }: State): 'support' | 'action' => (phase === 'support' ? 'support' : 'action');
const isFresh = ({ go }: State): boolean => go !== null && go.activated.length === 0 && !go.carded.includes(go.side);

function barsFreeTurn(state: State, unit: Unit): Bar | undefined {
  if (state.phase !== 'support' || !isArtillery(state, unit))
    return bar(
      'not-active',
      '7.6',
      'can turn only during its move: the free turn is for artillery in the support phase',
    );
  const isFit =
    unit.carrier === null && unit.melee === null && unit.morale === null && !state.turnedGuns.includes(unit.id);
  return isFit && isFresh(state) ? undefined : bar('cannot-turn', '7.6', 'cannot make a free turn now');
}

const SUPPORTING = ACTIONS.filter(isSupporting);
const OTHER_ACTIONS = ACTIONS.filter((action) => !isSupporting(action));

function addActivations(listed: PlayerCommand[], state: State, unit: Unit): void {
  const { side, id } = unit;
  for (const action of state.phase === 'support' ? SUPPORTING : OTHER_ACTIONS) {
    if (!barsActivating(state, unit, action)) listed.push({ type: 'activate', side, unit: id, action });
    if (!isSupporting(action) || barsAction(state, unit, action)) continue;
    for (const observer of unitsWithin(state, side, hexOf(state, unit), 1)) {
      if (!barsActivating(state, unit, action, observer))
        listed.push({ type: 'activate', side, unit: id, action, observer: observer.id });
    }
  }
}

function optionsOf(state: State, side: Side): PlayerCommand[] {
  const listed: PlayerCommand[] = [];
  for (const unit of state.units[side]) {
    if (isAvailable(state, unit)) addActivations(listed, state, unit);
    if (barsFreeTurn(state, unit)) continue;
    for (const facing of CORNERS)
      if (facing !== unit.facing) listed.push({ type: 'turn', side, unit: unit.id, facing });
  }
  if (isFresh(state)) for (const play of cardOptions(state, side, momentOf(state))) listed.push(play);
  return listed;
}

function checkWithObserver(
  state: State,
  command: CommandOf<'activate' | 'fire'>,
  check: (unit: Unit, observer?: Unit) => Refusal | undefined,
): Refusal | undefined {
  const observer = findUnit(state, command.observer);
  if (command.observer !== undefined && !observer)
    return refusal('no-such-unit', '7.2', `There is no unit ${quote(command.observer)} on the map`);
  return checkOwn(state, command, '6.4', (unit) => check(unit, observer));
}

const shotAction = (state: State): Action => (state.phase === 'support' ? 'indirect' : 'fire');

/** A shot given whole is refused for its own target, not for the unit's having none. */
const checkShot = (state: State, command: CommandOf<'fire'>): Refusal | undefined =>
  checkWithObserver(state, command, (unit, observer) => {
    const barring =
      barsAction(state, unit, shotAction(state)) ??
      (observer &&
        (state.phase === 'support'
          ? barsObserver(state, unit, observer)
          : barsActivating(state, unit, 'fire', observer)));
    const bars = (target: Unit): Bar | undefined =>
      state.phase === 'support' ? barsIndirect(state, unit, observer ?? unit, target) : barsDirect(state, unit, target);
    return refuse(unit, barring) ?? checkTarget(state, unit, command.target, bars);
  });

function picksOf(state: State, command: PlayerCommand): PlayerCommand[] | undefined {
  if (command.type === 'move') {
    const { side, unit, action = findUnit(state, command.unit)?.carrier ? 'unload' : 'normal' } = command;
    return [{ type: 'activate', side, unit, action }, ...stepsOf(command)];
  }
  if (command.type !== 'fire' || checkShot(state, command)) return undefined;
  const { side, unit, target, observer } = command;
  return [
    { type: 'activate', side, unit, action: shotAction(state), ...(observer && { observer }) },
    { type: 'fire', side, unit, target },
  ];
}

function pass(play: Play, side: Side): void {
  if (!isFresh(play.state)) return;
  const { phase, passed, passes } = play.state;
  play.set(phase === 'support' ? { passed: plus(passed, side) } : { passes: passes + 1 });
  play.emit({ type: 'passed', rule: phase === 'support' ? '6.3' : '8.1', side });
}

const question: Question<Assault, object> = {
  side: ({ go }) => go?.side ?? 'german',
  rule: (state) => (state.phase === 'support' ? '6.3' : '6.4'),
  isOpen: (state) =>
    state.go !== null && (activationsLeft(state) > 0 || findUnit(state, state.go.encore)?.morale === null),
  decline: 'pass',
  options: (state, _, side) => optionsOf(state, side),
  picks: picksOf,
  on: {
    pass: { answer: (play, { side }) => pass(play, side) },
    activate: {
      check: (state, command) =>
        checkWithObserver(state, command, (unit, observer) =>
          refuse(unit, barsActivating(state, unit, command.action, observer)),
        ),
      answer(play, { unit: id, action, observer }) {
        const unit = findUnit(play.state, id);
        if (unit) activate(play, unit, action, findUnit(play.state, observer));
        play.later(dropEncore(), askAgain(play.state));
      },
    },
    // A shot reaches this only when it is to be refused.
    fire: { ...goOn, check: checkShot },
    play: {
      check: (state, command) =>
        cardHandler.check(state, command, momentOf(state)) ??
        (isFresh(state) ? undefined : refusal('wrong-time', '4.9.1', 'This card had to come before the activation')),
      answer(play, command) {
        cardHandler.answer(play, command);
        play.later(tidyHexes(), askAgain(play.state));
      },
    },
    turn: {
      check: (state, command) =>
        checkOwn(state, command, '7.6', (unit) =>
          refuse(
            unit,
            barsFreeTurn(state, unit) ??
              (command.facing === unit.facing ? bar('has-turned', '7.6', 'faces that corner already') : undefined),
          ),
        ),
      answer(play, { unit: id, facing }) {
        const unit = findUnit(play.state, id);
        if (unit) turn(play, unit, facing, '7.6');
        play.set({ turnedGuns: plus(play.state.turnedGuns, id) });
      },
    },
  },
};

const supportGo: MakeTask = ask('support', {}, question);
const actionGo: MakeTask = ask('action', {}, question);
const askAgain = (state: State): ReturnType<MakeTask> => (state.phase === 'support' ? supportGo() : actionGo());

/** A unit that was stopped as it got off its vehicle has no further move. */
const dropEncore = step('drop-encore', {}, (play) => {
  const { go } = play.state;
  if (go?.encore && findUnit(play.state, go.encore)?.morale !== null) setGo(play, { encore: null });
});

/** Whether the enemy can see that a side might still do something in the support phase. */
function mightSupport(state: State, side: Side): boolean {
  const isGun = (unit: Unit): boolean =>
    isArtillery(state, unit) || has(state, unit, 'smoke') || has(state, unit, 'indirect-fire');
  return !state.passed.includes(side) && (state.cards[side].hand.length > 0 || state.units[side].some(isGun));
}

function finishCards(play: Play, go: Go): void {
  const under = (name: Card): Unit | undefined =>
    findUnit(play.state, go.cards.find(({ card }) => card === name)?.units[0]);
  const prepared = under('well-prepared');
  const rallied = under('getting-it-together');
  // Each card spends its unit's activation, whether or not the side went on to use it.
  if (rallied && !isActivated(rallied)) mark(play, rallied, 'card-getting-it-together', { marker: 'fast' });
  if (prepared && !isActivated(prepared)) mark(play, prepared, 'card-well-prepared', { marker: 'normal' });
  if (prepared && prepared.morale !== 'fallback') dig(play, prepared.hex, 'card-well-prepared');
}

const endGo = step('end-go', {}, (play) => {
  const { go } = play.state;
  if (!go) return;
  if (go.cards.length > 0) finishCards(play, go);
  play.set({ go: null, passes: go.activated.length > 0 || go.carded.includes(go.side) ? 0 : play.state.passes });
  play.later(nextGo({ side: enemyOf(go.side) }));
});

/** Gives the go to this side or, if it is out of the support phase, to the other; or lets the phase end. */
export const nextGo: MakeTask<{ side: Side }> = step('next-go', { side: Side }, (play, { side: due }) => {
  const { state } = play;
  const isActionOver =
    state.passes >= PASSES_TO_END || (state.units.german.every(isActivated) && state.units.soviet.every(isActivated));
  const side =
    state.phase === 'support'
      ? [due, ...SIDES].find((each) => mightSupport(state, each))
      : isActionOver
        ? undefined
        : due;
  if (!side) return;
  const go: Go = { side, cards: [], carded: [], activated: [], encore: null, countered: false };
  play.set({ go });
  play.later(askAgain(state), endGo());
});
