// Putting a "?" on a unit and taking it off (A12.1), and who may look at what (A12.16).
import { idsOf } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { current, nextSerial, note, removeUnit } from '../changes.js';
import { isDummy, isGoodOrder } from '../personnel.js';
import { sees } from '../sight.js';
import { captivesOf, isRebel, ownUnit, placeOf, placesWhere, refOf, stackIn, unitsAt } from '../units.js';

export function giveHandle(play: Play, unit: Unit, rule: RuleId, handle = `?${nextSerial(play)}`): void {
  note(play, unit, { concealed: true, handle });
  play.emit({
    type: 'handle-given',
    rule,
    seenBy: [unit.side],
    unit: unit.id,
    handle,
  });
}

export function conceal(play: Play, unit: Unit, rule: RuleId): void {
  play.emit({
    type: 'concealed',
    rule,
    unit: unit.id,
    location: unit.location,
  });
  giveHandle(play, unit, rule);
}

/** Brings a hidden unit on to the map under a "?" (A12.32). It has no handle until then. */
export function unhide(play: Play, stale: Unit, rule: RuleId): Unit {
  const unit = current(play, stale);
  if (!unit.hidden) return unit;
  note(play, unit, { hidden: undefined });
  giveHandle(play, unit, rule);
  const placed = current(play, unit);
  play.emit({
    type: 'unhidden',
    rule,
    unit: refOf(placed),
    location: unit.location,
  });
  return placed;
}

/** Takes a unit's "?" off, whoever can see it. A Dummy is removed, and a unit in a Melee's Location joins it (A11.15). */
export function reveal(play: Play, stale: Unit, rule: RuleId): void {
  const unit = ownUnit(play.state, stale.side, stale.id);
  if (!unit?.concealed) return;
  const { id, type, location, handle } = unit;
  if (isDummy(unit)) {
    removeUnit(play, unit);
    return play.emit({
      type: 'dummy-removed',
      rule,
      unit: refOf(unit),
      location,
    });
  }
  const melee =
    !unit.offboard &&
    unit.mounted === undefined &&
    unitsAt(play.state, enemyOf(unit.side), location).some((enemy) => enemy.melee);
  note(play, unit, { concealed: undefined, hidden: undefined, melee: melee || unit.melee });
  play.emit(
    handle
      ? { type: 'revealed', rule, unit: id, unitType: type, location, handle }
      : { type: 'revealed', rule, unit: id, unitType: type, location },
  );
}

/** What an onlooker can tell about a concealed counter. */
const OUTWARD = [
  'location',
  'cx',
  'ti',
  'pinned',
  'fired',
  'manned',
  'opportunity',
  'moved',
  'entrenched',
  'offboard',
] as const;

const lookAlike = (one: Unit, other: Unit): boolean =>
  OUTWARD.every((key) => one[key] === other[key]) && !one.mounted === !other.mounted;

/**
 * Gives concealed units that are about to leave a stack the first handles among those that look alike, so that the
 * enemy cannot follow a unit that he once saw. `among` are the counters that could have been picked instead.
 */
export function shuffleUp(play: Play, picked: readonly Unit[], among: readonly Unit[], rule: RuleId): void {
  const ids = idsOf(picked);
  const covered = among.filter(({ concealed, hidden }) => concealed && !hidden);
  if (covered.length < 2) return;
  const leaving = covered.filter(({ id }) => ids.includes(id));
  for (const look of leaving.filter((unit) => leaving.find((other) => lookAlike(unit, other)) === unit)) {
    const alike = covered.filter((unit) => lookAlike(unit, look));
    const handles = alike.map(refOf).sort();
    const inOrder = alike.toSorted((one, other) => Number(ids.includes(other.id)) - Number(ids.includes(one.id)));
    inOrder.forEach((unit, i) => unit.handle !== handles[i] && giveHandle(play, unit, rule, handles[i]));
  }
}

const postsOf = placesWhere((unit) => isGoodOrder(unit));
const openPostsOf = placesWhere((unit) => !unit.concealed && isGoodOrder(unit));

/**
 * Whether a side may look through the enemy stack that holds this unconcealed unit. A rout cannot be checked, nor a
 * Close Combat declared, nor the claim to captured arms settled (A20.551), without the figures of those concerned.
 */
export function mayInspect(state: State, side: Side, unit: Unit, isInPublic = false): boolean {
  if (state.phase === 'set-up' || unit.offboard) return false;
  if (state.phase === 'rout' || unit.guard !== undefined || unit.unarmed) return true;
  const place = placeOf(state, unit);
  return (
    stackIn(state, side, place).some((own) => !(isInPublic ? own.concealed : isDummy(own))) ||
    captivesOf(state, side).some((own) => own.location === unit.location && isRebel(own)) ||
    (isInPublic ? openPostsOf : postsOf)(state, side).some((post) => sees(state, post, place))
  );
}
