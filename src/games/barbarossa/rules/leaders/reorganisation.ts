// 11.5: leaders restore and rebuild rifle corps.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { integer } from '../../../../core/codec.js';
import { counted, idsOf, tally, unique, without } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { subset } from '../../../../core/carried.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { isFull, strengthOf } from '../../../../systems/close-combat/losses.js';
import { offMap } from '../../../../systems/pieces.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Counter } from '../../scenario.js';
import type { State, Unit } from '../../state.js';
import { Id, Label } from '../../terms.js';
import { boardOf, type Theatre, theatreOf } from '../../theatre.js';
import { ask, type Bar, type Play, type Refusal, step } from '../../types.js';
import { bringOn } from '../arrival.js';
import { barsPlacing } from '../placement.js';
import { altered, checkOwn, hexOf, leadersOf, ownUnit, replaceUnit, unitOf } from '../units.js';
import { isOpenTo } from '../zoc.js';
import { commands } from './command.js';

const side = 'soviet';
const ENEMY_ZONE: Bar = bar(
  'enemy-zone',
  '11.5.3',
  'cannot appear in an enemy hex, or in an enemy zone with no friend in it',
);
const OUT_OF_RANGE: Bar = bar('out-of-range', '11.5.3', "must appear within its leader's command range");

/** 11.3.3. */
export const pointsLeft = (state: State, { id, leader }: Unit): number =>
  (leader?.rating ?? 0) - state.replacementsSpent.filter((each) => each === id).length;

/** The eliminated rifle corps, or those of them with this strength on the face that players can see (11.5.5). */
export const lostRifles = (state: State, strength?: number): readonly Counter[] =>
  strength === undefined
    ? riflesAmong(state.eliminated, theatreOf(state))
    : lostRifles(state).filter(({ strengths }) => strengths[0] === strength);

const riflesAmong = latest((ids: readonly string[], { counters }: Theatre) =>
  ids.map((id) => counters.get(id)).filter((counter): counter is Counter => counter?.kind === 'rifles'),
);

const reducedIn = subset((unit: Unit) => unit.kind === 'rifles' && !isFull(unit));

const facesOf = (state: State): number[] => unique(lostRifles(state).map(({ strengths }) => strengths[0] ?? 0));

/** One point buys the reduced side, which a starred corps does not have (11.5.2, Q&A). */
export const stepsRebuilt = ({ strengths }: Counter, points: number): number =>
  strengths.length - (points === 1 ? 1 : 0);

function checkPoints(state: State, leader: Unit, points: number): Refusal | undefined {
  const about = { units: [leader.id] };
  if (!leader.leader) return refusal('not-a-tried-leader', '11.5.1', `${leader.name} is not a face-up leader`, about);
  const left = pointsLeft(state, leader);
  if (left >= points) return undefined;
  return refusal(
    'out-of-points',
    '11.3.3',
    `${leader.name} has ${counted(left, 'replacement point')} left, and needs ${points}`,
    about,
  );
}

function barsRestoring(state: State, leader: Unit, unit: Unit): Bar | undefined {
  if (unit.kind !== 'rifles') return bar('not-rifles', '11.5.5', 'is not a rifle corps, so it cannot be restored');
  if (isFull(unit)) return bar('full-strength', '11.5.1', 'is at full strength');
  return commands(state, leader, boardOf(state).hex(unit.hex))
    ? undefined
    : bar('out-of-range', '11.5.1', `is not within the command range of ${leader.name}`);
}

function barsRebuilding(state: State, leader: Unit, corps: Counter, hex: Hex): Bar | undefined {
  if (!isOpenTo(state, side, hex)) return ENEMY_ZONE;
  if (!commands(state, leader, hex)) return OUT_OF_RANGE;
  return barsPlacing(state, unitOf(corps, ''), hex, '11.5.3', '11.5.4');
}

/** Where a leader may rebuild a corps; only the first such hex, if `most` is 1. */
function sites(state: State, leader: Unit, most = Infinity): Hex[] {
  const corps = lostRifles(state)[0];
  const found: Hex[] = [];
  if (!corps || !leader.leader || pointsLeft(state, leader) < 1) return found;
  for (const hex of boardOf(state).within(hexOf(state, leader), leader.leader.rating)) {
    if (!barsRebuilding(state, leader, corps, hex) && found.push(hex) === most) break;
  }
  return found;
}

const canRebuild = (state: State, leader: Unit): boolean => sites(state, leader, 1).length > 0;

function rebuildOptions(state: State, leader: Unit): PlayerCommand[] {
  const faces = facesOf(state);
  const amounts = ([1, 2] as const).filter((points) => points <= pointsLeft(state, leader));
  const commands: PlayerCommand[] = [];
  for (const hex of sites(state, leader).map(boardOf(state).label)) {
    for (const points of amounts) {
      if (faces.length <= 1) commands.push({ type: 'rebuild', side, leader: leader.id, hex, points });
      else
        for (const strength of faces)
          commands.push({ type: 'rebuild', side, leader: leader.id, hex, points, strength });
    }
  }
  return commands;
}

const withPoints = (state: State): Unit[] => leadersOf(state).filter((leader) => pointsLeft(state, leader) > 0);

const canRestore = (state: State, leader: Unit): boolean =>
  reducedIn(state.units.soviet).some((unit) => !barsRestoring(state, leader, unit));

function options(state: State): PlayerCommand[] {
  const selected = state.selected === null ? undefined : ownUnit(state, side, state.selected);
  if (selected) return rebuildOptions(state, selected);
  const reduced = reducedIn(state.units.soviet);
  return withPoints(state).flatMap((leader): PlayerCommand[] => [
    ...reduced
      .filter((unit) => !barsRestoring(state, leader, unit))
      .map(({ id }) => ({ type: 'restore', side, leader: leader.id, unit: id }) as const),
    ...(canRebuild(state, leader) ? [{ type: 'select', side, unit: leader.id } as const] : []),
  ]);
}

const checkLeader = (
  state: State,
  id: string,
  points: number,
  check: (leader: Unit) => Refusal | undefined,
): Refusal | undefined =>
  checkOwn(state, { side, unit: id }, '11.5.1', (leader) => checkPoints(state, leader, points) ?? check(leader));

const checkNoneSelected = ({ selected }: State): Refusal | undefined =>
  selected === null
    ? undefined
    : refusal('unfinished', '11.5.2', 'The selected leader must first rebuild a corps', { units: [selected] });

const checkRestore = (state: State, command: CommandOf<'restore'>): Refusal | undefined =>
  checkNoneSelected(state) ??
  checkLeader(state, command.leader, 1, (leader) =>
    checkOwn(state, command, '11.5.1', (unit) => {
      const barring = barsRestoring(state, leader, unit);
      return barring && barred(barring, unit.name, { units: [unit.id, leader.id] });
    }),
  );

const checkRebuild = (
  state: State,
  { leader: id, hex: label, points, strength }: CommandOf<'rebuild'>,
): Refusal | undefined =>
  (state.selected === id ? undefined : checkNoneSelected(state)) ??
  checkLeader(state, id, points, (leader) => {
    const [corps] = lostRifles(state, strength);
    if (!corps)
      return refusal(
        'none-to-rebuild',
        '11.5.5',
        'No such rifle corps has been eliminated, and nothing else can be rebuilt',
      );
    if (strength === undefined && facesOf(state).length > 1) {
      return refusal(
        'which-strength',
        '11.5.2',
        `Say which strength of corps to rebuild: ${facesOf(state).join(' or ')}`,
      );
    }
    const hex = boardOf(state).hex(label);
    if (hex === NOWHERE) return offMap('11.5.3', label);
    const barring = barsRebuilding(state, leader, corps, hex);
    return barring && barred(barring, 'A rebuilt corps', { units: [id], hexes: [label] });
  });

const spend = (play: Play, leader: string, points: number): void =>
  play.set({
    selected: null,
    replacementsSpent: [...play.state.replacementsSpent, ...new Array<string>(points).fill(leader)],
  });

/** The corps is drawn without a look at its back (Q&A). */
const drawCorps = step(
  'draw-corps',
  { leader: Id, hex: Label, points: integer(1, 2), strength: integer(0, 99) },
  (play, { leader, hex, points, strength }) => {
    const lost = lostRifles(play.state, strength);
    const id = play.draw('11.5.2', tally(idsOf(lost)), 'the corps to rebuild');
    const corps = lost.find((each) => each.id === id);
    if (!corps) return;
    const unit = altered(unitOf(corps, hex), stepsRebuilt(corps, points), hex);
    play.emit({ type: 'rebuilt', rule: '11.5.2', unit: unit.id, name: unit.name, leader, hex, steps: unit.steps });
    if (unit.steps === 0) return;
    play.set({ eliminated: without(play.state.eliminated, id) });
    bringOn(play, unit);
  },
);

export const reorganisation: MakeTask = ask(
  'reorganisation',
  {},
  {
    side,
    rule: '11.5.1',
    isOpen: (state) =>
      state.selected === null
        ? withPoints(state).some((leader) => canRebuild(state, leader) || canRestore(state, leader))
        : withPoints(state).some((leader) => leader.id === state.selected && canRebuild(state, leader)),
    about: ({ selected }) => ({ units: selected === null ? [] : [selected] }),
    decline: 'decline',
    options,
    // A rebuild that will be refused is left whole, so that the refusal is its own and not its leader's.
    picks: (state, command) =>
      command.type === 'rebuild' && state.selected === null && !checkRebuild(state, command)
        ? [{ type: 'select', side, unit: command.leader }, { ...command }]
        : undefined,
    on: {
      decline: { ...goOn, check: checkNoneSelected },
      select: {
        check: (state, { unit }) =>
          checkNoneSelected(state) ??
          checkLeader(state, unit, 1, (leader) =>
            canRebuild(state, leader)
              ? undefined
              : refusal('none-to-rebuild', '11.5.2', `${leader.name} has no corps to rebuild, or no room for one`, {
                  units: [unit],
                }),
          ),
        answer(play, { unit: id }) {
          const leader = ownUnit(play.state, side, id);
          if (leader) play.emit({ type: 'selected', rule: '11.5.2', unit: leader.id, name: leader.name });
          play.set({ selected: id });
          play.later(reorganisation());
        },
      },
      restore: {
        check: checkRestore,
        answer(play, { leader, unit: id }) {
          const unit = ownUnit(play.state, side, id);
          if (!unit) return;
          const restored = altered(unit, unit.steps + 1, unit.hex);
          replaceUnit(play, restored);
          spend(play, leader, 1);
          play.emit({
            type: 'restored',
            rule: '11.5.1',
            unit: unit.id,
            name: unit.name,
            leader,
            strength: strengthOf(restored),
          });
          play.later(reorganisation());
        },
      },
      rebuild: {
        check: checkRebuild,
        answer(play, { leader, hex, points, strength = facesOf(play.state)[0] ?? 0 }) {
          spend(play, leader, points);
          play.later(drawCorps({ leader, hex, points, strength }), reorganisation());
        },
      },
    },
  },
);
