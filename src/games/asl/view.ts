// The secrets are what a "?" covers, hidden units, stacks that may not be inspected, and picks not yet acted on.
import seedrandom from 'seedrandom';
import { Agenda } from '../../core/agenda.js';
import { listOf, nullable, shape, text, type TypeOf } from '../../core/codec.js';
import type { Viewer } from '../../core/contract.js';
import { decisionCodec } from '../../core/decisions.js';
import type { Named } from '../../core/named.js';
import type { Position } from '../../core/rulebook.js';
import { RuleId } from './citations.js';
import { PlayerCommand } from './commands.js';
import { coveredMarkers, DUMMY } from './counters.js';
import { imagineHorses, seenHorses, UNKNOWN_HORSE } from './rules/cavalry/secrets.js';
import { changed } from './rules/changes.js';
import { mayInspect } from './rules/concealment/covering.js';
import { seenCharges } from './rules/demolition/charges.js';
import { screenGuards } from './rules/prisoners/secrets.js';
import { screenRally } from './rules/rally/secrets.js';
import { countersOf } from './rules/set-up/order-of-battle.js';
import { screenSetUp } from './rules/set-up/secrets.js';
import { refOf, unconcealedAt } from './rules/units.js';
import { screenControl } from './rules/victory/control.js';
import type { Scenario } from './scenario.js';
import { QUESTIONS } from './sections.js';
import { positionFields, type State, type Unit, unitFields, unitOptions } from './state.js';
import { bySide, eachSide, enemyOf, type Side, SIDES } from './terms.js';
import type { Asl } from './types.js';

/** A counter whose `type` is null is under a "?", or inside a stack that the viewer may not inspect. */
export const SeenUnit = shape({ ...unitFields, type: nullable(text) }, unitOptions);
export type SeenUnit = TypeOf<typeof SeenUnit>;

/** What one viewer may know of a state, with the pending decisions, and without the scenario or the dice. */
export const View = shape({
  ...positionFields,
  units: bySide(listOf(SeenUnit)),
  pending: listOf(decisionCodec(SIDES, QUESTIONS, RuleId, PlayerCommand)),
  agenda: Agenda,
});
export type View = Named<TypeOf<typeof View>>;

const UNCOVERED = Object.fromEntries(Object.keys(coveredMarkers).map((marker) => [marker, undefined]));

/** Concealed counters come last and by handle, since their place in the list would tell which is which. */
function seenByOthers(state: State, side: Side, isInPublic: boolean): SeenUnit[] {
  const onMap = state.units[side]
    .filter(({ hidden }) => !hidden)
    .map((unit) => (unit.directed ? changed(unit, { directed: undefined }) : unit));
  const open = onMap
    .filter(({ concealed }) => !concealed)
    .map((unit): SeenUnit => {
      if (mayInspect(state, enemyOf(side), unit, isInPublic)) return unit;
      const isOnTop = !unit.offboard && unconcealedAt(state, side, unit.location)[0]?.id === unit.id;
      return { ...unit, type: isOnTop ? unit.type : null, weapons: [] };
    });
  const covered = onMap
    .filter(({ concealed }) => concealed)
    .map((unit) =>
      changed<SeenUnit>(unit, {
        ...UNCOVERED,
        id: refOf(unit),
        type: null,
        weapons: [],
        action: undefined,
        mounted: unit.mounted === undefined ? undefined : UNKNOWN_HORSE,
      }),
    );
  return [...open, ...covered.sort((one, other) => (one.id < other.id ? -1 : 1))];
}

export function view(whole: State, viewer: Viewer<Side>): Omit<View, 'pending' | 'agenda'> {
  const knows = (side: Side): boolean => viewer === side || viewer === 'referee';
  const screened =
    viewer === 'referee' ? whole : screenControl(screenSetUp(screenRally(screenGuards(whole, knows), knows), knows));
  const { scenario, agenda, dice, ...position } = screened;
  const units = eachSide((side) =>
    knows(side) ? screened.units[side] : seenByOthers(screened, side, !knows(enemyOf(side))),
  );
  return {
    ...position,
    units,
    horses: seenHorses(whole, units, knows),
    setCharges: seenCharges(whole, knows),
    selected: eachSide((side) => (knows(side) ? whole.selected[side] : [])),
    foxholes: position.foxholes.filter(({ hiddenBy }) => !hiddenBy || knows(hiddenBy)),
  };
}

/** A counter that cannot be seen becomes one drawn from its side's order of battle. No hidden unit is invented. */
export function imagine(scenario: Scenario, seen: View, seed: string): Position<Asl> {
  const random = seedrandom.alea(`secrets ${seed}`);
  const { pending, agenda, ...position } = seen;
  const units = eachSide((side) => {
    const listed = countersOf(scenario, side);
    const real = listed.filter(({ type }) => type !== DUMMY);
    const invent = ({ id, concealed }: SeenUnit): string => {
      const pool = concealed ? listed : real;
      const likely = real.find((each) => each.id === id) ?? pool[Math.floor(random() * pool.length)];
      return likely?.type ?? scenario.components.units.types[0]?.id ?? DUMMY;
    };
    return seen.units[side].map((unit): Unit => ({
      ...unit,
      type: unit.type ?? invent(unit),
    }));
  });
  return imagineHorses({ ...position, units, scenario });
}
