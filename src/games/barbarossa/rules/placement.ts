// Putting counters on the map, a unit and then a hex at a time: the part that set-up, reinforcements and militia share.
import { bar, barred, refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { idsOf, without } from '../../../core/lists.js';
import { goOn, type MakeTask } from '../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { offMap } from '../../../systems/pieces.js';
import type { RuleId } from '../citations.js';
import type { PlayerCommand } from '../commands.js';
import type { State, Unit } from '../state.js';
import { phasing } from '../terms.js';
import { boardOf, theatreOf } from '../theatre.js';
import { ask, type Bar, type Barbarossa, type Play, type Refusal } from '../types.js';
import { bringOn } from './arrival.js';
import { barsEntry } from './entry.js';
import { barsStacking } from './stacking.js';
import { mayStand } from './terrain.js';
import { movedTo } from './units.js';

export type BarsHex = (hex: Hex) => Bar | undefined;

/** What bars any placing. A rule that restates the terrain or stacking limits is cited for them. */
export function barsPlacing(
  state: State,
  unit: Unit,
  hex: Hex,
  terrainRule: RuleId = '8.1.3',
  stackingRule?: RuleId,
): Bar | undefined {
  if (!mayStand(state, unit, hex)) return bar('prohibited-terrain', terrainRule, 'cannot stand in that terrain');
  return barsEntry(state, unit, hex) ?? barsStacking(state, unit, hex, stackingRule);
}

/** Why a counter of the scenario is not among those to be placed now. */
export function whyNotPlaced(state: State, id: string): Refusal | undefined {
  const counter = theatreOf(state).counters.get(id);
  if (!counter || state.undeployed.includes(id)) return undefined;
  const { name, nation, kind, arrives } = counter;
  const [isSoviet, isSettingUp] = [nation === 'soviet', state.phase.endsWith('set-up')];
  const notNow = (rule: RuleId, reason: string): Refusal =>
    refusal('not-available', rule, `${name} ${reason}`, { units: [id] });
  if (state.eliminated.includes(id)) return notNow(isSoviet ? '11.5.2' : '1.2.3', 'has been eliminated');
  if (!state.waiting.includes(id)) {
    return isSettingUp && isSoviet && counter.area === undefined
      ? notNow('2.1.2', 'has a fixed place in the set-up')
      : notNow('1.3.2', 'is on the map already');
  }
  if (kind === 'militia') return notNow('17.1', "comes on only when a city's militia is raised");
  const reason = `arrives in its side's reinforcement phase${arrives === undefined ? '' : `, from turn ${arrives} on`}`;
  return notNow(isSoviet ? '5.4.1' : isSettingUp ? '2.2.3' : '5.4.2', reason);
}

export interface Placement {
  readonly rule: (state: State, unit?: Unit) => RuleId;
  /** Whether the side may leave units unplaced. */
  readonly isOptional: boolean;
  readonly units: (state: State) => readonly Unit[];
  /** Every hex that could be right, and perhaps more. */
  readonly hexes: (state: State, unit: Unit) => Iterable<Hex>;
  readonly bars: (state: State, unit: Unit) => BarsHex;
  /** A further test, too slow for listing units. It must pass for at least one hex that `bars` allows. */
  readonly strands?: (state: State, unit: Unit) => BarsHex;
  readonly put?: (play: Play, unit: Unit) => void;
}

export function askToPlace(name: Barbarossa['question'], placement: Placement): MakeTask {
  const { rule, units, hexes, bars, strands, put = bringOn } = placement;
  const find = (state: State, id: string | null): Unit | undefined => units(state).find((unit) => unit.id === id);

  function hasRoom(state: State, unit: Unit): boolean {
    const barsHex = bars(state, unit);
    for (const hex of hexes(state, unit)) if (!barsHex(hex)) return true;
    return false;
  }
  const placeable = (state: State): Unit[] => units(state).filter((unit) => hasRoom(state, unit));

  function checkUnit(state: State, id: string, check: (unit: Unit) => Refusal | undefined): Refusal | undefined {
    const unit = find(state, id);
    if (!unit)
      return (
        whyNotPlaced(state, id) ??
        refusal('not-available', rule(state), `No unit ${quote(id)} can be placed now`, { units: [id] })
      );
    return state.selected === id ? check(unit) : (checkNoneSelected(state) ?? check(unit));
  }
  const checkNoneSelected = (state: State): Refusal | undefined =>
    state.selected === null
      ? undefined
      : refusal('unfinished', rule(state), `${find(state, state.selected)?.name} must be placed first`, {
          units: [state.selected],
        });

  const checkPlace = (state: State, id: string, label: string): Refusal | undefined =>
    checkUnit(state, id, (unit) => {
      const hex = boardOf(state).hex(label);
      if (hex === NOWHERE) return offMap('1.3.2', label);
      const barring = bars(state, unit)(hex) ?? strands?.(state, unit)(hex);
      return barring && barred(barring, unit.name, { units: [id], hexes: [label] });
    });

  const again: MakeTask = ask(
    name,
    {},
    {
      side: ({ phase }) => phasing(phase),
      rule: (state) => rule(state, find(state, state.selected)),
      isOpen: (state) => units(state).some((unit) => hasRoom(state, unit)),
      about: (state) => ({ units: state.selected === null ? idsOf(units(state)) : [state.selected] }),
      decline: 'decline',
      options(state, _, side) {
        const unit = find(state, state.selected);
        if (!unit) return placeable(state).map(({ id }) => ({ type: 'select', side, unit: id }));
        const [barsHex, stranding, board] = [bars(state, unit), strands?.(state, unit), boardOf(state)];
        const places: PlayerCommand[] = [];
        for (const hex of hexes(state, unit)) {
          if (!barsHex(hex) && !stranding?.(hex))
            places.push({ type: 'place', side, unit: unit.id, hex: board.label(hex) });
        }
        return places;
      },
      // A placing that will be refused is left whole, so that the refusal is about its hex.
      picks: (state, command) =>
        command.type === 'place' && state.selected === null && !checkPlace(state, command.unit, command.hex)
          ? [{ type: 'select', side: command.side, unit: command.unit }, command]
          : undefined,
      on: {
        decline: {
          ...goOn,
          check: (state) =>
            placement.isOptional
              ? checkNoneSelected(state)
              : refusal('must-place', rule(state), 'These units must be placed', { units: idsOf(units(state)) }),
        },
        select: {
          check: (state, { unit: id }) =>
            checkNoneSelected(state) ??
            checkUnit(state, id, (unit) =>
              hasRoom(state, unit)
                ? undefined
                : refusal('no-room', rule(state, unit), `${unit.name} has nowhere to be placed`, { units: [id] }),
            ),
          answer(play, { unit: id }) {
            const unit = find(play.state, id);
            if (unit) play.emit({ type: 'selected', rule: rule(play.state, unit), unit: unit.id, name: unit.name });
            play.set({ selected: id });
            play.later(again());
          },
        },
        place: {
          check: (state, { unit, hex }) => checkPlace(state, unit, hex),
          answer(play, { unit: id, hex }) {
            const { undeployed, waiting } = play.state;
            const found = find(play.state, id);
            if (!found) return;
            const unit = movedTo(found, hex);
            play.emit({ type: 'placed', rule: rule(play.state, unit), unit: unit.id, name: unit.name, hex });
            play.set({ selected: null, undeployed: without(undeployed, id), waiting: without(waiting, id) });
            put(play, unit);
            play.later(again());
          },
        },
      },
    },
  );
  return again;
}
