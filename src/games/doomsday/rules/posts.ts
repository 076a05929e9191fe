// A state's force has only the fields of the markers that it bears, and objects of so many shapes are slow to read and
// to copy. So the rules that run often work on its post, which has every field.
import { memo } from '../../../core/memo.js';
import type { Draft } from '../../../core/records.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { type Counter, type Force, type Hq, hqMarks, type Unit, unitMarks } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import { sideOf } from '../terms.js';
import { boardOf } from '../theatre.js';
import type { Marks } from './bookkeeping/terms.js';

type Printed = Pick<Unit, 'division' | 'hq' | 'primary' | 'secondary'> & Pick<Hq, 'sector' | 'artillery'>;
type Markers = Pick<Unit, keyof typeof unitMarks> & Pick<Hq, keyof typeof hqMarks>;

/** What is printed on a counter. */
export interface Face extends Printed, Pick<Force, 'id' | 'name' | 'side' | 'nation' | 'kind'> {
  /** Counts the scenario's HQs and units from 0; -1 for any other. */
  readonly number: number;
  readonly isHq: boolean;
  /** 0 where none is printed. */
  readonly range: number;
  readonly size: number;
}

interface Placed<F extends Force> extends Face, Markers {
  readonly face: Face;
  readonly hex: string;
  readonly at: Hex;
  /** Worked out once, since an old post's `snafus` may be a draft that can no longer be read. */
  readonly exertsZone: boolean;
  /** As a state holds it. Only this may go into a state, or to a house rule. */
  readonly stored: F;
}

/** A force in one shape, which reads as the force itself does. */
export type Post<F extends Force = Force> = F & Placed<F>;

type Unfinished<A> = Partial<Draft<A>>;

/** 11.2, 13.1.2 */
export const hasZone = ({ morale, snafus }: Pick<Unit, 'morale' | 'snafus'>): boolean =>
  morale !== 'routed' && !snafus?.includes('no-ammo');

export const isHqKind = (kind: string): boolean => kind === 'corps' || kind === 'army' || kind === 'army-group';

export function faceOf(counter: Counter | Force, number = -1): Face {
  const { id, name, nation, kind } = counter;
  const { size = 0, range = 0, division, hq, primary, secondary, sector, artillery }: Unfinished<Face> = counter;
  const side = sideOf(nation);
  const isHq = isHqKind(kind);
  return {
    number,
    isHq,
    id,
    name,
    side,
    nation,
    kind,
    size,
    range,
    division,
    hq,
    primary,
    secondary,
    sector,
    artillery,
  };
}

/** The faces of a scenario's HQs and units, by id. */
export const facesIn = memo(
  ({ counters: { hqs, units } }: Scenario): ReadonlyMap<string, Face> =>
    new Map([...hqs, ...units].map((counter, number) => [counter.id, faceOf(counter, number)])),
);

/** Every post is made here. The fields that are read most come first. */
function unfinishedPost(face: Face, markers: Markers, hex: string, at: Hex): Unfinished<Placed<Force>> {
  return {
    at,
    exertsZone: false,
    spent: markers.spent,
    outOfContact: markers.outOfContact,
    division: face.division,
    mode: markers.mode,
    snafus: markers.snafus,
    face,
    number: face.number,
    isHq: face.isHq,
    id: face.id,
    side: face.side,
    nation: face.nation,
    kind: face.kind,
    hex,
    hq: face.hq,
    size: face.size,
    range: face.range,
    sector: face.sector,
    name: face.name,
    primary: face.primary,
    secondary: face.secondary,
    artillery: face.artillery,
    terrain: markers.terrain,
    sizeLoss: markers.sizeLoss,
    primaryLoss: markers.primaryLoss,
    secondaryLoss: markers.secondaryLoss,
    quality: markers.quality,
    morale: markers.morale,
    lowMorale: markers.lowMorale,
    interdicted: markers.interdicted,
    artilleryLoss: markers.artilleryLoss,
    stored: undefined,
  };
}

// V8 throws away all the code that reads a shape when one of its fields is first changed, or first holds a number.
// So that is done to every marker now, before any such code is compiled.
Object.assign(
  unfinishedPost(faceOf({ id: '', name: '', nation: 'us', kind: 'corps', range: 0 }), {}, '', NOWHERE),
  Object.fromEntries(Object.keys({ ...unitMarks, ...hqMarks }).map((name) => [name, 0])),
);

/** The force with only the fields that it has. Each goes by name, which is several times as quick as any copy. */
function storedOf(post: Unfinished<Placed<Force>>): Force {
  const { id, name, nation, kind, side, hex, size, range } = post;
  const force: Unfinished<Placed<Force>> = post.isHq
    ? { id, name, nation, kind, side, hex, range }
    : { id, name, nation, kind, side, hex, size };
  if (range && !post.isHq) force.range = range;
  if (post.primary) force.primary = post.primary;
  if (post.secondary) force.secondary = post.secondary;
  if (post.division) force.division = post.division;
  if (post.hq) force.hq = post.hq;
  if (post.sector) force.sector = post.sector;
  if (post.artillery) force.artillery = post.artillery;
  if (post.quality) force.quality = post.quality;
  if (post.sizeLoss) force.sizeLoss = post.sizeLoss;
  if (post.primaryLoss) force.primaryLoss = post.primaryLoss;
  if (post.secondaryLoss) force.secondaryLoss = post.secondaryLoss;
  if (post.artilleryLoss) force.artilleryLoss = post.artilleryLoss;
  if (post.morale) force.morale = post.morale;
  if (post.lowMorale) force.lowMorale = post.lowMorale;
  if (post.snafus) force.snafus = post.snafus;
  if (post.outOfContact) force.outOfContact = post.outOfContact;
  if (post.interdicted) force.interdicted = post.interdicted;
  if (post.terrain) force.terrain = post.terrain;
  if (post.mode) force.mode = post.mode;
  if (post.spent) force.spent = post.spent;
  return force as Force;
}

/** The post of a force that a state already holds. */
export function postOf<F extends Force>(force: F, face: Face, at: Hex): Post<F> {
  const post = unfinishedPost(face, force, force.hex, at);
  post.exertsZone = !face.isHq && hasZone(post);
  post.stored = force;
  return post as Post<F>;
}

/** The post of any force, which may be one that is only imagined. */
export const postFor = (state: State, force: Force): Post =>
  postOf(force, faceOf(force), boardOf(state).hex(force.hex));

/** The post of a counter in a hex, with these markers and then these changes to them. */
export function newPost(face: Face, markers: Markers, hex: string, at: Hex, changes?: Marks): Post {
  const post = unfinishedPost(face, markers, hex, at);
  let name: keyof Marks;
  if (changes) for (name in changes) (post as Record<string, unknown>)[name] = changes[name] ?? undefined;
  post.exertsZone = !face.isHq && hasZone(post);
  post.stored = storedOf(post);
  return post as Post;
}
