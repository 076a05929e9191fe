// What a click on a hex means. The core tries each attempt, and keeps the first refusal for when none works.
import { openQuestion } from '../../../core/agenda.js';
import type { Attempt } from '../../../core/display/display.js';
import { idsOf, unique } from '../../../core/lists.js';
import { waysTo } from '../../../hex/ways.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { points } from '../describe.js';
import { reach, whyNot } from '../queries.js';
import { lostRifles } from '../rules/leaders/replacements.js';
import { barsEnding } from '../rules/movement/checks.js';
import { type Mover, moverOf, newMover } from '../rules/movement/mover.js';
import { checkOverrun } from '../rules/overrun.js';
import { findUnit, isArmoured, isLeader, namesOf, stackAt } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Mode, MODES, type Side } from '../terms.js';
import { boardOf, theatreOf } from '../theatre.js';
import type { Barbarossa, Refusal } from '../types.js';
import { label } from './labels.js';
import { ownUnits, partiesOf, type Picked, withStack } from './moves.js';
import { placeOf } from './names.js';

type Tried = Attempt<Barbarossa> | Refusal;

const plainly = (state: State, command: PlayerCommand): Attempt<Barbarossa> => ({
  label: label(state, command),
  commands: [command],
});

function by([{ side, id }, ...others]: Picked): Pick<CommandOf<'move'>, 'side' | 'unit' | 'with'> {
  return { side, unit: id, ...(others.length > 0 && { with: idsOf(others) }) };
}

function moveTo(state: State, party: Picked, hex: string, mode: Mode): Tried[] {
  const [stacked, { id }] = [withStack(state, party), party[0]];
  const way = reach(stacked, id, mode).find((each) => each.hex === hex);
  if (!way) return [whyNot(stacked, id, hex, mode) ?? []].flat();
  const command: PlayerCommand = { type: 'move', ...by(party), path: way.path, ...(mode !== 'normal' && { mode }) };
  const cost = mode === 'rail' || mode === 'sea' ? '' : `, for ${points(way.cost)}`;
  return [{ label: label(state, command) + cost, commands: [command] }];
}

/** A move that has begun keeps its mode (8.0). */
function moves(state: State, units: readonly Unit[], hex: string): Tried[] {
  const begun = units.some(({ id }) => state.move?.units.includes(id)) ? state.move?.mode : null;
  return (begun && units.length === 1 ? [begun] : MODES).flatMap((mode) => {
    const each = partiesOf(units).flatMap((party) => moveTo(state, party, hex, mode));
    const refused = each.find((tried) => 'code' in tried);
    const made = each.filter((tried) => 'commands' in tried);
    if (refused || made.length === 0) return refused ?? [];
    return { label: made.map((tried) => tried.label).join('; '), commands: made.flatMap(({ commands }) => commands) };
  });
}

/** A supply centre may step into a hex where it cannot stop (13.3). */
function passing(state: State, unit: Unit, hex: string): Tried[] {
  if (!barsEnding(state, unit, boardOf(state).hex(hex))) return [];
  const mode = state.move?.units.includes(unit.id) ? state.move.mode : null;
  const step = plainly(state, { type: 'move', ...by([unit]), path: [hex], ...(mode === 'strategic' && { mode }) });
  return [{ ...step, label: `${step.label}, to go on from there` }];
}

/** From where the stack stands, and from each other neighbour of the target that it can get to, the cheapest first. */
function overruns(state: State, party: Picked, hex: string): Tried[] {
  const board = boardOf(state);
  const isBeside = (from: string): boolean => board.distance(board.hex(from), board.hex(hex)) === 1;
  const overrun: PlayerCommand = { type: 'overrun', ...by(party), hex };
  const stacked = withStack(state, party);
  const { move } =
    (stacked.move?.units.includes(party[0].id) ? moverOf(stacked) : undefined) ?? newMover(state, party[0]);
  const approaches = reach(stacked, party[0].id, 'normal')
    .filter((way) => isBeside(way.hex))
    .map(({ hex: from, path, cost }): Tried => {
      const [first, ...rest] = party;
      const there: Mover = {
        move: { ...move, mode: 'normal', spent: move.spent + cost },
        units: [{ ...first, hex: from }, ...rest.map((unit) => ({ ...unit, hex: from }))],
      };
      const words = `${label(state, overrun)}, from ${placeOf(state, from)}`;
      return (
        checkOverrun(state, there, hex) ?? { label: words, commands: [{ type: 'move', ...by(party), path }, overrun] }
      );
    });
  return isBeside(party[0].hex) || approaches.length === 0 ? [plainly(state, overrun), ...approaches] : approaches;
}

function attack(state: State, side: Side, ids: readonly string[], hex: string): Tried {
  const declared = state.attacks.find(({ hexes }) => hexes.includes(hex))?.units ?? [];
  const joining = ids.filter((id) => !declared.includes(id));
  return plainly(state, { type: 'attack', side, units: joining.length > 0 ? joining : ids, hexes: [hex] });
}

/** Each way for the first unit, which those in its hex follow. An advance may turn in the hex that it has won (10.7.1). */
function afterCombat(state: State, type: 'retreat' | 'advance', [first, ...rest]: Picked, hex: string): Tried[] {
  const board = boardOf(state);
  const { hexes = [], attackers = [], advanced = [] } = state.combat ?? {};
  const won =
    type === 'advance' && !advanced.includes(first.id) ? unique([...hexes, ...attackers.map((each) => each.hex)]) : [];
  const turning = won
    .filter((via) => [first.hex, hex].every((end) => board.distance(board.hex(via), board.hex(end)) === 1))
    .map((via) => [via, hex]);
  const paths = new Map([...turning, ...waysTo(board, first.hex, hex)].map((path) => [path.join(), path]));
  const stack = [first, ...rest.filter((unit) => unit.hex === first.hex)];
  return [...paths.values()].map((path) => {
    const commands = stack.map(({ side, id }): PlayerCommand => ({ type, side, unit: id, path }));
    const words = label(state, { type, side: first.side, unit: first.id, path });
    return { label: words.replace(first.name, () => namesOf(stack)), commands };
  });
}

function replacements(state: State, { id: leader }: Unit, hex: string): Tried[] {
  const side = 'soviet';
  const faces = unique(lostRifles(state).map(({ strengths }) => strengths[0]));
  const choices = faces.length > 1 ? faces.map((strength) => ({ strength })) : [{}];
  const commands: PlayerCommand[] = [
    ...stackAt(state, side, hex)
      .filter((unit) => !isLeader(unit))
      .map(({ id }) => ({ type: 'restore', side, leader, unit: id }) as const),
    ...([1, 2] as const).flatMap((spent) =>
      choices.map((choice) => ({ type: 'rebuild', side, leader, hex, points: spent, ...choice }) as const),
    ),
  ];
  return commands.map((command) => plainly(state, command));
}

/** The units that the decision has in hand. */
function selectedIn(state: State, side: Side): readonly string[] {
  const { selected, move, combat } = state;
  const own = (ids: readonly string[] = []): string[] => ids.filter((id) => findUnit(state, id)?.side === side);
  if (selected !== null) return [selected];
  if (openQuestion(state) === 'advance')
    return own(
      combat?.advanced.length
        ? combat.advanced.slice(-1)
        : idsOf([...(combat?.attackers ?? []), ...(combat?.defenders ?? [])]),
    ).slice(0, 1);
  if (openQuestion(state) !== 'retreat') return own(move?.units);
  return own(combat?.retreating.length ? combat.retreating : idsOf(combat?.defenders ?? [])).slice(0, 1);
}

export function attempts(state: State, side: Side, picked: readonly string[], hex: string): Tried[] {
  const question = openQuestion(state);
  if (question === 'interdiction' && side === 'axis') return [plainly(state, { type: 'interdict', side, hex })];
  if (question === 'leader-placement' && side === 'soviet')
    return [plainly(state, { type: 'place-leader', side, hex })];
  const ids = picked.length > 0 ? unique(picked) : selectedIn(state, side);
  const isOffMap = (id: string): boolean =>
    !findUnit(state, id) && (theatreOf(state).counters.has(id) || state.undeployed.includes(id));
  if (ids.length > 0 && ids.every(isOffMap)) {
    const commands = ids.map((unit): PlayerCommand => ({ type: 'place', side, unit, hex }));
    return [{ label: commands.map((command) => label(state, command)).join('; '), commands }];
  }
  const units = ownUnits(state, side, ids);
  if ('code' in units) return [units];
  const [first, ...rest] = units;
  if (!first) return [];
  if (question === 'retreat' || question === 'advance') return afterCombat(state, question, [first, ...rest], hex);
  if (question === 'reorganisation') return replacements(state, units.find(isLeader) ?? first, hex);
  if (question === 'attacks') return [attack(state, side, ids, hex)];
  if (question !== 'movement' && question !== 'move') return [whyNot(state, first.id, first.hex) ?? []].flat();
  const isOverrun = units.every(isArmoured) && stackAt(state, enemyOf(side), hex).length > 0;
  return [
    ...(isOverrun ? overruns(state, [first, ...rest], hex) : []),
    ...moves(state, units, hex),
    ...passing(state, first, hex),
  ];
}
