// Setting up a weapon: in a unit's hands or on the ground, and whole or dismantled (A2.52, A4.43, A9.8).
import { bar, barred, refusal } from '../../../../core/citation.js';
import { idsOf, joined, plus } from '../../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Play, Refusal } from '../../types.js';
import { changed, note } from '../changes.js';
import { isDummy, weaponTypeOf } from '../personnel.js';
import { ownUnit } from '../units.js';
import { forceOf } from './order-of-battle.js';
import { barsGround } from './placing.js';
import { type Counter, groundFor, reserveOf } from './reserve.js';

type Arm = Extract<Counter, { kind: 'weapon' }>;

const NONE_SELECTED = refusal('nothing-selected', 'A2.9', 'Select the weapon that is to be set up');

const mayBear = (state: State, unit: Unit, { force }: Counter): boolean =>
  !isDummy(unit) && forceOf(state, unit) === force;

export const hasBearer = (state: State, arm: Counter): boolean =>
  reserveOf(state).placed.some((unit) => mayBear(state, unit, arm));

export const bearersFor = (state: State, arm: Counter): string[] =>
  idsOf(reserveOf(state).placed.filter((unit) => mayBear(state, unit, arm)));

function barsDismantling(state: State, arm: Arm, dismantled: true | undefined): Refusal | undefined {
  if (!dismantled || weaponTypeOf(state, arm).dismantles) return undefined;
  return refusal('cannot-dismantle', 'A9.8', `${arm.id} cannot be dismantled`);
}

export function barsEquipping(state: State, { unit, dismantled }: CommandOf<'equip'>): Refusal | undefined {
  const { picked, muster, placed } = reserveOf(state);
  if (picked?.kind !== 'weapon') return NONE_SELECTED;
  if (muster.unpossessed) return refusal('unfinished', 'A2.9', `${picked.id} is to be placed on the ground`);
  const bearer = placed.find(({ id }) => id === unit);
  if (!bearer || !mayBear(state, bearer, picked)) {
    return refusal('no-bearer', 'A2.9', `${picked.id} must go to a unit of its own force that has been placed`);
  }
  return barsDismantling(state, picked, dismantled);
}

export function barsLaying(state: State, arm: Arm, place: Place, command: CommandOf<'place'>): Refusal | undefined {
  const isPosed = command.concealed ?? command.hidden ?? command.entrenched;
  const found =
    (reserveOf(state).muster.unpossessed
      ? undefined
      : bar('not-a-unit', 'A2.9', 'must be given to a unit, or dropped')) ??
    barsGround(state, arm, place) ??
    (isPosed && bar('bad-posture', 'A12.11', 'has nobody to conceal it or dig it in')) ??
    (place.terrain.includes('marsh') ? bar('sinks', 'A4.43', 'would sink in the marsh') : undefined);
  return found ? barred(found, arm.id, { hexes: [place.label] }) : barsDismantling(state, arm, command.dismantled);
}

export function barsDropping(state: State, { weapon }: CommandOf<'drop'>): Refusal | undefined {
  const { picked, muster } = reserveOf(state);
  if (picked?.kind !== 'weapon' || picked.id !== weapon || muster.unpossessed) return NONE_SELECTED;
  if (picked.force.entry) return refusal('offboard', 'A2.52', `${weapon} must be carried on to the map`);
  const hasRoom = groundFor(state, picked).some(
    (place) => !barsGround(state, picked, place) && !place.terrain.includes('marsh'),
  );
  return hasRoom ? undefined : refusal('nowhere', 'A4.43', `There is nowhere for ${weapon} to lie`);
}

export function armingOptions(state: State, arm: Arm): PlayerCommand[] {
  const { side, unpossessed } = reserveOf(state).muster;
  const mayDismantle = !arm.dismantled && !barsDismantling(state, arm, true);
  const inEachForm = <Command extends PlayerCommand>(commands: Command[]): Command[] =>
    mayDismantle ? joined(commands.map((whole) => [whole, Object.assign({}, whole, { dismantled: true })])) : commands;
  if (unpossessed) {
    const whole = (place: Place): CommandOf<'place'> => ({ type: 'place', side, location: place.label });
    return inEachForm(
      groundFor(state, arm)
        .filter((place) => !barsLaying(state, arm, place, whole(place)))
        .map(whole),
    );
  }
  const drop = { type: 'drop', side, weapon: arm.id } as const;
  return [
    ...inEachForm(bearersFor(state, arm).map((unit) => ({ type: 'equip', side, unit }) as const)),
    ...(barsDropping(state, drop) ? [] : [drop]),
  ];
}

/** Takes the weapon out of its side's reserve. */
function issue(play: Play, arm: Arm, dismantled = arm.dismantled): Weapon {
  play.set({ muster: changed(reserveOf(play.state).muster, { picked: null, unpossessed: undefined }) });
  return { id: arm.id, type: arm.type, ...(dismantled && { dismantled }) };
}

export function equip(play: Play, arm: Arm, { side, unit, dismantled }: CommandOf<'equip'>): void {
  const bearer = ownUnit(play.state, side, unit);
  if (!bearer) return;
  const weapon = issue(play, arm, dismantled);
  const { id, type, ...markers } = weapon;
  note(play, bearer, { weapons: plus(bearer.weapons, weapon) });
  play.emit({ type: 'equipped', rule: 'A2.52', seenBy: [side], unit, weapon: id, ...markers });
}

export function lay(play: Play, arm: Arm, { label: location }: Place, { side, dismantled }: CommandOf<'place'>): void {
  const weapon = issue(play, arm, dismantled);
  const { id, type, ...markers } = weapon;
  play.set({ weapons: [...play.state.weapons, { location, weapon }] });
  play.emit({ type: 'placed', rule: 'A2.9', seenBy: [side], counter: id, location, ...markers });
}
