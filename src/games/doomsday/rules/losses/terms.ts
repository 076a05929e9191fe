// What this section adds to the game's commands, events and state.
import { flag, listOf, nullable, oneOf, shape, type TypeOf } from '../../../../core/codec.js';
import { counted, inWords } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import { SNAFU_MARKERS } from '../../charts.js';
import { Attack, Count, Die, Id, Ids, Label, Side, SIDE_NAMES, SIDES, SNAFUS } from '../../terms.js';

export const QUESTIONS = ['losses', 'advance', 'snafu'] as const;

export type SnafuKind = (typeof SNAFU_MARKERS)[number];

/** A marker in the cup, such as `nato-fuel`. Each belongs to one side (13.1). */
export type SnafuMarker = `${Side}-${SnafuKind}`;
export const SnafuMarker = oneOf(SIDES.flatMap((side) => SNAFU_MARKERS.map((kind): SnafuMarker => `${side}-${kind}`)));

/** The way up that a marker is placed. A Key Leader Casualty does not stay on its unit (13.1.2). */
export const SnafuFace = oneOf([...SNAFUS, 'key-leader']);
export type SnafuFace = TypeOf<typeof SnafuFace>;

export const FieldworkKind = oneOf(['dug-in', 'entrenched']);
export type FieldworkKind = TypeOf<typeof FieldworkKind>;

export const commands = {
  /** 7.7.10 A to G, in order. A path leaves out the hex that the unit starts in. */
  retreat: shape({ unit: Id, path: listOf(Label, 1, 99) }),
  /** A point from the track or, in its place, a size step of this cadre (12.2.1). */
  'spend-replacement': shape({}, { cadre: Id }),
  'spend-size': shape({ unit: Id }),
  'spend-fieldwork': shape({ kind: FieldworkKind }),
  'spend-victory-point': shape({}),
  'eliminate-all': shape({}),

  advance: shape({ unit: Id }),
  'place-snafu': shape({ unit: Id, snafu: SnafuFace }),
};

export const defeatFields = {
  side: Side,
  role: oneOf(['attacker', 'defender']),
  hex: Label,
  attack: Attack,
  /** Those of the side that are in the combat. */
  units: Ids,
  spread: Count,
  /** The HQ whose artillery the side declared, received or not. */
  artillery: nullable(Id),
  /** Whether the enemy's artillery was used in the combat. */
  shelled: flag,
  /** The attacker's successful artillery at level C or D (7.7.4.3), or the special attack on size 0 (7.7.4.1). */
  terms: oneOf(['normal', 'barrage', 'heavy-barrage', 'retreat-only']),
};
export const Defeat = shape(defeatFields);
export type Defeat = TypeOf<typeof Defeat>;

/** A defeat, and how far its losses have been paid. */
export const Bill = shape({
  ...defeatFields,
  owed: Count,
  /** Whether a barrage still demands its size step (7.7.4.3). */
  sizeFirst: flag,
  /** The replacement points, cadres' steps among them, and the victory points that have been spent. */
  replacements: Count,
  points: Count,
  /** Whether the side could draw on its replacement track, and the cadres that could help, when it was beaten. */
  supplied: flag,
  cadres: Ids,
  /** What came of the enemy's one chance to interdict the replacements (10.4.2). */
  interdiction: oneOf(['untried', 'escaped', 'suffered']),
  retreats: listOf(shape({ unit: Id, path: listOf(Label, 1, 99) })),
});
export type Bill = TypeOf<typeof Bill>;

const MEANS = {
  replacement: 'a replacement point',
  cadre: 'a size step in place of a replacement point',
  size: 'a size step',
  'dug-in': 'a Dug In marker',
  entrenched: 'an Entrenched marker',
  'victory-point': 'a victory point',
  elimination: 'all of its units in the combat',
};
export type Means = keyof typeof MEANS;

export const Morale = oneOf(['disrupted', 'routed']);
export type Morale = TypeOf<typeof Morale>;

/** `owed` is always what is left afterwards. */
export const events = {
  'losses-due': shape({ side: Side, hex: Label, spread: Count, owed: Count }),
  'losses-paid': shape(
    { side: Side, means: oneOf(Object.keys(MEANS) as Means[]), losses: Count, owed: Count },
    { unit: Id },
  ),
  'losses-unpayable': shape({ side: Side, owed: Count }),
  'retreat-began': shape({ unit: Id, path: listOf(Label) }),
  retreated: shape({ unit: Id, from: Label, to: Label, owed: Count }),
  /** An enemy unit has appeared in the next hex of the path (14.2). */
  'retreat-blocked': shape({ unit: Id, hex: Label }),
  'rout-rolled': shape({ unit: Id, die: Die, morale: Morale }),
  advanced: shape({ unit: Id, from: Label, to: Label }),
  'snafu-drawn': shape({ side: Side, markers: listOf(SnafuMarker) }),
  'snafu-placed': shape({ side: Side, unit: Id, snafu: SnafuFace }),
  'snafu-returned': shape({ marker: SnafuMarker }),
};

export const FACE_NAMES: Readonly<Record<SnafuFace, string>> = {
  'low-fuel': 'Low Fuel',
  'no-fuel': 'No Fuel',
  'low-ammo': 'Low Ammo',
  'no-ammo': 'No Ammo',
  'great-leader': 'Great Leader',
  'poor-leader': 'Poor Leader',
  'radio-out': 'Radio Out',
  'key-leader': 'Key Leader Casualty',
};

export function markerName(marker: SnafuMarker): string {
  const kind = marker.slice(marker.indexOf('-') + 1);
  const name = kind === 'radio-out' || kind === 'key-leader' ? FACE_NAMES[kind] : kind;
  return `a ${marker.startsWith('nato') ? 'NATO' : 'Warsaw Pact'} ${name} marker`;
}

export const inLosses = (count: number): string => counted(count, 'loss', 'losses');
const leaving = (owed: number): string => (owed > 0 ? `, and ${inLosses(owed)} ${owed > 1 ? 'are' : 'is'} left` : '');

export const sentences: Sentences<typeof events> = {
  'losses-due': ({ side, hex, spread, owed }) =>
    `${SIDE_NAMES[side]} must pay ${inLosses(owed)} at ${hex}${owed < spread ? `, of a spread of ${spread}` : ''}`,
  'losses-paid': ({ side, means, losses, owed, unit }) =>
    `${unit ?? SIDE_NAMES[side]} pays ${inLosses(losses)} with ${MEANS[means]}${leaving(owed)}`,
  'losses-unpayable': ({ side, owed }) => `${SIDE_NAMES[side]} cannot pay ${inLosses(owed)}`,
  'retreat-began': ({ unit, path }) => `${unit} is to retreat ${counted(path.length, 'hex', 'hexes')}`,
  retreated: ({ unit, from, to, owed }) => `${unit} retreats from ${from} to ${to}${leaving(owed)}`,
  'retreat-blocked': ({ unit, hex }) => `${unit} finds the enemy in ${hex}, and can retreat no further`,
  'rout-rolled': ({ unit, die, morale }) => `${unit} rolls ${die} under an aggressive commander, and is ${morale}`,
  advanced: ({ unit, from, to }) => `${unit} advances from ${from} to ${to}`,
  'snafu-drawn': ({ side, markers }) =>
    markers.length > 0
      ? `${SIDE_NAMES[side]} draws ${inWords(markers.map(markerName))} from the SNAFU cup`
      : `${SIDE_NAMES[side]} finds the SNAFU cup empty`,
  'snafu-placed': ({ side, unit, snafu }) => `${SIDE_NAMES[side]} puts ${FACE_NAMES[snafu]} on ${unit}`,
  'snafu-returned': ({ marker }) => `${markerName(marker)} goes back to the SNAFU cup`,
};

export const stateFields = {
  /** The losses that are being paid (7.7.10). */
  bill: nullable(Bill),
};
export const initial = { bill: null };
