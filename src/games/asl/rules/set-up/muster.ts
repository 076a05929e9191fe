// The decision in which a side sets up: a counter at a time, and then `pass`.
import { barred, refusal } from '../../../../core/citation.js';
import { counted, idsOf, inWords, sum } from '../../../../core/lists.js';
import { memoWith } from '../../../../core/memo.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { ask, type Play, type Refusal } from '../../types.js';
import { changed } from '../changes.js';
import { noSuchLocation, noSuchUnit, specialBan } from '../modifiers.js';
import { mayDeploy, typeOf } from '../personnel.js';
import { boardOf, placeAt } from '../units.js';
import { armingOptions, barsDropping, barsEquipping, barsLaying, equip, hasBearer, lay } from './arming.js';
import { barsPlacing, placeCounter, type Posture, posturesFor, UPRIGHT } from './placing.js';
import { type Counter, groundFor, reserveOf, secondHalfOf } from './reserve.js';
import type { Force, Muster, Recruit } from './terms.js';

const DEPLOYING_ONE_IN = 10;

const postureOf = ({ concealed, hidden, entrenched, dismounted }: Posture): Posture =>
  changed<Posture>({}, { concealed, hidden, entrenched, dismounted });

const counterNamed = (state: State, name: string): Counter | undefined =>
  reserveOf(state).counters.find(({ id }) => id === name);

function amend(play: Play, changes: Partial<Muster>): void {
  play.set({ muster: changed(reserveOf(play.state).muster, changes) });
}

function barsInterrupting(state: State): Refusal | undefined {
  const { picked } = reserveOf(state);
  return picked && refusal('unfinished', 'A2.9', `${picked.id} has been selected, and must be set up first`);
}

function isSelectable(state: State, counter: Counter): boolean {
  if (counter.kind === 'unit') return true;
  if (counter.kind === 'weapon') return hasBearer(state, counter);
  return groundFor(state, counter).some((place) => !barsPlacing(state, counter, place));
}

function barsSelecting(state: State, name: string): Refusal | undefined {
  const counter = counterNamed(state, name);
  if (!counter) return noSuchUnit('A2.9', name);
  if (isSelectable(state, counter)) return undefined;
  if (counter.kind === 'weapon') {
    return refusal('no-bearer', 'A2.9', `${name} must wait until a unit of its force has been placed`);
  }
  return refusal('nowhere', counter.kind === 'dummy' ? 'A12.11' : 'A2.9', `There is nowhere left for ${name} to go`);
}

function barsPlace(state: State, command: CommandOf<'place'>): Refusal | undefined {
  const { picked } = reserveOf(state);
  const place = boardOf(state).place(command.location);
  if (!picked) return refusal('nothing-selected', 'A2.9', 'Select the counter that is to be placed');
  if (!place) return noSuchLocation(command.location);
  if (picked.kind === 'weapon') return barsLaying(state, picked, place, command);
  if (command.dismantled) return refusal('cannot-dismantle', 'A9.8', `${picked.id} is not a weapon`);
  const bar = barsPlacing(state, picked, place, command);
  return bar && barred(bar, picked.id, { units: [picked.id], hexes: [place.label] });
}

const canDeploy = (state: Pick<State, 'scenario'>, recruit: Recruit): boolean =>
  typeOf(state, recruit).halfSquad !== undefined && mayDeploy(state, recruit);

const deployersIn = memoWith(
  (force: Force, scenario: Scenario): number => force.units.filter((unit) => canDeploy({ scenario }, unit)).length,
);

const mostDeploying = (state: State): number =>
  Math.ceil(sum(reserveOf(state).wave.map((force) => deployersIn(force, state.scenario))) / DEPLOYING_ONE_IN);

/** A2.9 */
function barsDeploying(state: State, name: string): Refusal | undefined {
  const { muster } = reserveOf(state);
  const counter = counterNamed(state, name);
  const about = { units: [name] };
  if (counter?.kind !== 'unit') return noSuchUnit('A2.9', name);
  if (!canDeploy(state, counter.recruit)) {
    return refusal('cannot-deploy', 'A2.9', `${name} is not a squad of a nation that Deploys`, about);
  }
  const location = groundFor(state, counter)[0]?.label ?? '';
  const ban = specialBan(state, 'deploy', Object.assign({ side: muster.side, location, weapons: [] }, counter.recruit));
  if (ban) return barred(ban, name, about);
  const most = mostDeploying(state);
  if (muster.deployed.length < most) return undefined;
  return refusal('too-many-deployed', 'A2.9', `Only ${counted(most, 'squad')} may Deploy before setting up`, about);
}

/** Dummies and foxholes may be left unused. */
const isNeeded = ({ kind }: Counter): boolean => kind === 'unit' || kind === 'weapon';

function barsFinishing(state: State): Refusal | undefined {
  const left = idsOf(reserveOf(state).counters.filter(isNeeded));
  const rule = state.phase === 'set-up' ? 'A2.9' : 'A2.51';
  return left.length > 0 ? refusal('not-set-up', rule, `${inWords(left)} must still be set up`) : undefined;
}

function selections(state: State): PlayerCommand[] {
  const { muster, counters } = reserveOf(state);
  const { side } = muster;
  const commands: PlayerCommand[] = [];
  for (const counter of counters) {
    if (isSelectable(state, counter)) commands.push({ type: 'select', side, counter: counter.id });
  }
  for (const counter of muster.deployed.length < mostDeploying(state) ? counters : []) {
    if (counter.kind !== 'unit' || !canDeploy(state, counter.recruit) || barsDeploying(state, counter.id)) continue;
    commands.push({ type: 'predeploy', side, unit: counter.id });
  }
  if (!counters.some(isNeeded)) commands.push({ type: 'pass', side });
  return commands;
}

function options(state: State): PlayerCommand[] {
  const { muster, picked } = reserveOf(state);
  if (!picked) return selections(state);
  if (picked.kind === 'weapon') return armingOptions(state, picked);
  const { side } = muster;
  const posturesAt = posturesFor(state, picked);
  const placings: PlayerCommand[] = [];
  for (const place of groundFor(state, picked)) {
    for (const posture of posturesAt(place)) {
      const placing = { type: 'place', side, location: place.label } as const;
      placings.push(posture === UPRIGHT ? placing : Object.assign(placing, posture));
    }
  }
  return placings;
}

function picks(state: State, command: PlayerCommand): PlayerCommand[] | undefined {
  if (command.type !== 'equip' && command.type !== 'place') return undefined;
  const { side } = command;
  const picked = state.muster?.picked ?? undefined;
  const selecting = (counter: string | undefined): PlayerCommand[] =>
    counter === undefined || counter === picked ? [] : [{ type: 'select', side, counter }];
  if (command.type === 'equip' && command.weapon !== undefined) {
    const { weapon, ...pick } = command;
    return [...selecting(weapon), pick];
  }
  if (command.type !== 'place' || (command.unit ?? command.weapons) === undefined) return undefined;
  const { unit = picked, weapons = [], ...pick } = command;
  if (unit === undefined) return [pick];
  const isLaid = counterNamed(state, unit)?.kind === 'weapon' && !state.muster?.unpossessed;
  return [
    ...selecting(unit),
    ...(isLaid && command.unit !== undefined ? [{ type: 'drop', side, weapon: unit } as const] : []),
    pick,
    ...weapons.flatMap((counter): PlayerCommand[] => [
      { type: 'select', side, counter },
      { type: 'equip', side, unit },
    ]),
  ];
}

/** `pass` is not given as its decline, since a decision is public and that would tell how far the side has got. */
export const muster = ask(
  'set-up',
  {},
  {
    side: (state) => state.muster?.side ?? state.attacker,
    rule: ({ phase }) => (phase === 'set-up' ? 'A2.9' : 'A2.51'),
    isOpen: (state) => state.muster !== null,
    options,
    picks,
    on: {
      select: {
        check: (state, { counter }) => barsInterrupting(state) ?? barsSelecting(state, counter),
        answer(play, { counter }): void {
          amend(play, { picked: counter });
          play.later(muster());
        },
      },
      place: {
        check: barsPlace,
        answer(play, command): void {
          const { picked } = reserveOf(play.state);
          const place = placeAt(play.state, command.location);
          if (picked?.kind === 'weapon') lay(play, picked, place, command);
          else if (picked) placeCounter(play, picked, place, postureOf(command));
          play.later(muster());
        },
      },
      equip: {
        check: barsEquipping,
        answer(play, command): void {
          const { picked } = reserveOf(play.state);
          if (picked?.kind === 'weapon') equip(play, picked, command);
          play.later(muster());
        },
      },
      drop: {
        check: barsDropping,
        answer(play): void {
          amend(play, { unpossessed: true });
          play.later(muster());
        },
      },
      predeploy: {
        check: (state, { unit }) => barsInterrupting(state) ?? barsDeploying(state, unit),
        answer(play, { side, unit }): void {
          amend(play, { deployed: [...reserveOf(play.state).muster.deployed, unit] });
          play.emit({ type: 'predeployed', rule: 'A2.9', seenBy: [side], unit, other: secondHalfOf(unit) });
          play.later(muster());
        },
      },
      pass: { check: (state) => barsInterrupting(state) ?? barsFinishing(state), answer: () => undefined },
    },
  },
);
