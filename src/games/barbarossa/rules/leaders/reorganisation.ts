// 11.5: the decision in which leaders restore and rebuild rifle corps.
import { barred, refusal } from '../../../../core/citation.js';
import { integer } from '../../../../core/codec.js';
import { counted, idsOf, tally, without } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { NOWHERE } from '../../../../hex/grid.js';
import { strengthOf } from '../../../../systems/close-combat/losses.js';
import { offMap } from '../../../../systems/pieces.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { Id, Label } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { bringOn } from '../arrival.js';
import { altered, checkOwn, ownUnit, replaceUnit, unitOf } from '../units.js';
import {
  barsRebuilding,
  barsRestoring,
  canRebuild,
  canRestore,
  facesOf,
  lostRifles,
  pointsLeft,
  reducedIn,
  sites,
  stepsRebuilt,
  withPoints,
} from './replacements.js';

const side = 'soviet';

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
        ? [{ type: 'select', side, unit: command.leader }, command]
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
