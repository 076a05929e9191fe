// What each command of a combat would bring.
import { resolveOpposedRoll } from '../../../../systems/close-combat/opposed.js';
import { mergeChances } from '../../../../systems/fire/symbols.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import type { Attack } from '../../terms.js';
import type { Foreseen, Preview } from '../../types.js';
import { groundSupportValue } from '../air/ground-support.js';
import { findUnit } from '../forces.js';
import { pointsPaid } from '../movement/index.js';
import { chitIn, type Copies, cupOf } from './chits.js';
import { brushingSpread } from './declaration.js';
import { diceOf, roleOf } from './dice.js';
import { beforeTheCombat, chanceOf, eventToCome, forecast, forecastAttack, forecastDice } from './forecast.js';
import {
  artilleryAttempt,
  type Attempt,
  ENGINEERING,
  equipmentAttempt,
  flakOf,
  ownsTheNight,
  totalOf,
} from './modifiers.js';
import { opponentOf, type Stand, standOf } from './procedure.js';
import { contestOf, modifiersOf } from './spread.js';
import type { Chit, Combat } from './terms.js';

function previewAttack(state: State, id: string, hex: string, attack: Attack, cup: readonly Copies[]): Preview {
  const unit = findUnit(state, id);
  return unit ? forecastAttack(state, unit, hex, attack, cup) : {};
}

function previewDeclaration(
  state: State,
  { unit, hex, attack }: Pick<Chit, 'unit' | 'hex' | 'attack'>,
  cup: readonly Copies[],
): Preview {
  const preview = previewAttack(state, unit, hex, attack, cup);
  return { ...preview, assumes: [...beforeTheCombat(state, hex, attack, cup), ...(preview.assumes ?? [])] };
}

const alone = ({ chit, face }: Chit): Copies[] => [{ id: chit, count: 1, face }];

function previewBrushing(state: State, { side, unit: id, hex, die }: CommandOf<'brush-aside'>): Preview {
  const unit = findUnit(state, id);
  if (!unit) return {};
  const spreads = Array.from({ length: die }, (_, i) => ({
    value: brushingSpread(state, unit, hex, i + 1),
    probability: 1 / die,
  }));
  return {
    outcomes: mergeChances(spreads, String).map(({ value: spread, probability }) => ({
      result: { effect: 'attacker-wins', winner: side, spread },
      probability,
    })),
  };
}

const withTotals = (preview: Preview, totals: Preview['totals']): Preview => ({
  ...preview,
  totals: { ...preview.totals, ...totals },
});

/** The roll that a call for support asks for. */
function attemptOf(stand: Stand, command: PlayerCommand): Attempt | undefined {
  const { state } = stand;
  const plain = { modifier: 0, isAutomatic: ownsTheNight(stand), gain: [] };
  switch (command.type) {
    case 'use-equipment':
      return equipmentAttempt(stand);
    case 'call-artillery':
      return artilleryAttempt(stand);
    case 'call-aircraft':
      return { ...plain, value: groundSupportValue(state, command.nation) };
    case 'call-helicopters':
      return { ...plain, value: state.support[command.nation].helicopter, modifier: flakOf(stand) };
    case 'call-engineers':
      return {
        value: state.support[command.nation].engineer,
        modifier: ENGINEERING[command.against].modifier,
        isAutomatic: false,
        gain: [],
      };
    default:
      return undefined;
  }
}

/** A call adds its own roll to the totals: the `value`, the `chance` of success and any `bonus` that it would give. */
function previewDeclaring(state: State, combat: Combat, command: PlayerCommand): Preview {
  const attempt = attemptOf(standOf(state, combat, roleOf(combat, command.side)), command);
  return withTotals(
    forecast(state, combat),
    attempt && {
      value: attempt.value,
      chance: chanceOf(attempt),
      ...(attempt.gain.length > 0 && { bonus: totalOf(attempt.gain) }),
    },
  );
}

/** Nothing is left to chance, so the totals are the modified rolls themselves. */
function previewPressing(state: State, combat: Combat): Preview {
  const [contest, dice] = [contestOf(state, combat, 'placed'), diceOf(combat)];
  return {
    modifiers: modifiersOf(combat),
    totals: {
      attack: dice.attacker + contest.attacker.modifier,
      defence: dice.defender + contest.defender.modifier,
      spread: resolveOpposedRoll(contest, dice).spread,
    },
  };
}

function previewInCombat(state: State, combat: Combat, command: PlayerCommand): Preview | undefined {
  if (combat.declaring) return previewDeclaring(state, combat, command);
  switch (command.type) {
    case 'take-shelling':
      return { totals: { sizeLoss: 1 } };
    case 'choose-die':
      return forecastDice(state, combat);
    case 'reroll': {
      const standing = opponentOf(roleOf(combat, command.roller));
      return forecastDice(state, combat, { [standing]: combat[standing].die });
    }
    case 'press-attack':
      return previewPressing(state, combat);
    default:
      return undefined;
  }
}

export function preview(command: PlayerCommand, foreseen: Foreseen): Preview | undefined {
  const { state, events } = foreseen;
  switch (command.type) {
    case 'attack':
      return withTotals(previewDeclaration(state, command, cupOf(state, command.attack)), pointsPaid(foreseen));
    case 'brush-aside':
      return withTotals(previewBrushing(state, command), pointsPaid(foreseen));
    case 'choose-chit': {
      const chit = events.find((event) => event.type === 'chit-placed');
      return chit && previewDeclaration(state, chit, alone(chit));
    }
    case 'resolve-combat': {
      const chit = chitIn(state, command.hex);
      if (!chit) return undefined;
      const ahead = previewAttack(state, chit.unit, chit.hex, chit.attack, alone(chit));
      return { ...ahead, assumes: [...eventToCome(state, chit.face), ...(ahead.assumes ?? [])] };
    }
    default:
      return state.combat ? previewInCombat(state, state.combat, command) : undefined;
  }
}
