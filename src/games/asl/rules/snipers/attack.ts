// A Sniper's attack, from his dr to the Sniper Check that may answer it (A14.2 to A14.4).
import { refusal } from '../../../../core/citation.js';
import { listOf, type Values } from '../../../../core/codec.js';
import { inWords, unique } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Foxhole } from '../../counters.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { Count, Die, enemyOf, Label, Side } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { rollDice } from '../dice.js';
import { showFoxholes } from '../set-up/fortifications.js';
import { forcesOf } from '../set-up/order-of-battle.js';
import { settle } from '../settle.js';
import { boardOf, placeAt } from '../units.js';
import { hold, release, setSniping } from './activation.js';
import { checking } from './check.js';
import { noteSniper } from './counter.js';
import { rollShot, shootSniper, shootUnits } from './effects.js';
import { placing } from './placement.js';
import { holdsEnemySniper, isOneHex, leastCovered, nearestTargets, targetsAt } from './targets.js';

const attackFields = { side: Side, die: Die };
const aimFields = { ...attackFields, locations: listOf(Label) };
type Aim = Values<typeof aimFields>;

const placesOf = (state: State, { locations }: Aim): Place[] => locations.map((label) => placeAt(state, label));
const labelsOf = (places: readonly Place[]): string[] => places.map(({ label }) => label);

const holdAgain = step('hold-snipers', {}, hold);

/** An attack is not over, for its Sniper Check, until those that it has itself set off are (A14.3). */
const aftermath = step(
  'sniper-aftermath',
  { side: Side, location: Label, waiting: Count },
  (play, { side, location, waiting }) => {
    if (play.state.sniping.queue.length > waiting) play.later(release(), settle(), holdAgain());
    play.later(checking({ side: enemyOf(side), location }));
  },
);

function shoot(play: Play, { side, die }: Aim, choice: CommandOf<'snipe'> | undefined): void {
  setSniping(play, { isSeeking: false });
  if (!choice) return;
  const { label: location, hex } = placeAt(play.state, choice.location);
  noteSniper(play, side, { hex });
  play.emit({ type: 'sniper-moved', rule: 'A14.2', side, location });
  const waiting = play.state.sniping.queue.length;
  play.later(
    (choice.sniper ? shootSniper : shootUnits)({ side, die, location }),
    settle(),
    aftermath({ side, location, waiting }),
  );
}

function choicesOf(state: State, aim: Aim): CommandOf<'snipe'>[] {
  const { side } = aim;
  return placesOf(state, aim).flatMap((place) => {
    const choice = { type: 'snipe', side, location: place.label } as const;
    return [
      ...(targetsAt(state, side, place).length > 0 ? [choice] : []),
      ...(holdsEnemySniper(state, side, place) ? [{ ...choice, sniper: true } as const] : []),
    ];
  });
}

/** Passing takes the first choice. */
const targeting = ask('sniper-target', aimFields, {
  side: (_, { side }) => side,
  rule: 'A14.2',
  about: (_, { locations }) => ({ hexes: locations }),
  decline: 'pass',
  options: choicesOf,
  on: {
    pass: { answer: (play, _, aim) => shoot(play, aim, choicesOf(play.state, aim)[0]) },
    snipe: {
      check(state, { location, sniper }, aim) {
        const label = boardOf(state).place(location)?.label;
        if (choicesOf(state, aim).some((each) => each.location === label && each.sniper === sniper)) return undefined;
        return refusal(
          'no-target',
          'A14.2',
          `The Sniper must attack a target that is in ${inWords(aim.locations, 'or')}`,
        );
      },
      answer: (play, command, aim) => shoot(play, aim, command),
    },
  },
});

const narrow = step('sniper-narrows', aimFields, (play, wide) => {
  const aim = { ...wide, locations: labelsOf(leastCovered(play.state, wide.side, placesOf(play.state, wide))) };
  const choices = choicesOf(play.state, aim);
  if (choices.length > 1) play.later(targeting(aim));
  else shoot(play, aim, choices[0]);
});

const hiddenFoxholes = (state: State, { side, locations }: Aim, label?: string): Foxhole[] =>
  state.foxholes.filter(
    ({ hiddenBy, location }) =>
      hiddenBy === enemyOf(side) && locations.includes(location) && location === (label ?? location),
  );

/** Everyone knows whether the scenario gives a side foxholes, and that none stays hidden round an unconcealed unit. */
function mightBeDugIn(state: State, aim: Aim): boolean {
  const { scenario, options } = state;
  const owner = enemyOf(aim.side);
  const isGiven =
    forcesOf(scenario, options.balance).some(({ side, foxholes }) => side === owner && foxholes) ||
    (scenario.start?.foxholes ?? []).some(({ hiddenBy }) => hiddenBy === owner);
  return (
    isGiven &&
    placesOf(state, aim).some((place) => targetsAt(state, aim.side, place).some(({ concealed }) => concealed))
  );
}

const takingCover: MakeTask<Aim> = ask('sniper-cover', aimFields, {
  side: (_, { side }) => enemyOf(side),
  rule: 'A14.21',
  isOpen: (state, aim) => !isOneHex(placesOf(state, aim)) && mightBeDugIn(state, aim),
  about: (_, { locations }) => ({ hexes: locations }),
  decline: 'pass',
  options: (state, aim, side) =>
    unique(hiddenFoxholes(state, aim).map(({ location }) => location)).map((location) => ({
      type: 'show-foxhole',
      side,
      location,
    })),
  on: {
    pass: goOn,
    'show-foxhole': {
      check: (state, { location }, aim) =>
        hiddenFoxholes(state, aim, boardOf(state).place(location)?.label ?? '').length > 0
          ? undefined
          : refusal(
              'no-foxhole',
              'A14.21',
              `${location} is not a Location under threat where you have a hidden foxhole`,
            ),
      answer(play, { location }, aim): void {
        showFoxholes(play, hiddenFoxholes(play.state, aim, placeAt(play.state, location).label), 'A14.21');
        play.later(takingCover(aim));
      },
    },
  },
});

const seek = step('sniper-seeks', attackFields, (play, { side, die }) => {
  const from = play.state.snipers[side]?.hex;
  if (typeof from !== 'string') return;
  const roll = rollDice(play, 'A14.2', `the Random Location from ${from}`);
  play.emit({ type: 'random-location', rule: 'A14.2', side, from, dice: roll.dice });
  const aim = { side, die, locations: labelsOf(nearestTargets(play.state, side, placeAt(play.state, from), roll)) };
  setSniping(play, { isSeeking: true });
  play.later(takingCover(aim), narrow(aim));
});

/** To pass is to go on with the attack. */
const attacking = ask('sniper-attack', attackFields, {
  side: (_, { side }) => side,
  rule: 'A14.2',
  decline: 'pass',
  options: (_, { side }) => [{ type: 'reposition-sniper', side }],
  on: {
    pass: { answer: (play, _, attack) => play.later(seek(attack)) },
    'reposition-sniper': { answer: (play, _, { side }) => play.later(placing({ side, column: null })) },
  },
});

/** The first in the queue, unless an attack is still being resolved. He may have been pinned or killed while he waited. */
export const nextSniper: MakeTask = step('next-sniper', {}, (play) => {
  const { sniping, snipers, ordeal } = play.state;
  const [side, ...queue] = sniping.queue;
  if (!side || sniping.holds > 0 || ordeal) return;
  setSniping(play, { queue });
  const sniper = snipers[side];
  const die = sniper && !sniper.pinned ? rollShot(play, side) : undefined;
  if (die === undefined) return play.later(nextSniper());
  hold(play);
  play.later(attacking({ side, die }), release(), settle());
});
