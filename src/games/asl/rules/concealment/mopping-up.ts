// Mopping Up a building in the Prep Fire Phase (A12.153).
import { bar, barred, refusal } from '../../../../core/citation.js';
import { idsOf, plus } from '../../../../core/lists.js';
import type { Handlers } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Label, Refs, type Side } from '../../terms.js';
import { ask, type Asl, type Bar, type Play, type Refusal, step } from '../../types.js';
import { mark, setSelection } from '../changes.js';
import { noSuchUnit } from '../modifiers.js';
import { hasFired, isArmed, isDummy, isGoodOrder, isMmc } from '../personnel.js';
import { settle } from '../settle.js';
import {
  boardOf,
  findUnits,
  ownUnit,
  placeOf,
  placesWhere,
  refOf,
  refsOf,
  selectedUnits,
  unitsWhere,
} from '../units.js';
import { secureBuilding } from '../victory/control.js';
import { reveal, unhide } from './covering.js';
import { riskConcealment } from './loss.js';
import { handOver, unitsIn } from './round-up.js';
import { searchCasualties } from './search.js';

const REACH = 2;

const UNFIT = bar('unfit', 'A12.153', 'is not an armed, unpinned, Good Order MMC on the map');
const BUSY = bar('busy', 'A4.8', 'has already acted in this phase');
const NO_BUILDING = bar('no-building', 'A12.153', 'is not in a building of several hexes or levels');
const ALREADY_MOPPED = bar('already-mopped', 'A12.153', 'is in a building that has been Mopped Up in this Player Turn');
const ENEMY_PRESENT = bar('enemy-present', 'A12.153', 'shares its building with an unconcealed, unbroken enemy unit');
const STRAY = bar('not-with-party', 'A12.153', 'is not another unit in the same building');

const roomsOf = (state: State, house: string | null): readonly Place[] => boardOf(state).rooms(house);

function barsFitness(state: State, unit: Unit): Bar | undefined {
  const isFit = isGoodOrder(unit) && isArmed(unit) && !unit.pinned && !unit.offboard && unit.mounted === undefined;
  if (!isFit || !isMmc(state, unit)) return UNFIT;
  if (unit.ti || unit.opportunity || hasFired(unit)) return BUSY;
  const { building, house } = placeOf(state, unit);
  return house === null || boardOf(state).building(building).length <= 1 ? NO_BUILDING : undefined;
}

const fitOf = unitsWhere((unit, state) => !barsFitness(state, unit));

/** The Locations indoors of the units that keep their enemy from Mopping Up. */
const defendedBy = placesWhere((unit, state) => !unit.concealed && !unit.broken && placeOf(state, unit).house !== null);

function barsBuilding(state: State, unit: Unit): Bar | undefined {
  const { house } = placeOf(state, unit);
  if (house !== null && state.moppedUp.includes(house)) return ALREADY_MOPPED;
  for (const post of defendedBy(state, enemyOf(unit.side))) if (post.house === house) return ENEMY_PRESENT;
  return undefined;
}

const ableOf = (state: State, side: Side): Unit[] => fitOf(state, side).filter((unit) => !barsBuilding(state, unit));

const isStray = (state: State, party: readonly Unit[], unit: Unit): boolean =>
  party.some((other) => other === unit || placeOf(state, other).house !== placeOf(state, unit).house);

/** A ground-level Location more than two hexes from them all, unless their side is known to Control the building. */
function outOfReach(state: State, party: readonly Unit[]): Place | undefined {
  const first = party[0];
  if (!first) return undefined;
  const { building, house } = placeOf(state, first);
  if (state.declaredControl.buildings[building ?? ''] === first.side) return undefined;
  const posts = party.map((unit) => placeOf(state, unit));
  return roomsOf(state, house).find((room) => room.storey === 0 && posts.every((post) => distance(post, room) > REACH));
}

function barsReach(state: State, party: readonly Unit[]): Refusal | undefined {
  const room = outOfReach(state, party);
  if (!room) return undefined;
  const about = { units: idsOf(party), hexes: [room.label] };
  return refusal('out-of-reach', 'A12.153', `No unit that Mops Up is within two hexes of ${room.label}`, about);
}

/** The party's first unit and all the able in its building, unless there is nobody else who could join in. */
function withAllWhoCould(state: State, party: readonly Unit[], able: readonly Unit[]): Unit[] | undefined {
  const first = party[0];
  if (!first || able.length <= party.length) return undefined;
  const { house } = placeOf(state, first);
  const inside = able.filter((unit) => placeOf(state, unit).house === house);
  return inside.length > party.length ? [first, ...inside] : undefined;
}

function barsTime(state: State, side: Side, named: readonly Unit[]): Refusal | undefined {
  if (state.phase !== 'prep-fire' || side !== state.attacker) {
    return refusal('wrong-time', 'A12.153', 'You may Mop Up only in your own Prep Fire Phase');
  }
  if (state.noQuarter.includes(enemyOf(side))) {
    return refusal('no-quarter', 'A12.153', 'A side that has given No Quarter may no longer Mop Up');
  }
  if (state.selected[side].length <= named.length) return undefined;
  return refusal('unfinished', 'A12.153', 'The units that have been selected must act first');
}

/** `named` are the units already named with `more`. */
function barsMopping(state: State, command: CommandOf<'mop-up'>, named: readonly Unit[]): Refusal | undefined {
  const { side, units: names, more } = command;
  const untimely = barsTime(state, side, named);
  if (untimely) return untimely;
  const party = named.slice();
  for (const name of names) {
    const unit = ownUnit(state, side, name);
    if (!unit) return noSuchUnit('A12.153', name);
    const found = isStray(state, party, unit) ? STRAY : (barsFitness(state, unit) ?? barsBuilding(state, unit));
    if (found) return barred(found, name, { units: [name] });
    party.push(unit);
  }
  const reaching = more ? withAllWhoCould(state, party, ableOf(state, side)) : party;
  if (reaching) return barsReach(state, reaching);
  return refusal('nobody-else', 'A12.153', 'There is no other unit in the building that could join in');
}

function optionsAfter(state: State, side: Side, named: readonly Unit[]): PlayerCommand[] {
  const commands: PlayerCommand[] = [];
  if (fitOf(state, side).length === 0 || barsTime(state, side, named)) return commands;
  const able = ableOf(state, side);
  for (const unit of able) {
    if (isStray(state, named, unit)) continue;
    const party = plus(named, unit);
    if (!outOfReach(state, party)) commands.push({ type: 'mop-up', side, units: [unit.id] });
    const all = withAllWhoCould(state, party, able);
    if (all && !outOfReach(state, all)) commands.push({ type: 'mop-up', side, units: [unit.id], more: true });
  }
  return commands;
}

export const moppingOptions = (state: State, side: Side): PlayerCommand[] => optionsAfter(state, side, []);

const mopUp = step('mop-up', { units: Refs, house: Label }, (play, { units: refs, house }) => {
  const side = play.state.attacker;
  const units = refsOf(findUnits(play.state, refs));
  for (const enemy of unitsIn(play.state, enemyOf(side), house)) {
    (isDummy(enemy) ? reveal : unhide)(play, enemy, 'A12.153');
  }
  const enemies = unitsIn(play.state, enemyOf(side), house);
  const lurkers = refsOf(enemies.filter(({ concealed }) => concealed));
  const secured = lurkers.length === 0;
  play.emit({ type: 'mopped-up', rule: 'A12.153', units, building: house, secured });
  if (secured) {
    secureBuilding(play, side, house);
    play.later(...enemies.filter(({ broken }) => broken).map((unit) => handOver({ unit: refOf(unit), house })));
  }
  const locations = roomsOf(play.state, house).map(({ label }) => label);
  play.later(searchCasualties({ units, locations, lurkers }), settle());
});

function begin(play: Play, side: Side): void {
  const party = selectedUnits(play.state, side).map((unit) => unhide(play, unit, 'A12.141'));
  setSelection(play, side, []);
  const house = party[0] && placeOf(play.state, party[0]).house;
  if (!house) return;
  for (const unit of party) mark(play, unit, 'A12.153', { ti: true });
  play.set({ moppedUp: plus(play.state.moppedUp, house) });
  play.later(...riskConcealment(party, 'near', 'A12.141'), mopUp({ units: refsOf(party), house }));
}

function join(play: Play, { side, units, more }: CommandOf<'mop-up'>): void {
  setSelection(play, side, [...play.state.selected[side], ...idsOf(findUnits(play.state, units))]);
  if (more) play.later(gathering());
  else begin(play, side);
}

/** More units join in, until one is named without `more`, or `pass` sends in those that are enough already. */
const gathering = ask(
  'mopping-up',
  {},
  {
    side: ({ attacker }) => attacker,
    rule: 'A12.153',
    decline: 'pass',
    options: (state, _, side) => optionsAfter(state, side, selectedUnits(state, side)),
    on: {
      pass: {
        check: (state, { side }) => barsReach(state, selectedUnits(state, side)),
        answer: (play, { side }) => begin(play, side),
      },
      'mop-up': {
        check: (state, command) => barsMopping(state, command, selectedUnits(state, command.side)),
        answer: join,
      },
    },
  },
);

export const moppingUp: Handlers<Asl, object> = {
  'mop-up': { check: (state, command) => barsMopping(state, command, []), answer: join },
};
