// The Advance Phase, and the Close Combat that it leads to.
import { isLeft } from 'fp-ts/lib/Either.js';
import { isRefusal } from '../../../core/citation.js';
import { idsOf, sum } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../../games/asl/commands.js';
import type { Place } from '../../../games/asl/map/index.js';
import { advancers, advancesOf } from '../../../games/asl/rules/movement/advance.js';
import { armsOf, isMmc } from '../../../games/asl/rules/personnel.js';
import { boardOf, placeAt, placeOf, seenUnit, unitsAt, unitsOf } from '../../../games/asl/rules/units.js';
import type { State, Unit } from '../../../games/asl/state.js';
import { enemyOf, type Side } from '../../../games/asl/terms.js';
import type { Asl } from '../../../games/asl/types.js';
import type { Seat } from '../../bot.js';
import { turnsLeft, wantsPrisoners } from './aims.js';
import { best, firstOf, ofType } from '../choosing.js';
import { strengthOf } from './danger.js';
import { partiesOf, type Party, worthOfStanding } from './prospects.js';

const GOOD_ODDS = 1.5;
const CAPTURING_ODDS = 2;
const WORTH_ADVANCING = 0.01;

/** It closes at good odds, counting those who could follow it in, or at any when an objective cannot wait. */
function worthOfClosing(state: State, { stack, aim }: Party, to: Place): number {
  const [{ side }] = stack;
  const enemies = unitsAt(state, enemyOf(side), to.label);
  if (enemies.length === 0) return 0;
  if (!stack.some((unit) => isMmc(state, unit))) return -Infinity;
  const isWanted = aim.kind === 'take' && aim.places.includes(to);
  const isAtHand = (unit: Unit): boolean =>
    unit.location === to.label ||
    stack.includes(unit) ||
    (isWanted && !unit.pinned && !unit.hasAdvanced && boardOf(state).crossing(placeOf(state, unit), to) !== undefined);
  const friends = unitsOf(state, side).filter((unit) => !unit.broken && isAtHand(unit));
  const odds =
    sum(friends.map((unit) => Math.max(1, armsOf(state, unit).firepower))) /
    sum(enemies.map((it) => strengthOf(state, it)));
  const needed = isWanted ? ([0, 0, 0.9][turnsLeft(state, side)] ?? GOOD_ODDS) : GOOD_ODDS + 0.5;
  return odds < needed ? -Infinity : isWanted ? 0.5 : 0;
}

function advanceOf(state: State, party: Party): PlayerCommand | undefined {
  const [unit] = party.stack;
  const [here, units] = [placeOf(state, unit), idsOf(party.stack)];
  const stack = advancers(state, unit.side, units);
  if (isRefusal(stack)) return undefined;
  const worthOf = ({ to: label, exit, foxhole }: CommandOf<'advance'>): number => {
    if (exit) return party.aim.kind === 'exit' && party.aim.places.includes(here) ? Infinity : -Infinity;
    if (label === undefined || (label === here.label && unit.entrenched)) return -Infinity;
    const to = placeAt(state, label);
    return worthOfStanding(state, party, to) + worthOfClosing(state, party, to) + (foxhole ? 0.1 : 0);
  };
  const least = unit.offboard ? -Infinity : worthOfStanding(state, party, here) + WORTH_ADVANCING;
  const chosen = best(advancesOf(state, stack), worthOf, least);
  return chosen && { ...chosen, units };
}

export function advance(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  if (state.selected[side].length > 0) return undefined;
  const free = new Set(ofType(legal, 'select').map(({ counter }) => counter));
  const parties = partiesOf(
    state,
    side,
    ({ id }) => free.has(id),
    ({ hasAdvanced }) => hasAdvanced === true,
  );
  return firstOf(parties, (party) => advanceOf(state, party));
}

/** Everyone attacks together, and takes on a further enemy only while the odds stay good. */
export function attack({ game, side, legal, imagined }: Seat<Asl>): PlayerCommand | undefined {
  const [joining] = ofType(legal, 'select');
  if (joining) return joining;
  const state = imagined();
  const totalsOf = (command: PlayerCommand): Readonly<Record<string, number>> => {
    const preview = game.preview(state, command);
    return isLeft(preview) ? {} : preview.right.totals;
  };
  const strength = ({ unit }: CommandOf<'engage'>): number => {
    const enemy = seenUnit(state, enemyOf(side), unit);
    return enemy ? strengthOf(state, enemy) : 0;
  };
  const attacks = ofType(legal, 'attack').filter(({ capture }) => !capture);
  const declared = attacks.find(({ leader }) => leader !== undefined) ?? attacks[0];
  if (!declared) return best(ofType(legal, 'engage'), strength);
  const { attack: own = 0, defence = 0 } = totalsOf(declared);
  const isCapturing = wantsPrisoners(state, side) && own >= CAPTURING_ODDS * defence;
  const capture = isCapturing
    ? ofType(legal, 'attack').find((each) => each.capture && each.leader === declared.leader)
    : undefined;
  return capture ?? ofType(legal, 'engage').find((each) => own >= defence + strength(each)) ?? declared;
}
