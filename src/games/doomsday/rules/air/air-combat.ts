// 10.3.1.2, 10.4.1.2: air-to-air combat in the air superiority box and the bounce box.
import { refusal } from '../../../../core/citation.js';
import { nullable, oneOf, shape, type Values } from '../../../../core/codec.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, Figure, Ids, Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { aircraftIn, aircraftName, checkInBox } from './aircraft.js';
import { favouredSide } from './awacs.js';
import { airToAir, pairings, shotOf } from './shots.js';
import { concludeSuperiority } from './superiority.js';

const RULES = { 'air-superiority': '10.3.1.2', bounce: '10.4.1.2' } as const;

const fightFields = {
  box: oneOf(['air-superiority', 'bounce']),
  fired: Ids,
  /** Who fired the last shot, and at what rating. */
  last: nullable(shape({ side: Side, rating: Figure })),
};
type Fight = Values<typeof fightFields>;

interface Turn {
  readonly side: Side;
  readonly rating: number;
  readonly fighters: readonly Aircraft[];
  readonly targets: readonly Aircraft[];
}

/** The highest rating fires first. Among equals the sides alternate, starting with the one that has AWACS. */
const turnIn = latest((state: State, { box, fired, last }: Fight): Turn | undefined => {
  const rated = (fighter: Aircraft): number => airToAir(state, fighter, RULES[box]).value;
  const waiting = aircraftIn(state, 'pact', box)
    .concat(aircraftIn(state, 'nato', box))
    .filter(({ id }) => !fired.includes(id));
  const ratings = waiting.map(rated);
  const rating = Math.max(...ratings);
  const best = waiting.filter((_, i) => ratings[i] === rating);
  const first = last?.rating === rating ? enemyOf(last.side) : favouredSide(state);
  const side = best.some((fighter) => fighter.side === first) ? first : enemyOf(first);
  const fighters = best.filter((fighter) => fighter.side === side);
  const targets = aircraftIn(state, enemyOf(side), box);
  return fighters.length > 0 && targets.length > 0 ? { side, rating, fighters, targets } : undefined;
});

function checkShot(state: State, { side, aircraft, target }: CommandOf<'shoot'>, fight: Fight): Refusal | undefined {
  const rule = RULES[fight.box];
  const refused =
    checkInBox(state, side, aircraft, fight.box, rule) ??
    (target === undefined ? undefined : checkInBox(state, enemyOf(side), target, fight.box, rule));
  const next = turnIn(state, fight)?.fighters ?? [];
  if (refused ?? idsOf(next).includes(aircraft)) return refused;
  const names = next.map(({ name }) => name);
  return fight.fired.includes(aircraft)
    ? refusal('has-fired', rule, `${aircraftName(state, aircraft)} has fired already`, { units: [aircraft] })
    : refusal('out-of-order', rule, `${inWords(names, 'or')} has a higher rating, and fires first`, {
        units: idsOf(next),
      });
}

function fire(play: Play, command: CommandOf<'shoot'>, fight: Fight): void {
  const turn = turnIn(play.state, fight);
  if (!turn) return;
  const { box, fired } = fight;
  play.later(
    shotOf(command, box, turn.targets, RULES[box]),
    airCombat({ box, fired: [...fired, command.aircraft], last: { side: turn.side, rating: turn.rating } }),
  );
}

const shotChoice: MakeTask<Fight> = ask('air-combat', fightFields, {
  side: (state, fight) => turnIn(state, fight)?.side ?? favouredSide(state),
  rule: (_, { box }) => RULES[box],
  isOpen: (state, fight) => turnIn(state, fight) !== undefined,
  about: (state, fight) => ({ units: idsOf(turnIn(state, fight)?.fighters ?? []) }),
  options(state, fight) {
    const turn = turnIn(state, fight);
    return turn ? pairings('shoot', turn.side, idsOf(turn.fighters), idsOf(turn.targets)) : [];
  },
  on: { shoot: { check: checkShot, answer: fire } },
});

/** Each aircraft fires once, unless it is hit first. Those that are left in the bounce box stay there (10.4.1.4). */
export const airCombat: MakeTask<Fight> = step('air-combat-round', fightFields, (play, fight) => {
  const turn = turnIn(play.state, fight);
  const [fighter, another] = turn?.fighters ?? [];
  if (!turn || !fighter) {
    if (fight.box === 'air-superiority') play.later(concludeSuperiority({ fired: fight.fired }));
  } else if (another ?? turn.targets.length > 1) play.later(shotChoice(fight));
  else fire(play, { type: 'shoot', side: turn.side, aircraft: fighter.id }, fight);
});
