// Declaring Close Combat attacks (A11.12), a pick at a time or whole.
import { idsOf } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { ask, type Play } from '../../types.js';
import { setSelection } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { refOf, refsOf } from '../units.js';
import { aboutFight, fightersOf, fightOf, isCalled, isSequential, ownFighter, record } from './fight.js';
import {
  attackersIn,
  barsAttack,
  barsAttacker,
  barsEngaging,
  barsJoining,
  barsWhole,
  type Declaration,
  defendersIn,
  enemyNamed,
  firstsOf,
  isWhole,
  mayBeAttacked,
  partyOf,
  selectedOf,
  targetWith,
} from './limits.js';
import { resolveAttacks } from './resolution.js';
import type { Attack } from './terms.js';

function optionsFor(state: State, side: Side): PlayerCommand[] {
  const selected = selectedOf(state, side);
  const manners = [{}, ...selected.map(({ id }) => ({ leader: id }))].flatMap((led): Declaration[] => [
    { type: 'attack', side, ...led },
    { type: 'attack', side, ...led, capture: true },
  ]);
  return [
    ...fightersOf(state, side)
      .filter(({ id }) => !barsJoining(state, side, id, selected))
      .map(({ id }) => ({ type: 'select', side, counter: id }) as const),
    ...fightersOf(state, enemyOf(side))
      .map((unit) => ({ type: 'engage', side, unit: refOf(unit) }) as const)
      .filter((command) => !barsEngaging(state, command)),
    ...manners.filter((command) => !barsAttack(state, command)),
  ];
}

function picksOf(state: State, command: Declaration): PlayerCommand[] {
  const { attackers, defenders, ...last } = command;
  const { side } = command;
  return [
    ...firstsOf(attackersIn(state, command), (unit) => partyOf(state, unit)).map(
      ({ id }) => ({ type: 'select', side, counter: id }) as const,
    ),
    ...firstsOf(defendersIn(state, command), (unit) => targetWith(state, unit)).map(
      (unit) => ({ type: 'engage', side, unit: refOf(unit) }) as const,
    ),
    last,
  ];
}

function clearPicks(play: Play, side: Side): void {
  setSelection(play, side, []);
  record(play, { engaged: [] });
}

/** Only an ambusher can hope to attack and stay concealed (A11.19). */
function declare(play: Play, { side, leader, capture }: Declaration): void {
  const { ambusher, attacks, engaged } = fightOf(play.state);
  if (ambusher !== side) for (const unit of selectedOf(play.state, side)) reveal(play, unit, 'A11.19');
  const attackers = selectedOf(play.state, side);
  const director = attackers.find((unit) => isCalled(unit, leader));
  const attack: Attack = {
    side,
    attackers: refsOf(attackers),
    defenders: engaged,
    ...(director && { leader: refOf(director) }),
    ...(capture && { capture }),
  };
  record(play, { attacks: [...attacks, attack] });
  clearPicks(play, side);
  play.emit({ type: 'attack-declared', rule: 'A11.12', ...attack });
  play.later(...(isSequential(play.state) ? [resolveAttacks()] : []), declareAttacks({ side }));
}

export const declareAttacks = ask(
  'close-combat-attack',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule(state, { side }) {
      const { ambusher, isBreakout } = fightOf(state);
      if (isBreakout) return 'A11.33';
      if (!ambusher) return 'A11.12';
      return ambusher === side ? 'A11.32' : 'A11.3';
    },
    isOpen: (state, { side }) =>
      fightersOf(state, side).some((unit) => !barsAttacker(state, unit)) &&
      fightersOf(state, enemyOf(side)).some((unit) => mayBeAttacked(state, unit)),
    about: aboutFight,
    decline: 'pass',
    options: (state, { side }) => optionsFor(state, side),
    picks: (state, command) =>
      command.type === 'attack' && isWhole(command) && !barsWhole(state, command) ? picksOf(state, command) : undefined,
    on: {
      pass: { answer: (play, { side }) => clearPicks(play, side) },
      select: {
        check: (state, { side, counter }) => barsJoining(state, side, counter, selectedOf(state, side)),
        answer(play, { side, counter }) {
          const unit = ownFighter(play.state, side, counter);
          if (unit) setSelection(play, side, [...play.state.selected[side], ...idsOf(partyOf(play.state, unit))]);
          play.later(declareAttacks({ side }));
        },
      },
      engage: {
        check: barsEngaging,
        answer(play, { side, unit: ref }) {
          const unit = enemyNamed(play.state, side, ref);
          if (unit)
            record(play, { engaged: [...fightOf(play.state).engaged, ...refsOf(targetWith(play.state, unit))] });
          play.later(declareAttacks({ side }));
        },
      },
      attack: { check: barsAttack, answer: declare },
    },
  },
);
